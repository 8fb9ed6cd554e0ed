// The hidden first line of the issues about red and flaky tests. It is a stored format.
import type { MarkerFormat } from '../../github/issue-finder.js';

/** A marker of any version is read, because a later one may only add fields. */
const MARKER = /^<!-- runtime-ci:watch v\d+ key=([\w-]{1,100})(?: [^>\n]{0,400})? -->/;

/** `key` is the id of a breakage or a flaky test. The rollback of `culprit` takes the issue over. */
export function withMarker(key: string, text: string, culprit?: string): string {
  return `<!-- runtime-ci:watch v1 key=${key}${culprit ? ` culprit=${culprit}` : ''} -->\n${text}`;
}

/** Only the very start of a text counts, so that a marker in quoted text is just text. */
export const WATCH_MARKERS: MarkerFormat<string> = {
  read: (body) => MARKER.exec(body ?? '')?.[1],
  keyOf: (key) => key,
};

/** The same issues, by their culprits. */
export const BLAME_MARKERS: MarkerFormat<string> = {
  read: (body) => / culprit=([\da-f]{40,64}) /.exec(MARKER.exec(body ?? '')?.[0] ?? '')?.[1],
  keyOf: (culprit) => culprit,
};
