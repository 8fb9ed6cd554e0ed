// What the verdict says of flaky and muted tests, and of failures that the default branch has too.
import { type Block, bullets, heading, paragraph, type Span, table } from '../../document/blocks.js';
import type { PlanWatch } from '../../matrix/plan-format.js';
import type { LegReport, TroubledTest } from '../../matrix/verdict/collect.js';
import type { KnownFailures } from '../../result/branch-health.js';
import { seriesOf } from '../../result/series.js';
import { count } from '../../text/quantities.js';
import { causeSpans } from '../shared/cause-sections.js';

const MAX_ROWS = 50;
const MAX_NAMED = 10;

/** `latest` has each leg's last attempt. `reports` has every attempt on the commit. */
export function historyNotes(
  latest: readonly LegReport[],
  reports: readonly LegReport[],
  known: PlanWatch['known'],
): Block[] {
  const legs = latest.map((leg) => withEarlierAttempts(leg, reports));
  const findKnown = (leg: string): KnownFailures | undefined =>
    known?.legs.find(({ name }) => name === seriesOf(leg));
  const branch = known?.branch ?? '';
  const shared = legs.flatMap((leg) => sharedFailure(leg, findKnown(leg.leg), branch));
  const rows = (makeNote: (test: TroubledTest, leg: string) => string | false): Span[][][] =>
    legs.flatMap(({ leg, troubled }) =>
      troubled.flatMap((test) => {
        const note = makeNote(test, leg);
        return note ? [[[{ code: test.label }], [{ code: leg }], [note], causeSpans(test.cause)]] : [];
      }),
    );
  const passedAfter = ({ failedTries }: TroubledTest): string =>
    `It passed after ${count(failedTries, 'failure')}.`;
  const muted = rows((test) => test.ending === 'muted' && passedAfter(test));
  const flaky = rows((test, leg) =>
    test.ending === 'failed'
      ? findKnown(leg)?.flaky.includes(test.key) === true && `It failed, and is flaky on ${branch}.`
      : test.ending === 'flaky' && passedAfter(test),
  );
  const header = ['Test', 'Leg', 'In this run', 'First failure'];
  const left = flaky.length - MAX_ROWS;
  return [
    ...(shared.length > 0 ? [bullets(shared)] : []),
    ...(muted.length > 0 ? [heading('Muted by quarantine', 3), table(header, muted)] : []),
    ...(flaky.length > 0 ? [heading('Flaky tests', 3), table(header, flaky.slice(0, MAX_ROWS))] : []),
    ...(left > 0 ? [paragraph("There are more flaky tests, in the legs' own summaries.")] : []),
  ];
}

/** The tests that failed before a rerun turned their leg green are flaky too. */
function withEarlierAttempts(leg: LegReport, reports: readonly LegReport[]): LegReport {
  if (leg.status !== 'passed') return leg;
  const troubled = new Map(leg.troubled.map((test) => [test.key, test]));
  for (const { leg: name, attempt = 0, troubled: earlier } of reports) {
    if (name !== leg.leg || attempt >= (leg.attempt ?? 0)) continue;
    for (const test of earlier)
      if (!troubled.has(test.key)) troubled.set(test.key, { ...test, ending: 'flaky' });
  }
  return { ...leg, troubled: [...troubled.values()] };
}

function sharedFailure(
  { leg, status, counts, troubled }: LegReport,
  known: KnownFailures | undefined,
  branch: string,
): Span[][] {
  if (!known || status === 'passed' || status === 'built') return [];
  const issues = known.issues.length > 0 ? ` (${known.issues.map((number) => `#${number}`).join(', ')})` : '';
  if (counts.failed === 0)
    return known.broken ? [[{ code: leg }, ` is failing on ${branch} too${issues}.`]] : [];
  const shared = troubled.filter(({ ending, key }) => ending === 'failed' && known.failing.includes(key));
  if (shared.length === 0) return [];
  const names = shared.slice(0, MAX_NAMED).flatMap(({ label }): Span[] => [', ', { code: label }]);
  const rest = shared.length > MAX_NAMED ? ` and ${shared.length - MAX_NAMED} more` : '';
  const verb = shared.length > 1 ? 'are' : 'is';
  return [[{ code: leg }, ': ', ...names.slice(1), `${rest} ${verb} failing on ${branch} too${issues}.`]];
}
