// Edits a YAML file's text one key at a time, so that every other line stays as its author wrote it.
import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  type Node,
  type Pair,
  parseDocument,
  type YAMLMap,
} from 'yaml';
import { UserError } from '../../errors/errors.js';

/** Keys from the top. In a list, a part picks the first item whose text holds it. */
export type KeyPath = readonly string[];

interface Entry {
  readonly key: string;
  /** Where its first line starts, and its last line ends. */
  readonly start: number;
  readonly end: number;
  readonly column: number;
}

export class YamlText {
  private readonly top: unknown;

  /** `text` has LF line ends, and ends with one. */
  constructor(readonly text: string) {
    const { contents, errors } = parseDocument(text);
    if (errors[0]) throw new UserError(`It is not valid YAML: ${errors[0].message.split('\n')[0] ?? ''}`);
    this.top = contents;
  }

  /** The value as plain data: null for a key that has none, and undefined if the key is absent. */
  get(keys: KeyPath): unknown {
    const node = this.nodeAt(keys);
    return isNode(node) ? node.toJSON() : node;
  }

  /** The key's lines, moved to start at `column`. */
  linesOf(keys: KeyPath, column: number): string {
    const entry = this.entryAt(keys);
    if (!entry) return '';
    const lines = ' '.repeat(entry.column) + this.text.slice(entry.start + entry.column, entry.end);
    return lines.replace(new RegExp(`^ {0,${entry.column}}(?=.)`, 'gm'), ' '.repeat(column));
  }

  /** The same, with the comments that stand right above the key. */
  commentedLinesOf(keys: KeyPath, column: number): string {
    const entry = this.entryAt(keys);
    if (!entry) return '';
    return this.commentsAbove(entry).replace(/^ *#/gm, `${' '.repeat(column)}#`) + this.linesOf(keys, column);
  }

  /** Takes out the lines that `commentedLinesOf` gives. */
  cut(keys: KeyPath): YamlText | undefined {
    const entry = this.entryAt(keys);
    return entry && this.splice(entry.start - this.commentsAbove(entry).length, entry.end, '');
  }

  /** The line of the key or, if it is absent, of the nearest key above it. */
  lineOf(keys: KeyPath): number {
    const start = this.entryAt(keys)?.start;
    if (start !== undefined) return this.text.slice(0, start).split('\n').length;
    return keys.length > 1 ? this.lineOf(keys.slice(0, -1)) : 1;
  }

  /**
   * Makes the key what it is in `model`, absent too. Its comments stay.
   * Undefined if its mapping is not written a key to a line.
   */
  copy(keys: KeyPath, model: YamlText): YamlText | undefined {
    const parent = keys.slice(0, -1);
    const [siblings, own] = [this.entriesAt(parent), this.entryAt(keys)];
    const [first] = siblings;
    if (!first) return undefined;
    const order = model.entriesAt(parent).map(({ key }) => key);
    const earlier = order.slice(0, order.indexOf(keys.at(-1) ?? ''));
    const place = siblings.findLast(({ key }) => earlier.includes(key))?.end ?? first.start;
    const { start, end } = own ?? { start: place, end: place };
    const lines = withComments(model.linesOf(keys, first.column), this.text.slice(start, end), first.column);
    // An item's first key shares its line with the dash, so nothing can go in its place or above it.
    if (start === first.start && this.text.slice(start, start + first.column).trim())
      return own ? undefined : this.splice(first.end, first.end, lines);
    const isSpaced = !own && model.hasGapBefore(keys);
    return this.splice(start, end, isSpaced ? `\n${lines}` : lines);
  }

  private hasGapBefore(keys: KeyPath): boolean {
    return this.text.slice(0, this.entryAt(keys)?.start ?? 0).endsWith('\n\n');
  }

  /** A comment that is indented further belongs to the key before. */
  private commentsAbove({ start, column }: Entry): string {
    const lines = this.text.slice(0, start).split(/(?<=\n)/);
    const comment = new RegExp(`^ {0,${column}}#`);
    return lines.slice(lines.findLastIndex((line) => !comment.test(line)) + 1).join('');
  }

  private splice(start: number, end: number, lines: string): YamlText | undefined {
    try {
      return new YamlText(this.text.slice(0, start) + lines + this.text.slice(end));
    } catch (error) {
      if (error instanceof UserError) return undefined;
      throw error;
    }
  }

  private nodeAt(keys: KeyPath): unknown {
    return keys.reduce<unknown>((node, key) => {
      if (isSeq(node)) return node.items.find((item) => JSON.stringify(item).includes(key));
      return isMap(node) ? node.items.find((pair) => keyOf(pair) === key)?.value : undefined;
    }, this.top);
  }

  private entryAt(keys: KeyPath): Entry | undefined {
    return this.entriesAt(keys.slice(0, -1)).find(({ key }) => key === keys.at(-1));
  }

  private entriesAt(keys: KeyPath): Entry[] {
    const map = this.nodeAt(keys);
    if (!isMap(map) || map.flow) return [];
    return (map as YAMLMap<Node, Node | null>).items.map((pair) => {
      const [at = 0] = pair.key.range ?? [];
      const start = this.text.lastIndexOf('\n', at) + 1;
      return { key: keyOf(pair), start, end: this.lineEnd(lastIn(pair)), column: at - start };
    });
  }

  private lineEnd(offset: number): number {
    return this.text.indexOf('\n', offset - 1) + 1;
  }
}

/** Gives `lines` the comments of the `old` ones: at the end if there is room, and otherwise above. */
function withComments(lines: string, old: string, column: number): string {
  const own = commentsIn(lines);
  const kept = commentsIn(old).filter((comment) => !own.includes(comment));
  if (kept.length === 1 && own.length === 0 && /^.+\n$/.test(lines))
    return `${lines.trimEnd()} ${kept.join('')}\n`;
  return kept.map((comment) => `${' '.repeat(column)}${comment}\n`).join('') + lines;
}

function commentsIn(lines: string): string[] {
  return [...new Lexer().lex(lines)].filter((token) => token.startsWith('#'));
}

function keyOf({ key }: Pair): string {
  return isScalar(key) ? String(key.value) : '';
}

/** Where a value's own text ends. A collection's range would take in the comments after it. */
function lastIn(item: unknown): number {
  if ((isMap(item) || isSeq(item)) && !item.flow) return lastIn(item.items.at(-1));
  if (isNode(item)) return item.range?.[1] ?? 0;
  const { key, value } = item as Pair;
  const isEmpty = value === null || (isScalar(value) && value.source === '' && value.type === 'PLAIN');
  return lastIn(isEmpty ? key : value);
}
