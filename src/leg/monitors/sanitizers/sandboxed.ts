// A harness such as Bazel runs a test in a sandbox or on another machine, and caches a pass. So there a report must
// fail the test itself: a few lines of shell around it print the sanitizers' logs, and set its exit code.
import { quote } from 'shlex';
import type { HarnessTraits } from '../../contracts.js';
import type { Variables } from '../../model/step.js';
import { sanitizerOptions } from './options.js';

/** The first lines of the scanner's reports, for grep. A log may also hold mere warnings. */
const REPORT = 'Sanitizer: |Sanitizer has encountered|ERROR: .*Sanitizer|runtime error: ';

/**
 * The prefix for every test. The `expected` tests keep their reports in their output, and may pass. `preloads`
 * has the variables to append for those that need the sanitizer preloaded.
 */
export function watchingCommand(
  { idVariable, outputsVariable }: NonNullable<HarnessTraits['sandbox']>,
  expected: readonly string[],
  preloads: ReadonlyMap<string, Variables>,
): string[] {
  const exports = Object.entries(sanitizerOptions('$log')).map(
    ([name, ours]) => `${name}="$${name}:${ours.replaceAll('"', '\\"')}"`,
  );
  const script = [
    `log=$${outputsVariable}/sanitizer-report`,
    ...(expected.length > 0
      ? [`case $${idVariable} in ${expected.map(quote).join('|')}) log=stderr;; esac`]
      : []),
    `export ${exports.join(' ')}`,
    ...[...preloads].map(([label, variables]) => {
      const appended = Object.entries(variables).map(([name, value]) => `${name}="$${name}":${quote(value)}`);
      return `[ "$${idVariable}" != ${quote(label)} ] || export ${appended.join(' ')}`;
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
  return ['/bin/sh', '-c', script.join('; '), 'sh'];
}
