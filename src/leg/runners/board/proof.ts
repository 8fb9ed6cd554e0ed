// Says which tests ran on the board, from what the launcher saw.
import type { TestResult } from '../../../result/result.js';
import type { Leg } from '../../model/leg.js';
import type { LaunchEvent } from '../launch/launch-log.js';
import { hostRunsTarget } from '../launch/launcher.js';
import { type Proof, type TagOf, WHOLE_RUN } from '../proof/proof.js';

/**
 * @limit Boards: Where the runner has the board's architecture, a test's interpreters and any tool from outside the
 * system's folders also run on the board, which must have them.
 */
export function proveBoard(
  leg: Pick<Leg, 'target' | 'host'>,
  events: readonly LaunchEvent[],
  results: readonly TestResult[],
  tagOf: TagOf,
): Proof {
  const canEscape = hostRunsTarget(leg);
  const seen = new Map(events.toReversed().map((event) => [`${event.kind} ${event.test}`, event]));
  const first = (wanted: LaunchEvent['kind']): LaunchEvent | undefined =>
    events.find(({ kind }) => kind === wanted);
  const blamed = new Set<string>();

  const tests = results.map((test): TestResult => {
    const tag = tagOf(test);
    const failed = (cause: string): TestResult => ({ ...test, status: 'failed', flaky: undefined, cause });
    const escape = seen.get(`escaped ${tag}`);
    if (escape) {
      blamed.add(tag);
      return { ...failed(describeEscape(escape)), ranOn: 'host' };
    }
    if (test.cached && test.status === 'passed')
      return failed('its result came from a cache, and not from the board');
    if (tag === WHOLE_RUN || test.status === 'skipped') return test;
    if (seen.has(`relayed ${tag}`)) return { ...test, ranOn: 'board' };
    // The build tool could not tell the launcher which test is which.
    if (test.status === 'failed' || seen.has(`relayed ${WHOLE_RUN}`) || seen.has(`traced ${WHOLE_RUN}`))
      return test;
    if (canEscape && !seen.has(`traced ${tag}`))
      return failed('it was started out of our sight, so it may have run on the runner');
    return { ...test, ranOn: 'host' };
  });

  const stray = events.find(({ kind, test }) => kind === 'escaped' && !blamed.has(test));
  // A program that only says that it cannot run there has tested nothing.
  const skipped = new Set(results.filter(({ status }) => status === 'skipped').map(tagOf));
  const unrelayed = first('unrelayed');
  const blindness =
    canEscape && first('untraced')
      ? "This host can run the tests' programs itself, and keeping them on the board needs ptrace and seccomp, and no other tracer."
      : undefined;
  return {
    tests,
    ranTarget: events.some(
      ({ kind, test }) => kind === 'relayed' && (test === WHOLE_RUN || !skipped.has(test)),
    ),
    failure: stray && `A test is no pass for the board: ${describeEscape(stray)}.`,
    doubt: unrelayed
      ? `${unrelayed.file} could not be sent to the board from where its test started it: ${unrelayed.detail}.`
      : blindness,
  };
}

function describeEscape({ file, detail }: LaunchEvent): string {
  return `\`${file}\` ${detail} on the runner, and not on the board`;
}
