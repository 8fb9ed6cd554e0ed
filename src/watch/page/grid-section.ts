// The table of legs by commits. Each state has a sign and words of its own, so colour only repeats them.
import { shortId } from '../../git/short-id.js';
import { count } from '../../text/quantities.js';
import type { CommitInfo } from './branch.js';
import { type Cell, CELL_WORDS, isRedCell } from './grid.js';
import { type Content, link, type Markup, markup } from './markup.js';
import { isRed, type LegOverview, type Overview } from './overview.js';
import { commitLink, dayOf, fold, list, row, section, time, titledCommit } from './parts.js';

const LEGS_SHOWN = 16;
const COMMITS_ON_A_PHONE = 8;

export function gridSection(overview: Overview): Content {
  const { commits, lastGreen, url } = overview;
  if (commits.length === 0) return undefined;
  const legs = mostTroubledFirst(overview.legs);
  const others = legs.slice(LEGS_SHOWN);
  const more = `${count(others.length, 'more leg')}, with ${others.filter(isRed).length} red`;
  const states = new Set<string>(legs.flatMap(({ cells }) => cells.map(({ state }) => state)));
  const legend = Object.entries(CELL_WORDS)
    .filter(([state]) => states.has(state))
    .map(([state, words]) => markup`<li><span class="cell ${state}"></span>${words}</li>`);
  if (commits.some(({ commit }) => commit === lastGreen?.commit))
    legend.push(markup`<li><span class="cell all-green"></span>last all green</li>`);
  if (commits.length > COMMITS_ON_A_PHONE)
    legend.push(markup`<li class="sideways">Swipe for older commits →</li>`);
  const subjects = list([...commits.entries()], { style: 'rows', shown: commits.length }, ([at, commit]) =>
    row(titledCommit(commit, url), tallyOf(legs.flatMap(({ cells }) => cells[at] ?? [])), whenOf(commit)),
  );
  return section('legs', 'Legs by commit', [
    markup`<div class="panel">${table('Legs by commit, newest first', legs.slice(0, LEGS_SHOWN), overview)}
<ul class="legend" aria-hidden="true">${legend}</ul></div>`,
    others.length > 0 &&
      fold(more, markup`<div class="panel">${table('More legs by commit', others, overview)}</div>`),
    fold(commits.length > 1 ? `What these ${commits.length} commits are` : 'What this commit is', subjects),
  ]);
}

/** The legs that are red come first, and then those that were lately. */
export function mostTroubledFirst(legs: readonly LegOverview[]): LegOverview[] {
  const trouble = (leg: LegOverview): number =>
    isRed(leg)
      ? 2
      : Number(!leg.mayFail && leg.cells.some((cell) => isRedCell(cell) || cell.state === 'rerun'));
  return legs.toSorted(
    (left, right) =>
      trouble(right) - trouble(left) || left.leg.localeCompare(right.leg, 'en', { numeric: true }),
  );
}

function table(title: string, legs: readonly LegOverview[], { commits, lastGreen, url }: Overview): Markup {
  const columns = commits.map(({ commit, subject = 'Not on the branch' }) => {
    const isLastGreen = commit === lastGreen?.commit;
    const words = `${subject}${isLastGreen ? ', the last that was all green' : ''}`;
    return markup`<th scope="col" title="${words}"${isLastGreen && markup` class="all-green"`}><span>${commitLink(commit, url)}</span></th>`;
  });
  const rows = legs.map(({ leg, mayFail, cells }) => {
    const own = cells.map((cell, at) =>
      gridCell(cell, `${leg} on ${shortId(commits[at]?.commit ?? '')}`, url),
    );
    return markup`<tr><th scope="row">${leg}${mayFail && markup` <small>may fail</small>`}</th>${own}</tr>\n`;
  });
  return markup`<div class="scroller" role="region" aria-label="${title}" tabindex="0"><table aria-label="${title}">
<thead><tr class="days" aria-hidden="true"><td></td>${days(commits)}</tr>
<tr><th scope="col">Leg <small>newest commit first</small></th>${columns}</tr></thead>
<tbody>${rows}</tbody></table></div>`;
}

/** Only a red cell leads to its run, which keeps the way through the table short for a keyboard. */
function gridCell(cell: Cell, place: string, url: string | undefined): Markup {
  const { state, run = '' } = cell;
  const address = url && isRedCell(cell) && /^\d+$/.test(run) ? `${url}/actions/runs/${run}` : undefined;
  const title = address && markup` title="${place}"`;
  return markup`<td>${link(address, markup`<span class="cell ${state}"${title}>${CELL_WORDS[state]}</span>`)}</td>`;
}

function days(commits: readonly CommitInfo[]): Markup[] {
  const labels = commits.map(({ date }) => (date ? dayOf(date) : ''));
  const starts = [...labels.keys()].filter((at) => labels[at] !== labels[at - 1]);
  return starts.map((start, at) => {
    const span = (starts[at + 1] ?? labels.length) - start;
    return markup`<td colspan="${span}">${span > 1 && labels[start]}</td>`;
  });
}

function tallyOf(cells: readonly Cell[]): string {
  return Object.entries(CELL_WORDS)
    .map(([state, words]) => ({ words, amount: cells.filter((cell) => cell.state === state).length }))
    .filter(({ amount }) => amount > 0)
    .map(({ words, amount }) => `${words}: ${amount}`)
    .join(' · ');
}

function whenOf({ date }: CommitInfo): Content {
  return date ? time(date) : 'not on the branch';
}
