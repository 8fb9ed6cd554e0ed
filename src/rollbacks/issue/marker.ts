// The hidden first line of our issues and comments. It is a stored format.
import type { MarkerFormat } from '../../github/issue-finder.js';

export interface IssueMarker {
  /** `#12`, or the full id of a commit that had no pull request. */
  readonly change: string;
  /** The rollback or reland that this text tells of. */
  readonly commit: string;
  /** In the comment on the pull request: the number of its issue. */
  readonly issue?: number;
  /** Short digests of the main files that a rollback changed. */
  readonly files?: readonly string[];
}

/** A marker of any version is read, because a later one may only add fields. */
const MARKER = /^<!-- runtime-ci:rollback v\d+ ([^>\n]{1,500}) -->/;

export function withMarker({ change, commit, issue, files }: IssueMarker, text: string): string {
  const fields = Object.entries({ change, commit, issue, files: files?.join(',') })
    .flatMap(([name, value]) => (value === undefined ? [] : [`${name}=${value}`]))
    .join(' ');
  return `<!-- runtime-ci:rollback v1 ${fields} -->\n${text}`;
}

/** Only the very start of a text counts, so that a marker in quoted text is just text. */
export function markerIn(body: string | null | undefined): IssueMarker | undefined {
  const fields = new URLSearchParams(MARKER.exec(body ?? '')?.[1]?.replaceAll(' ', '&'));
  const change = fields.get('change');
  const commit = fields.get('commit');
  if (!change || !commit || !/^[0-9a-f]+$/.test(commit)) return undefined;
  const files = fields.get('files')?.split(',').filter(Boolean);
  return { change, commit, issue: Number(fields.get('issue')) || undefined, files };
}

export const ROLLBACK_MARKERS: MarkerFormat<IssueMarker> = { read: markerIn, keyOf: ({ change }) => change };
