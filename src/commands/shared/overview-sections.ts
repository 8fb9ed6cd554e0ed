// The overview in a report, for the terminal and the step summary.
import { type Block, heading, paragraph, type Span, table, type Text } from '../../document/blocks.js';
import { shortId } from '../../git/short-id.js';
import { STATUS_MARKS } from '../../result/wording.js';
import { clip } from '../../text/clip.js';
import { count, duration } from '../../text/quantities.js';
import type { CommitInfo } from '../../watch/page/branch.js';
import { mostTroubledFirst } from '../../watch/page/grid-section.js';
import { CELL_WORDS, type CellState } from '../../watch/page/grid.js';
import type { Overview } from '../../watch/page/overview.js';

const GRID = { legs: 12, commits: 8 };
const MAX_ROWS = 10;
const SUBJECT_LENGTH = 60;
const MARKS: Readonly<Record<CellState, string>> = {
  passed: STATUS_MARKS.passed,
  reused: '♻️',
  rerun: '🔁',
  built: STATUS_MARKS.built,
  failed: STATUS_MARKS.failed,
  error: STATUS_MARKS.error,
  missing: '❓',
  none: STATUS_MARKS.skipped,
};

export function lastGreenSection(overview: Overview): Block[] {
  const { lastGreen, lastPartlyGreen: partly, legs, legsLeftOut, url } = overview;
  const which = `every ${legsLeftOut > 0 ? 'chosen ' : ''}leg${legs.some(({ mayFail }) => mayFail) ? ' that must pass' : ''}`;
  const required = count(legs.filter(({ mayFail }) => !mayFail).length, 'leg');
  const elsewhere = partly
    ? [' ', ...titled(partly, url), ` is green where it ran: on ${partly.legs} of ${required}.`]
    : [];
  if (!lastGreen) return [paragraph(`No recorded commit ran green on ${which}.`, ...elsewhere)];
  const age = lastGreen.behind > 0 ? `${count(lastGreen.behind, 'commit')} behind the tip` : 'the tip';
  return [
    paragraph(
      `The last commit that ran green on ${which} is `,
      ...titled(lastGreen, url),
      `, ${age}.`,
      ...elsewhere,
    ),
  ];
}

export function smallGrid({ legs, commits, url }: Overview): Block[] {
  // Commits that a forced push took away come last, and would pass for the branch's oldest.
  const shown = commits.slice(0, GRID.commits).filter(({ subject }) => subject !== undefined);
  const rows = mostTroubledFirst(legs)
    .slice(0, GRID.legs)
    .map(({ leg, cells }) => ({ leg, states: cells.slice(0, shown.length).map(({ state }) => state) }));
  const legend = [...new Set(rows.flatMap(({ states }) => states))].map(
    (state) => `${MARKS[state]} ${CELL_WORDS[state]}`,
  );
  const others = legs.length - rows.length;
  return [
    table(
      ['Leg', ...shown.map(({ commit }) => linked(commit, url))],
      rows.map(({ leg, states }) => [{ code: leg }, ...states.map((state) => MARKS[state])]),
    ),
    paragraph(
      `The newest commit is first. ${legend.join(', ')}.`,
      others > 0 ? ` ${count(others, 'more leg is', 'more legs are')} left out.` : '',
    ),
  ];
}

export function culpritSection({ breakages, url }: Overview): Block[] {
  const rows = breakages.flatMap(({ what, status, culprit, revert, revertedIn }): Text[][] => {
    if (!culprit) return [];
    const proposal: Text = revert ? [{ link: revert.url, text: `#${revert.number}` }, ' proposed'] : 'none';
    return [
      [
        what,
        status,
        titled(culprit, url),
        revertedIn ? ['landed in ', linked(revertedIn.commit, url)] : proposal,
      ],
    ];
  });
  return listing('Culprits', ['What', 'Now', 'Culprit', 'Revert'], rows);
}

export function stillOutSection({ stillOut = [], url }: Overview): Block[] {
  const rows = stillOut.map(({ pr, commits: [commit = ''], title, rolledBackIn }): Text[] => [
    pr ? `#${pr}` : linked(commit, url),
    { code: clip(title, SUBJECT_LENGTH) },
    linked(rolledBackIn.commit, url),
  ]);
  return listing('Still out', ['Change', 'Title', 'Rolled back in'], rows);
}

export function slowedSection({ slowed, url }: Overview): Block[] {
  const rows = slowed.map(({ test, leg, before, seconds, since }): Text[] => [
    { code: test },
    { code: leg },
    duration(before),
    duration(seconds),
    since ? linked(since.commit, url) : '',
  ]);
  return listing('Slowed down', ['Test', 'Leg', 'Before', 'Now', 'Since'], rows);
}

function listing(title: string, header: readonly string[], rows: readonly Text[][]): Block[] {
  if (rows.length === 0) return [];
  const more = rows.length > MAX_ROWS ? [paragraph(`And ${count(rows.length - MAX_ROWS, 'other')}.`)] : [];
  return [heading(title, 3), table(header, rows.slice(0, MAX_ROWS)), ...more];
}

function linked(commit: string, url: string | undefined): Span {
  return url ? { link: `${url}/commit/${commit}`, text: shortId(commit) } : shortId(commit);
}

function titled({ commit, subject = '' }: CommitInfo, url: string | undefined): Span[] {
  return [linked(commit, url), ' ', { code: clip(subject, SUBJECT_LENGTH) }];
}
