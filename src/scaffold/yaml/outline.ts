// A workflow as a tree of entries that know where their text is. An update edits that text and never prints the
// tree, so every other line stays as its author wrote it.
import { CST, isMap, isNode, isPair, isScalar, isSeq, Lexer, LineCounter, parseDocument } from 'yaml';
import type { Node, YAMLMap, YAMLSeq } from 'yaml';
import { messageOf, UserError } from '../../errors/errors.js';

export interface YamlComment {
  /** From the `#` to the end of the line. */
  readonly text: string;
  readonly start: number;
}

/** A key with its value, or one of a job's steps. */
export interface YamlEntry {
  /** A step's key is its `id`, or else its name, or else the name of its action. */
  readonly key: string;
  readonly path: readonly string[];
  /** The value as plain data. */
  readonly value: unknown;
  /** The keys of a mapping, or the steps under `steps`. Any other value is compared whole, and has none. */
  readonly children: readonly YamlEntry[];
  readonly isStep: boolean;
  /** False inside braces, where a key has no lines of its own, and under an anchor, which other keys may repeat. */
  readonly isEditable: boolean;
  /** The offsets of its key or dash, and of the end of its last line. */
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly column: number;
}

type Parent = Pick<YamlEntry, 'path' | 'value' | 'isEditable'>;

export class Outline {
  readonly entries: readonly YamlEntry[];
  readonly comments: readonly YamlComment[];
  private readonly lines: LineCounter = new LineCounter();

  /** `text` has LF line ends, and ends with one. */
  constructor(readonly text: string) {
    const document = parseDocument(text, { lineCounter: this.lines, keepSourceTokens: true });
    let value: unknown;
    try {
      if (document.errors[0]) throw document.errors[0];
      value = document.toJS();
    } catch (error) {
      throw new UserError(`It is not valid YAML: ${messageOf(error).split('\n')[0] ?? ''}`);
    }
    this.entries = this.readChildren(document.contents, { path: [], value, isEditable: true });
    this.comments = findComments(text);
  }

  find(...path: readonly string[]): YamlEntry | undefined {
    const siblings = path.length === 1 ? this.entries : this.find(...path.slice(0, -1))?.children;
    return siblings?.find(({ key }) => key === path.at(-1));
  }

  /** The line of a key or, if it is absent, of the nearest key that would hold it. */
  lineNear(path: readonly string[]): number {
    return path.length === 0 ? 1 : (this.find(...path)?.line ?? this.lineNear(path.slice(0, -1)));
  }

  /** The entry's lines, moved to start at `column`. */
  linesAt(entry: YamlEntry, column: number): string {
    const lines = ' '.repeat(entry.column) + this.text.slice(entry.start, entry.end);
    return lines.replace(new RegExp(`^ {0,${entry.column}}(?=.)`, 'gm'), ' '.repeat(column));
  }

  /** Whether the entry is the first key of a step, and shares its line with the dash. */
  followsDash(entry: YamlEntry): boolean {
    return this.text.slice(entry.start - entry.column, entry.start).trim() !== '';
  }

  commentsWithin(entry: YamlEntry): YamlComment[] {
    return this.comments.filter(({ start }) => start >= entry.start && start < entry.end);
  }

  /** The comment at the end of the entry's first line. That of a step's first line is its first key's. */
  commentBeside(entry: YamlEntry): YamlComment | undefined {
    const lineEnd = this.text.indexOf('\n', entry.start);
    return entry.isStep ? undefined : this.commentsWithin(entry).find(({ start }) => start < lineEnd);
  }

  /** The comment lines right above the entry. One that is indented further belongs to the entry before. */
  commentsAbove(entry: YamlEntry): YamlComment[] {
    const above: YamlComment[] = [];
    let lineStart = entry.start - entry.column;
    while (lineStart > 0 && !this.followsDash(entry)) {
      const lineEnd = lineStart - 1;
      lineStart = this.lineStart(lineEnd);
      const line = this.text.slice(lineStart, lineEnd);
      const indent = line.search(/\S/);
      if (line[indent] !== '#' || indent > entry.column) break;
      above.unshift({ text: line.trim(), start: lineStart + indent });
    }
    return above;
  }

