// Says what the runner's events show of each test.
import type { TestResult } from '../../../result/result.js';
import type { Evidence } from '../../contracts.js';
import { readPrefixEvidence } from '../prefix/evidence.js';
import { type TagOf, WHOLE_RUN } from '../tags.js';
import type { RunEvent } from './events.js';

export function readRunEvidence(
  tests: readonly TestResult[],
  tagOf: TagOf,
  eventsOf: (tag: string) => readonly RunEvent[],
  fixtures: ReadonlySet<string>,
): { evidence: Evidence[]; sawStart: boolean } {
  const events = new Map([...new Set([WHOLE_RUN, ...tests.map(tagOf)])].map((tag) => [tag, eventsOf(tag)]));
  const started = new Set(
    [...events.keys()].filter((tag) => events.get(tag)?.some(({ kind }) => kind === 'started')),
  );
  const whyUnloadable = (tag: string): string | undefined =>
    events.get(tag)?.find((event) => event.kind === 'unloadable')?.message;

  // A program that never ran has failed too, which a test that expects failure would pass on.
  const rejections = tests.flatMap((test): Evidence[] => {
    const tag = tagOf(test);
    const cause = tag !== WHOLE_RUN || tests.length === 1 ? whyUnloadable(tag) : undefined;
    return cause ? [{ kind: 'rejection', id: test.id ?? '', cause }] : [];
  });
  const unowned = whyUnloadable(WHOLE_RUN);
  const warnings = new Set(
    [...events.values()].flat().flatMap((event) => (event.kind === 'warning' ? event.message : [])),
  );
  const evidence: Evidence[] = [
    ...readPrefixEvidence(started, tests, tagOf, fixtures),
    ...rejections,
    ...(unowned && rejections.length === 0 ? [{ kind: 'failure', message: `${unowned}.` } as const] : []),
    ...[...warnings].map((message) => ({ kind: 'warning', message }) as const),
  ];
  return { evidence, sawStart: started.size > 0 };
}
