import type { Outline, YamlEntry } from './outline.js';

interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Collects edits of an outline's text, and makes them all at once. No two may touch the same text. */
export class YamlEditor {
  private readonly splices: Splice[] = [];

  constructor(private readonly outline: Outline) {}

  /** Puts `lines`, which are indented like the entry, in its place. With no lines, the entry is removed. */
  replace(entry: YamlEntry, lines: string): void {
    const { start, end, column } = entry;
    if (this.outline.followsDash(entry)) {
      this.splices.push({ start, end, text: lines.slice(column) || '\n' });
      return;
    }
    // An entry that stood between two empty lines takes one of them with it.
    const { text } = this.outline;
    const takesGap = lines === '' && text.endsWith('\n\n', start - column) && text[end] === '\n';
    this.splices.push({ start: start - column, end: takesGap ? end + 1 : end, text: lines });
  }

  /** The lines go below any comments that are indented further than the entry, which belong to it. */
  insertAfter(entry: YamlEntry, lines: string): void {
    const innerComments = new RegExp(`( {${entry.column + 1},}#.*\\n)*`, 'y');
    innerComments.lastIndex = entry.end;
    this.insert(entry.end + (innerComments.exec(this.outline.text)?.[0].length ?? 0), lines);
  }

  /** Nothing can go above a key that shares its line with a dash, so the lines then go below it. */
  insertBefore(entry: YamlEntry, lines: string): void {
    const [top = entry] = this.outline.commentsAbove(entry);
    if (this.outline.followsDash(entry)) this.insertAfter(entry, lines);
    else this.insert(this.outline.lineStart(top.start), lines);
  }

  setCommentsAbove(entry: YamlEntry, comments: readonly string[]): void {
    const [top = entry] = this.outline.commentsAbove(entry);
    this.splices.push({
      start: this.outline.lineStart(top.start),
      end: entry.start - entry.column,
      text: commentLines(comments, entry.column),
    });
  }

  setCommentBeside(entry: YamlEntry, comment: string | undefined): void {
    const { text } = this.outline;
    const old = this.outline.commentBeside(entry);
    const end = text.indexOf('\n', entry.start);
    const start = entry.start + text.slice(entry.start, old?.start ?? end).trimEnd().length;
    this.splices.push({ start, end, text: comment ? ` ${comment}` : '' });
  }

  finish(): string {
    const splices = this.splices.toSorted((left, right) => left.start - right.start || left.end - right.end);
    let edited = '';
    let offset = 0;
    for (const { start, end, text } of splices) {
      edited += this.outline.text.slice(offset, start) + text;
      offset = end;
    }
    return edited + this.outline.text.slice(offset);
  }

  private insert(offset: number, lines: string): void {
    this.splices.push({ start: offset, end: offset, text: lines });
  }
}

export function commentLines(comments: readonly string[], column: number): string {
  return comments.map((comment) => `${' '.repeat(column)}${comment}\n`).join('');
}
