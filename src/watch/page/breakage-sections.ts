// The breakages that are open, and those that have ended.
import { count } from '../../text/quantities.js';
import { type Content, link, type Markup, markup } from './markup.js';
import type { Overview } from './overview.js';
import { commitLink, list, names, note, row, section, time, titledCommit } from './parts.js';
import type { Numbered, Story } from './stories.js';

export function openSection({ breakages, url }: Overview): Content {
  const open = breakages.filter(({ status }) => status === 'open');
  const cards = list(open, { style: 'cards', shown: 5 }, (story) => card(story, url));
  return open.length > 0 && section('broken', 'Broken now', cards);
}

export function endedSection({ breakages, url }: Overview): Content {
  const ended = breakages.filter(({ status }) => status !== 'open');
  const rows = list(ended, { style: 'rows', shown: 5 }, (story) => {
    const { what, legs, bad, culprit, revert, revertedIn, status, endedIn, issue } = story;
    const blame = culprit
      ? markup`Culprit: ${titledCommit(culprit, url)}`
      : markup`First red on ${commitLink(bad.commit, url)}, and no culprit was named`;
    const undone = (revertedIn ?? revert) && markup`Revert: ${revertOf(story, url)}<br>`;
    const end = status === 'mended' ? 'Mended as of' : 'Not seen mended, and unwatched since';
    return row(
      markup`<bdi>${what}</bdi> on ${names(legs)}`,
      markup`${blame}<br>${undone}${endedIn && markup`${end} ${commitLink(endedIn.commit, url)}`}`,
      markup`${time(bad.date)} ${numbered(issue)}`,
    );
  });
  return ended.length > 0 && section('ended', 'Earlier breakages', rows);
}

function card(story: Story, url: string | undefined): Markup {
  const { what, legs, cause, tests, good, bad, issue, reproduce } = story;
  const lastGood = good ? markup`Last good: ${commitLink(good.commit, url)}` : 'No good run is recorded';
  return markup`<div class="title"><h3><bdi>${what}</bdi></h3>${issue && markup`<p>${link(issue.url, `Issue #${issue.number}`)}</p>`}</div>
${note(markup`On ${names(legs)}${tests.length > 1 && markup`: ${names(tests)}`}`)}
<p class="cause"><samp>${cause}</samp></p>
<dl><div><dt>First red</dt><dd>${commitLink(bad.commit, url)} ${time(bad.date)}${note(lastGood)}</dd></div>
<div><dt>Culprit</dt><dd>${culpritOf(story, url)}</dd></div>
<div><dt>Revert</dt><dd>${revertOf(story, url)}</dd></div></dl>
${reproduce && markup`<p class="command"><span>Reproduce</span> <code>${reproduce}</code></p>`}`;
}

function culpritOf({ culprit, search, suspectCount, good, bad }: Story, url: string | undefined): Content {
  if (culprit) return [titledCommit(culprit, url), culprit.author && note(`by ${culprit.author}`)];
  const range = url && good && `${url}/compare/${good.commit}...${bad.commit}`;
  const standing = {
    started: 'A search was started',
    ended: 'The search blamed nobody',
    none: 'Not searched for',
  };
  return [standing[search ?? 'none'], suspectCount > 0 && note(link(range, count(suspectCount, 'suspect')))];
}

function revertOf({ revert, revertedIn }: Story, url: string | undefined): Content {
  if (revertedIn)
    return markup`landed in ${commitLink(revertedIn.commit, url)}${revert && markup` (${numbered(revert)})`}`;
  return revert ? markup`${numbered(revert)} was proposed` : 'None';
}

function numbered(item: Numbered | undefined): Content {
  return item && link(item.url, `#${item.number}`);
}
