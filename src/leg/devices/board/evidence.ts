// Says which tests ran on the board, from what the launcher saw.
import type { TestResult } from '../../../result/result.js';
import type { Evidence } from '../../contracts.js';
import type { LaunchEvent } from '../../launcher/launch-log.js';
import { hostRunsTarget } from '../../launcher/launcher.js';
import type { Leg } from '../../model/leg.js';
import { type TagOf, WHOLE_RUN } from '../tags.js';

/**
 * @limit Boards: Where the runner has the board's architecture, a test's interpreters and any tool from outside the
 * system's folders also run on the board, which must have them.
 */
export function readBoardEvidence(
  leg: Pick<Leg, 'target' | 'host'>,
  events: readonly LaunchEvent[],
  tests: readonly TestResult[],
  tagOf: TagOf,
  fixtures: ReadonlySet<string> = new Set(),
): Evidence[] {
  const canEscape = hostRunsTarget(leg);
  const firsts = new Map(events.toReversed().map((event) => [`${event.kind} ${event.test}`, event]));
  const evidence = tests.flatMap((test): Evidence[] => {
    const { id = '', status } = test;
    const tag = tagOf(test);
    const escape = firsts.get(`escaped ${tag}`);
    if (escape) {
      return [
        { kind: 'rejection', id, cause: describeEscape(escape) },
        { kind: 'ran-on', id, place: 'host' },
      ];
    }
    if (test.cached && status === 'passed')
      return [{ kind: 'rejection', id, cause: 'its result came from a cache, and not from the board' }];
    if (tag === WHOLE_RUN || status === 'skipped') return [];
    if (firsts.has(`relayed ${tag}`)) return [{ kind: 'ran-on', id, place: 'board' }];
    // Programs that carry the whole run's tag may be this test's.
    if (status === 'failed' || firsts.has(`relayed ${WHOLE_RUN}`) || firsts.has(`traced ${WHOLE_RUN}`))
      return [];
    if (canEscape && !firsts.has(`traced ${tag}`))
      return [
        { kind: 'rejection', id, cause: 'it was started out of our sight, so it may have run on the runner' },
      ];
    return [{ kind: 'ran-on', id, place: 'host' }];
  });

  // A program that only says that it cannot run there has tested nothing, and neither has a fixture.
  const idle = new Set(
    tests.filter(({ id = '', status }) => status === 'skipped' || fixtures.has(id)).map(tagOf),
  );
  if (events.some(({ kind, test }) => kind === 'relayed' && (test === WHOLE_RUN || !idle.has(test))))
    evidence.push({ kind: 'device-used' });
  const knownTags = new Set(tests.map(tagOf));
  const strayEscape = events.find(({ kind, test }) => kind === 'escaped' && !knownTags.has(test));
  if (strayEscape)
    evidence.push({
      kind: 'failure',
      message: `A test is no pass for the board: ${describeEscape(strayEscape)}.`,
    });
  const unrelayed = events.find(({ kind }) => kind === 'unrelayed');
  if (unrelayed) {
    const message = `${unrelayed.file} could not be sent to the board from where its test started it: ${unrelayed.detail}.`;
    evidence.push({ kind: 'error', message });
  }
  if (canEscape && events.some(({ kind }) => kind === 'untraced')) {
    const message =
      "This host can run the tests' programs itself, and keeping them on the board needs ptrace and seccomp, and no other tracer.";
    evidence.push({ kind: 'error', message });
  }
  return evidence;
}

function describeEscape({ file, detail }: LaunchEvent): string {
  return `\`${file}\` ${detail} on the runner, and not on the board`;
}