  /** The start of the line that holds `offset`. */
  lineStart(offset: number): number {
    return offset - this.lines.linePos(offset).col + 1;
  }

  private readChildren(node: unknown, parent: Parent): YamlEntry[] {
    if (isMap(node)) return this.readKeys(node as YAMLMap<Node>, parent);
    const isSteps = parent.path.length === 3 && parent.path[2] === 'steps';
    return isSeq(node) && isSteps ? this.readSteps(node as YAMLSeq<Node>, parent) : [];
  }

  private readKeys(map: YAMLMap<Node>, parent: Parent): YamlEntry[] {
    return map.items.map((pair) => {
      const key = isScalar(pair.key) ? String(pair.key.value) : '';
      const value = (parent.value as Record<string, unknown>)[key];
      const isEditable = parent.isEditable && !map.flow && !hasAnchor(pair.value);
      const entry = { key, path: [...parent.path, key], value, isEditable, isStep: false };
      const children = this.readChildren(pair.value, entry);
      return { ...entry, ...this.locate(pair.key.range?.[0] ?? 0, pair), children };
    });
  }

  private readSteps(steps: YAMLSeq<Node>, parent: Parent): YamlEntry[] {
    const tokens = steps.srcToken?.type === 'block-seq' ? steps.srcToken.items : [];
    const dashes = tokens.flatMap(({ start }) => start.filter(({ type }) => type === 'seq-item-ind'));
    return steps.items.map((step, index) => {
      const value = (parent.value as unknown[])[index];
      const key = labelStep(value);
      const isEditable = parent.isEditable && !steps.flow && !hasAnchor(step);
      const entry = { key, path: [...parent.path, key], value, isEditable, isStep: true };
      const children = this.readChildren(step, entry);
      return { ...entry, ...this.locate(dashes[index]?.offset ?? step.range?.[0] ?? 0, step), children };
    });
  }

  private locate(start: number, item: unknown): Pick<YamlEntry, 'start' | 'end' | 'line' | 'column'> {
    const { line, col } = this.lines.linePos(start);
    return { start, end: this.text.indexOf('\n', findEnd(item) - 1) + 1, line, column: col - 1 };
  }
}

/** The entries under this one that have no children, or else the entry itself. */
export function listLeaves(entry: YamlEntry): YamlEntry[] {
  return entry.children.length > 0 ? entry.children.flatMap(listLeaves) : [entry];
}

export function childValue(entry: YamlEntry | undefined, key: string): unknown {
  return entry?.children.find((child) => child.key === key)?.value;
}

/** The last part of what a step or a job uses, such as `checkout` or `presubmit.yml`, whoever owns it. */
export function actionName(uses: unknown): string | undefined {
  return typeof uses === 'string' ? uses.split('@')[0]?.split('/').at(-1) : undefined;
}

function labelStep(step: unknown): string {
  const { id, name, uses } = (step ?? {}) as Record<string, unknown>;
  if (typeof id === 'string') return id;
  return typeof name === 'string' && !name.includes('${{') ? name : (actionName(uses) ?? 'run');
}

function hasAnchor(node: unknown): boolean {
  return isNode(node) && node.anchor !== undefined;
}

/** Where an item's own text ends. The range of a collection would take in the comments after it. */
function findEnd(item: unknown): number {
  if ((isMap(item) || isSeq(item)) && !item.flow) return findEnd(item.items.at(-1));
  if (!isPair(item)) return isNode(item) ? (item.range?.[1] ?? 0) : 0;
  const { key, value } = item;
  const isEmpty = value === null || (isScalar(value) && value.source === '' && value.type === 'PLAIN');
  return findEnd(isEmpty ? key : value);
}

function findComments(text: string): YamlComment[] {
  // The lexer puts these marks among the tokens, although the text does not hold them.
  const marks: readonly string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];
  const comments: YamlComment[] = [];
  let start = 0;
  for (const token of new Lexer().lex(text)) {
    if (token.startsWith('#')) comments.push({ text: token.trimEnd(), start });
    if (!marks.includes(token)) start += token.length;
  }
  return comments;
}
