// GitHub tells nobody that an issue's text has changed, so a culprit and its revert get a comment too.
import { paragraph, type Span } from '../../document/blocks.js';
import { toMarkdown } from '../../document/markdown.js';
import { shortId } from '../../git/short-id.js';
import { digest } from '../../text/digest.js';
import type { Breakage } from '../history/state.js';
import { withMarker } from './marker.js';

export interface News {
  /** An issue gets one comment for each key. */
  readonly key: string;
  readonly body: string;
}

/** A finding with no subject was stored by a release that made no comments, and is news no longer. */
export function newsOf({ finding }: Breakage, webUrl: string): News | undefined {
  if (!finding?.culprit || finding.subject === undefined) return undefined;
  const { culprit, subject, author, revert } = finding;
  const proposal: Span[] = revert
    ? [' ', { link: revert.url, text: `#${revert.number}` }, ' proposes its revert.']
    : [];
  const text = paragraph(
    'The culprit is ',
    { link: `${webUrl}/commit/${culprit}`, text: shortId(culprit) },
    ' ',
    { code: subject },
    '.',
    ...proposal,
    ' The evidence is at the top of this issue.',
  );
  const key = `culprit-${digest([culprit, revert?.number])}`;
  return { key, body: withMarker(key, toMarkdown([text]) + (author ? `\ncc @${author}\n` : '')) };
}
