// The tables of red legs and flaky tests, which `history` and `record` both show.
import { type Block, heading, type Span, table, type Text } from '../../document/blocks.js';
import { shortId } from '../../git/short-id.js';
import { unsharded } from '../../result/series.js';
import { isMuted, openBreakages, type State, type TrackedIssue } from '../../watch/history/state.js';
import { whatBroke } from '../../watch/issues/texts.js';

export function redSection(state: State): Block[] {
  const rows = openBreakages(state).flatMap(({ parts, issue }) =>
    parts.map((part): Text[] => [
      { code: unsharded(part.series) },
      whatBroke(part),
      part.cause,
      part.good ? shortId(part.good) : 'none',
      shortId(part.bad),
      linkTo(issue),
    ]),
  );
  const header = ['Leg', 'What', 'Cause', 'Last good', 'First bad', 'Issue'];
  return rows.length > 0 ? [heading('Red', 3), table(header, rows)] : [];
}

export function flakySection(state: State): Block[] {
  const rows = state.flaky.flatMap(({ places, issue }) =>
    places.map((place): Text[] => [
      { code: place.id },
      { code: unsharded(place.series) },
      `${Math.round(place.rate * 100)}%`,
      isMuted(place, state) ? 'yes' : 'no',
      linkTo(issue),
    ]),
  );
  const header = ['Test', 'Leg', 'Flake rate', 'Quarantined', 'Issue'];
  return rows.length > 0 ? [heading('Flaky', 3), table(header, rows)] : [];
}

function linkTo(issue: TrackedIssue | undefined): Span {
  return issue ? { link: issue.url, text: `#${issue.number}` } : '';
}
