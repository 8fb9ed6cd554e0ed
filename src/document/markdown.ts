import { oneLine, printable } from '../text/printable.js';
import { count } from '../text/quantities.js';
import { type Block, type Span, spansOf, type Text } from './blocks.js';

const ROOM_FOR_OMISSION_NOTE = 200;
/** A web address holds brackets only in pairs, and does not end in a sentence's punctuation. */
const WEB_ADDRESS = /\bhttps?:\/\/(?:[^\s<>|\\`"()[\]]|\([\w-]*\)|\[\w*\]){1,2000}(?<![.,:;!?*'])/gi;

/** Renders within `maxBytes`. Lists and tables lose their last rows, other blocks go whole, and a note says so. */
export function toMarkdown(blocks: readonly Block[], maxBytes: number = Infinity): string {
  let room = maxBytes - ROOM_FOR_OMISSION_NOTE;
  let omitted = 0;
  const rendered: string[] = [];
  for (const block of blocks) {
    const pieces = piecesOf(block, room);
    let kept = '';
    for (const [index, piece] of pieces.entries()) {
      const size = Buffer.byteLength(piece) + 2;
      if (size > room) {
        omitted += pieces.length - index;
        break;
      }
      room -= size;
      kept += `${piece}\n`;
    }
    if (kept) rendered.push(kept);
  }
  if (omitted > 0) {
    rendered.push(
      `_Left out to stay within GitHub's size limit: ${count(omitted, 'row or block', 'rows or blocks')}._\n`,
    );
  }
  return rendered.join('\n');
}

/** A block's Markdown, in pieces after any of which it may be cut. */
function piecesOf(block: Block, room: number): string[] {
  switch (block.kind) {
    case 'heading':
      return [`${'#'.repeat(block.level)} ${inline(block.text)}`];
    case 'paragraph':
      return [lineStart(inline(block.text))];
    case 'list':
      return block.items.map((item) => `- ${lineStart(inline(item))}`);
    case 'table':
      return [`${row(block.header)}\n|${' --- |'.repeat(block.header.length)}`, ...block.rows.map(row)];
    case 'folded': {
      // Markdown is not read inside the title's tag.
      const title = oneLine(block.title).replace(/[&<>@]/g, (mark) => `&#${mark.charCodeAt(0)};`);
      const frame = (inner: string): string => `<details><summary>${title}</summary>\n\n${inner}\n</details>`;
      return [frame(toMarkdown(block.blocks, room - Buffer.byteLength(frame('')) - 2))];
    }
    case 'code': {
      const text = printable(block.text).trimEnd();
      const fence = backticksAround(text, 3);
      return [`${fence}${block.language}\n${text}\n${fence}`];
    }
  }
}

function row(cells: readonly Text[]): string {
  return `| ${cells.map(inline).join(' | ')} |`;
}

export function inline(text: Text): string {
  return spansOf(text).map(span).join('');
}

function span(part: Span): string {
  if (typeof part === 'string') return escapeProse(part);
  if ('strong' in part) return `**${escapeMarkdown(part.strong.trim())}**`;
  if ('link' in part) {
    const target = oneLine(part.link).replace(/[ ()<>|\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
    return /^https?:\/\//.test(target)
      ? `[${escapeMarkdown(part.text)}](${target})`
      : escapeMarkdown(part.text);
  }
  const text = oneLine(part.code);
  // A pipe would end a table's cell even inside backticks.
  if (/[|`]/.test(text)) return `<code>${escapeMarkdown(text)}</code>`;
  return text.trim() ? `\`${text}\`` : '';
}

/** Other people's words as a line of Markdown. Its web addresses stay links, and it opens no block. */
export function markdownLine(text: string): string {
  return lineStart(escapeProse(text));
}

/** GitHub takes a bare address as written, escapes and all. So one that needs escaping goes in angle brackets. */
function escapeProse(text: string): string {
  const line = oneLine(text);
  let markdown = '';
  let done = 0;
  for (const { 0: address, index } of line.matchAll(WEB_ADDRESS)) {
    if (escapeMarkdown(address) === address) continue;
    markdown += `${escapeMarkdown(line.slice(done, index))}<${address}>`;
    done = index + address.length;
  }
  return markdown + escapeMarkdown(line.slice(done));
}

/** One line that renders as itself and mentions nobody. */
function escapeMarkdown(text: string): string {
  return oneLine(text)
    .replace(/[\\`*[\]~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|#(?![\p{L}\p{N}])|!$/gu, '\\$&')
    .replace(/[&<>|]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/(?<!\w)@(?=\w)/g, '@\u200B');
}

/** Keeps the start of a line from opening a list, a rule or an indented block, or making the line above a heading or a table. */
function lineStart(markdown: string): string {
  return markdown
    .trimStart()
    .replace(/^[-+=]|^:(?=-)/, '\\$&')
    .replace(/^(\d+)([.)](?: |$))/, '$1\\$2');
}

function backticksAround(text: string, least: number): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(least, longestRun + 1));
}
