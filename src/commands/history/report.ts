import { type Block, heading, table, type Text } from '../../document/blocks.js';
import { shortId } from '../../git/short-id.js';
import { unsharded } from '../../result/series.js';
import { STATUS_MARKS } from '../../result/wording.js';
import { count, duration } from '../../text/quantities.js';
import type { State } from '../../watch/history/state.js';
import type { Overview } from '../../watch/page/overview.js';
import { flakySection, redSection } from '../shared/history-sections.js';
import {
  culpritSection,
  lastGreenSection,
  slowedSection,
  stillOutSection,
} from '../shared/overview-sections.js';

export function historyReport(state: State, overview: Overview): Block[] {
  const legs = state.legs.map(({ name, commit, runs, tests, red, mayFail, testedAt }): Text[] => {
    const endings = [...new Set(red.map(({ status }) => (status === 'missing' ? 'no result' : status)))];
    const status =
      red.length > 0 ? `${STATUS_MARKS.failed} ${endings.join(', ')}` : `${STATUS_MARKS.passed} green`;
    const allowed = mayFail && red.length > 0 ? ', allowed' : '';
    return [
      { code: unsharded(name) },
      status + allowed + (testedAt ? `, reused since ${shortId(testedAt)}` : ''),
      shortId(commit),
      String(runs),
      tests.toLocaleString('en-US'),
    ];
  });
  const green = state.legs.filter(({ red }) => red.length === 0).length;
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
