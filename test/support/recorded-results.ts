import { countTests } from '../../src/result/tally.js';

/** A leg's tests, each as its tries: `p` passed, `f` failed, `s` skipped, `c` cached. Or how it ended without tests. */
export type Ending = Record<string, string> | 'broken' | 'error' | 'missing';

const STATUSES = { p: 'passed', c: 'passed', f: 'failed', s: 'skipped' };

/** `tries` may end in the seconds, as in `fp 1.5`, and `id` in a CPU model. */
function testOf(id: string, tries: string) {
  const [letters, seconds = '1'] = tries.split(' ');
  const [name, cpu] = id.split('@');
  const attempts = Array.from(letters, (letter) => ({ status: STATUSES[letter], seconds: Number(seconds) }));
  const failed = letters.includes('f');
  return {
    id,
    name,
    cpu,
    ...attempts.at(-1),
    attempts,
    cached: letters === 'c' || undefined,
    flaky: (failed && letters.endsWith('p')) || undefined,
    ...(failed && { cause: 'exit code 1', output: `${name} printed this` }),
  };
}

/** What such a leg writes in result.json. */
export function resultOf(leg: string, ending: Ending, fields = {}) {
  const tests = typeof ending === 'string' ? [] : Object.entries(ending).map((entry) => testOf(...entry));
  const counts = countTests(tests);
  const failed = ending === 'broken' || counts.failed > 0;
  return {
    version: 1,
    leg,
    status: ending === 'error' ? ending : failed ? 'failed' : 'passed',
    profiles: [],
    message: ending === 'error' ? 'The disk is full.' : 'It ended.',
    diagnostics: ending === 'broken' ? [{ file: 'src/a.c', line: 3, message: 'expected a type' }] : [],
    reproduce: `runtime-ci build --leg ${leg}`,
    seconds: 12,
    stages: [],
    warnings: [],
    artifacts: [],
    counts,
    tests,
    ...fields,
  };
}
