// The record at the end of each workflow that init writes. It holds a digest of every value and comment, so that a
// later release can tell exactly which of them the user has edited, without knowing what this release wrote.
import { createHash } from 'node:crypto';
import { UserError } from '../../errors/errors.js';
import { listLeaves, Outline, type YamlEntry } from '../yaml/outline.js';
import { findSource } from './settings.js';

export const ORIGIN_MARK: string = '# runtime-ci origin';

const EXPLANATION =
  '# With these digests of what it wrote, `runtime-ci init --update` tells your edits from its own.';
const RECORD_LINE = new RegExp(`^[ \\t]*${ORIGIN_MARK} (.*)$`, 'm');
const DIGEST_LENGTH = 4;
/** After the version come pairs of digests: a key's path and its value, or two of a comment's text. */
const VERSION_1 = /^1: ((?:[\w-]{8})+)\s*$/;

/** What init wrote into a workflow, as far as digests can say. */
export class Origin {
  private readonly keys: ReadonlySet<string>;

  private constructor(private readonly pairs: ReadonlySet<string>) {
    this.keys = new Set(Array.from(pairs, (pair) => pair.slice(0, DIGEST_LENGTH)));
  }

  /** Undefined if the workflow has no record. */
  static read(text: string): Origin | undefined {
    const [, record] = RECORD_LINE.exec(text) ?? [];
    if (record === undefined) return undefined;
    const [, digests] = VERSION_1.exec(record) ?? [];
    if (digests) return new Origin(new Set(digests.match(/.{8}/g)));
    throw new UserError(
      `Its line "${ORIGIN_MARK}" is damaged, or is from a later release. Restore the line, or upgrade runtime-ci.`,
    );
  }

  /** Whether init wrote this key, or any key under it, with whatever value. */
  hadKey(entry: YamlEntry): boolean {
    return listLeaves(entry).some(({ path }) => this.keys.has(digest(path)));
  }

  /** Whether init wrote everything that this entry holds. */
  wrote(entry: YamlEntry): boolean {
    return listLeaves(entry).every((leaf) => this.pairs.has(digestLeaf(leaf)));
  }

  wroteComment(comment: string): boolean {
    return this.pairs.has(digestComment(comment));
  }
}

/** Gives `text` the record that says that init wrote `template`, in the place of any other. */
export function recordOrigin(text: string, template: string = text): string {
  const { entries, comments } = new Outline(template);
  const pairs = new Set([
    ...entries.flatMap(listLeaves).map(digestLeaf),
    ...comments.map((comment) => digestComment(comment.text)),
  ]);
  const record = `${ORIGIN_MARK} 1: ${[...pairs].join('')}`;
  return RECORD_LINE.test(text) ? text.replace(RECORD_LINE, record) : `${text}\n${EXPLANATION}\n${record}\n`;
}

/** The branches and the copy of runtime-ci were chosen when init ran, so an update never replaces them by itself. */
export function isChoice({ key, value }: YamlEntry): boolean {
  return key === 'branches' || (key === 'uses' && findSource(`uses: ${String(value)}`) !== undefined);
}

function digestLeaf(leaf: YamlEntry): string {
  return digest(leaf.path) + digest(isChoice(leaf) ? null : leaf.value);
}

function digestComment(comment: string): string {
  return digest(['#', comment]) + digest(comment);
}

function digest(value: unknown): string {
  const hash = createHash('sha256').update(JSON.stringify(value ?? null));
  return hash.digest('base64url').slice(0, DIGEST_LENGTH);
}
