// The two marks that tell our work from other people's. Both are stored formats.
import { createHash } from 'node:crypto';
import { type FileChange, withTrailer } from '../git/commits.js';

/** A commit's trailer. It vouches for the commit only on this branch, and only while it makes this change. */
export interface Stamp {
  readonly digest: string;
  readonly branch: string;
}

const STAMP = /^Runtime-CI: v1 ([\da-f]{16}) (\S+)$/gm;

/** A commit's digest stays the same after a rebase over other files, and differs after an amendment. */
export function digestChanges(changes: readonly FileChange[]): string {
  const hash = createHash('sha256');
  for (const { mode, id, path } of changes) hash.update(`${mode} ${id} ${path}\0`);
  return hash.digest('hex').slice(0, 16);
}

export function withStamp(message: string, { digest, branch }: Stamp): string {
  return withTrailer(message.replace(STAMP, '').trimEnd(), `Runtime-CI: v1 ${digest} ${branch}`);
}

export function stampIn(message: string): Stamp | undefined {
  const [, digest, branch] = Array.from(message.matchAll(STAMP)).at(-1) ?? [];
  return digest && branch ? { digest, branch } : undefined;
}

/** The last line of a pull request's body. */
export interface Marker {
  /** This commit and its ancestors were pushed by us. */
  readonly head?: string;
}

const MARKER = /<!-- runtime-ci:create-pr v1(?: head=([\da-f]{40,64}))? -->/g;

export function markerText({ head }: Marker): string {
  return `<!-- runtime-ci:create-pr v1${head ? ` head=${head}` : ''} -->`;
}

/** Our marker comes last, so one that a body merely quotes does not count. */
export function markerIn(body: string | null | undefined): Marker | undefined {
  const match = Array.from((body ?? '').matchAll(MARKER)).at(-1);
  return match && { head: match[1] };
}
