import { type Block, heading, table, type Text } from '../../document/blocks.js';
import { shortId } from '../../git/short-id.js';
import { unsharded } from '../../result/series.js';
import { STATUS_MARKS } from '../../result/wording.js';
import { count, duration } from '../../text/quantities.js';
import { isMuted, openBreakages, type State } from '../../watch/history/state.js';
import { flakySection, redSection } from '../shared/history-sections.js';

const MAX_SLOW = 10;

export function historyReport(state: State): Block[] {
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
  const slow = slowest(state).map(({ leg, test, seconds }) => [
    { code: test },
    { code: leg },
    duration(seconds),
  ]);
  return [
    heading(
      `History of ${state.branch ?? 'the default branch'}: ${green} of ${count(legs.length, 'leg')} green`,
    ),
    table(['Leg', 'Status', 'At', 'Runs', 'Tests'], legs),
    ...redSection(state),
    ...flakySection(state),
    ...(slow.length > 0 ? [heading('Slow', 3), table(['Test', 'Leg', 'Time'], slow)] : []),
  ];
}

function slowest({ legs }: State): { leg: string; test: string; seconds: number }[] {
  return legs
    .flatMap(({ name, slowest: tests }) =>
      tests.map(({ id, seconds }) => ({ leg: unsharded(name), test: id, seconds })),
    )
    .sort((left, right) => right.seconds - left.seconds)
    .slice(0, MAX_SLOW);
}

/** What `--json` prints. */
export function historyData(state: State): object {
  return {
    branch: state.branch,
    legs: state.legs.map(({ name, commit, runs, tests, red, testedAt }) => ({
      leg: unsharded(name),
      commit,
      runs,
      tests,
      green: red.length === 0,
      testedAt,
    })),
    red: openBreakages(state).flatMap(({ parts, issue }) =>
      parts.map(({ series, kind, cause, good, bad, count: failing, tests }) => ({
        leg: unsharded(series),
        kind,
        cause,
        good,
        bad,
        failing,
        tests: tests.map(({ id }) => id),
        issue: issue?.number,
      })),
    ),
    flaky: state.flaky.flatMap(({ places, issue }) =>
      places.map((place) => ({
        leg: unsharded(place.series),
        test: place.id,
        rate: place.rate,
        quarantined: isMuted(place, state),
        issue: issue?.number,
      })),
    ),
    slow: slowest(state),
  };
}
