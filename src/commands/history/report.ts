import { type Block, heading, table, type Text } from '../../document/blocks.js';
import { shortId } from '../../git/short-id.js';
import { STATUS_MARKS } from '../../result/wording.js';
import { count, duration } from '../../text/quantities.js';
import type { SeriesSummary, State } from '../../watch/history/state.js';
import { isRed, type LegOverview, type Overview } from '../../watch/page/overview.js';
import { flakySection, redSection } from '../shared/history-sections.js';
import {
  culpritSection,
  lastGreenSection,
  slowedSection,
  stillOutSection,
} from '../shared/overview-sections.js';

export function historyReport(state: State, overview: Overview): Block[] {
  const legs = overview.legs.map((each, at): Text[] => {
    const { leg, commit, runs, tests, testedAt } = each;
    return [
      { code: leg },
      statusOf(each, state.legs[at]?.red ?? []) + (testedAt ? `, reused since ${shortId(testedAt)}` : ''),
      shortId(commit),
      String(runs),
      tests.toLocaleString('en-US'),
    ];
  });
  const green = overview.legs.filter((leg) => leg.green && !isRed(leg)).length;
  const slow = overview.slow.map(({ leg, test, seconds }) => [
    { code: test },
    { code: leg },
    duration(seconds),
  ]);
  return [
    heading(
      `History of ${state.branch ?? 'the default branch'}: ${green} of ${count(legs.length, 'leg')} green`,
    ),
    ...lastGreenSection(overview),
    table(['Leg', 'Status', 'At', 'Runs', 'Tests'], legs),
    ...redSection(state),
    ...culpritSection(overview),
    ...stillOutSection(overview),
    ...flakySection(state),
    ...slowedSection(overview),
    ...(slow.length > 0 ? [heading('Slow', 3), table(['Test', 'Leg', 'Time'], slow)] : []),
  ];
}

/** A leg whose last run was green is still broken if that run skipped the test that fails. */
function statusOf(leg: LegOverview, red: SeriesSummary['red']): string {
  if (leg.green)
    return isRed(leg) ? `${STATUS_MARKS.failed} not seen mended` : `${STATUS_MARKS.passed} green`;
  const endings = new Set(red.map(({ status }) => (status === 'missing' ? 'no result' : status)));
  return `${STATUS_MARKS.failed} ${[...endings].join(', ')}${isRed(leg) ? '' : ', allowed'}`;
}
