// The top of the page: whether the branch is green, and which commit last was.
import { count, formatNumber } from '../../text/quantities.js';
import type { GreenCommit } from './grid.js';
import { type Markup, markup } from './markup.js';
import { isRed, type Overview } from './overview.js';
import { names, note, time, titledCommit } from './parts.js';

interface Answer {
  readonly tone: 'red' | 'green' | 'unknown';
  readonly title: string;
  readonly reason: Markup;
}

/** The branch is called green only if its newest commit was seen to be. */
export function answerOf(overview: Overview): Answer {
  const { branch = 'the default branch', legs, lastGreen, untested, legsLeftOut } = overview;
  const scope = legsLeftOut > 0 ? ' on the chosen legs' : '';
  if (legs.length === 0) {
    const reason = markup`The job <code>record</code> writes the history after a run on the default branch.`;
    return { tone: 'unknown', title: 'Nothing is recorded yet', reason };
  }
  const red = legs.filter(isRed).map(({ leg }) => leg);
  const allowed = legs.filter((leg) => !leg.green && !isRed(leg)).map(({ leg }) => leg);
  const excused = allowed.length > 0 && markup` Red, but allowed to fail: ${names(allowed)}.`;
  const waiting =
    untested > 0 && ` ${count(untested, 'newer commit has', 'newer commits have')} no result yet.`;
  if (red.length > 0) {
    const share = `${formatNumber(red.length)} of ${count(legs.length, 'leg')} ${red.length === 1 ? 'is' : 'are'} red`;
    return {
      tone: 'red',
      title: `${branch} is red`,
      reason: markup`${share}: ${names(red)}.${excused}${waiting}`,
    };
  }
  if (lastGreen?.behind === 0) {
    const reason = markup`Its newest commit is green on ${count(lastGreen.legs, 'leg')}.${excused}`;
    return { tone: 'green', title: `${branch} is green${scope}`, reason };
  }
  const reason = markup`No leg that must pass failed its last run, but the newest commit of ${branch} was not seen green on all of them.${excused}${waiting}`;
  return { tone: 'unknown', title: `Nothing is red so far${scope}`, reason };
}

export function answerSection(overview: Overview): Markup {
  const { tone, title, reason } = answerOf(overview);
  const green = overview.legs.length > 0 && markup`<div class="last-green">${lastGreenOf(overview)}</div>`;
  return markup`<div class="answer ${tone}"><div><h1>${title}</h1><p>${reason}</p></div>${green}</div>\n`;
}

function lastGreenOf({ lastGreen, lastPartlyGreen: partly, legs, legsLeftOut, url }: Overview): Markup {
  const age = ({ date, behind }: GreenCommit): Markup =>
    markup`${time(date)} · ${behind > 0 ? `${count(behind, 'commit')} behind the tip` : 'the tip'}`;
  const required = count(legs.filter(({ mayFail }) => !mayFail).length, 'leg');
  return markup`<h2>Last commit that was all green${legsLeftOut > 0 && ' on the chosen legs'}</h2>
${lastGreen ? [markup`<p class="name">${titledCommit(lastGreen, url)}</p>`, note(age(lastGreen))] : markup`<p class="name">None in the recorded runs</p>`}
${partly && note(markup`${titledCommit(partly, url)} is ${lastGreen && 'newer, and '}green where it ran: on ${partly.legs} of ${required}.`)}
<details><summary>How this is decided</summary>${note(
    'Every leg in the history must have run on that very commit, and its last run there must be green. ' +
      'A leg that was skipped for its paths, or that runs only at night, is not green where it did not run. ' +
      'A reused pass counts, since all that its tests can read was the same. A leg that may fail need only leave a result. ' +
      'No commit counts from the start of a breakage that is still open, nor one on which a leg was red that has since left or may now fail.',
  )}</details>`;
}
