// The small pieces that all sections of the page are made of.
import { shortId } from '../../git/short-id.js';
import { count, formatNumber } from '../../text/quantities.js';
import type { CommitInfo } from './branch.js';
import { type Content, link, type Markup, markup } from './markup.js';

/** @limit History: A list on the page has {count} entries. `history --json` has them all. */
const MAX_ENTRIES = 200;
const MAX_NAMES = 4;

/** `url` is the repository's. */
export function commitLink(commit: string, url: string | undefined): Markup {
  return link(url && `${url}/commit/${commit}`, markup`<code>${shortId(commit)}</code>`);
}

export function titledCommit({ commit, subject }: CommitInfo, url: string | undefined): Markup {
  return markup`${commitLink(commit, url)} <bdi>${subject}</bdi>`;
}

/** A page with no script cannot know its reader's zone, so all times are in UTC. */
export function time(date: string | undefined): Markup {
  if (!date) return markup``;
  const text = `${dayOf(date)}, ${date.slice(11, 16)}`;
  return markup`<time datetime="${date}">${text}</time>`;
}

export function dayOf(date: string): string {
  const [, day, month] = new Date(date).toUTCString().split(' ');
  return `${Number(day)} ${month ?? ''}`;
}

export function names(all: readonly string[]): Markup {
  const shown = all.slice(0, MAX_NAMES).map((name, at) => markup`${at > 0 && ', '}<code>${name}</code>`);
  return markup`${shown}${all.length > MAX_NAMES && ` and ${count(all.length - MAX_NAMES, 'other')}`}`;
}

export function section(id: string, title: string, content: Content): Markup {
  return markup`<section id="${id}" aria-labelledby="${id}-title"><h2 id="${id}-title">${title}</h2>${content}</section>\n`;
}

export function note(content: Content): Markup {
  return markup`<p class="note">${content}</p>`;
}

export function fold(title: string, content: Content): Markup {
  return markup`<details><summary>${title}</summary>${content}</details>`;
}

interface ListShape {
  readonly style: 'rows' | 'cards' | 'plots';
  /** The others are folded away. */
  readonly shown: number;
}

export function list<Item>(
  items: readonly Item[],
  { style, shown }: ListShape,
  show: (item: Item) => Content,
): Markup {
  const some = (from: number, to: number): Markup =>
    markup`<ul class="${style}" role="list">${items.slice(from, to).map((item) => markup`<li>${show(item)}</li>\n`)}</ul>`;
  const left = items.length - MAX_ENTRIES;
  const rest =
    left > 0 && note(markup`<code>runtime-ci history --json</code> has the other ${formatNumber(left)}.`);
  const more = items.length - shown;
  return markup`${some(0, shown)}${more > 0 && fold(`${formatNumber(more)} more`, [some(shown, MAX_ENTRIES), rest])}`;
}

/** An entry of a list of `rows`. */
export function row(title: Content, detail: Content, figure: Content): Markup {
  return markup`<div><p class="name">${title}</p><p class="note">${detail}</p></div><p class="figure">${figure}</p>`;
}
