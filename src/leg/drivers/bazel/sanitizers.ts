// Bazel runs a test in a sandbox or on another machine, and caches a pass. So there a report must fail the test
// itself: a few lines of shell around it print the sanitizers' logs, and set its exit code.
import { createReadStream, existsSync } from 'node:fs';
import { join, quote } from 'shlex';
import type { Leg } from '../../model/leg.js';
import { sanitizerOptions } from '../../model/sanitizer-options.js';
import type { Variables } from '../../model/step.js';
import { reportsIn } from '../../testing/sanitizers/scanner.js';
import type { TestTarget } from './events.js';

/** The first lines of the scanner's reports, for grep. A log may also hold mere warnings. */
const REPORT = 'Sanitizer: |Sanitizer has encountered|ERROR: .*Sanitizer|runtime error: ';

/**
 * The command for `--run_under`. The `expected` tests keep their reports in their output, and may pass. `preloads`
 * has the variables to append for those that need the sanitizer preloaded.
 */
export function watchingCommand(
  leg: Leg,
  expected: readonly string[],
  preloads: ReadonlyMap<string, Variables>,
): string {
  const exports = Object.entries(sanitizerOptions(leg, '$log')).map(
    ([name, ours]) => `${name}="$${name}:${ours.replaceAll('"', '\\"')}"`,
  );
  const script = [
    'log=$TEST_UNDECLARED_OUTPUTS_DIR/sanitizer-report',
    ...(expected.length > 0
      ? [`case $TEST_TARGET in ${expected.map(quote).join('|')}) log=stderr;; esac`]
      : []),
    `export ${exports.join(' ')}`,
    ...[...preloads].map(([label, variables]) => {
      const appended = Object.entries(variables).map(([name, value]) => `${name}="$${name}":${quote(value)}`);
      return `[ "$TEST_TARGET" != ${quote(label)} ] || export ${appended.join(' ')}`;
    }),
    '[ "$log" != stderr ] || exec "$@"',
    // Bazel signals the whole group on a timeout, and a report that came before must still be printed.
    'trap : TERM',
    '"$@"',
    'code=$?',
    'cat "$log".* 2>/dev/null',
    `[ $code != 0 ] || ! grep -Eqs "${REPORT}" "$log".* || code=1`,
    'exit $code',
  ];
  return join(['/bin/sh', '-c', script.join('; '), 'sh']);
}

/** What every try of every shard printed, a cached one too. */
export async function printedReports({ runs }: TestTarget): Promise<string[]> {
  const reports: string[] = [];
  for (const { log } of runs)
    if (log && existsSync(log)) reports.push(...(await reportsIn(createReadStream(log, 'utf8'))));
  return reports;
}
