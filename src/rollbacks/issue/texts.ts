// What we write on GitHub. Other people's words are escaped, and mention nobody.
import { markdownLine } from '../../document/markdown.js';
import { BODY_LENGTH, TITLE_LENGTH } from '../../github/limits.js';
import { clip } from '../../text/clip.js';
import { oneLine, printable } from '../../text/printable.js';
import { isPull, keyOf, shortName, titleOf, urlOf } from '../history/history.js';
import type { Transition } from '../history/transitions.js';
import { withMarker } from './marker.js';
import { fileHints } from './returns.js';
import { extentOf } from '../patch/compare.js';
import { DEFAULT_TITLE, fill, type PlaceholderValues } from './template.js';

export interface Templates {
  readonly title: string;
  /** An empty body stands for the built-in text. */
  readonly body: string;
}

/**
 * Escaping may make a reason five times as long, which still fits in a body.
 * @limit Rollbacks: An issue quotes {count} characters of the rollback's reason.
 */
const REASON_LENGTH = 6000;

const PARTIAL_TITLE = 'Partially rolled back {change}: {title}';

const BODY = `[{change}]({change-url}) ({title}) was {extent} in [{rollback}]({rollback-url}):

{reason}

**What to do next**

- To bring it back, fix the cause and land it again. This issue closes itself when the same lines return. If you rewrite them, put \`Reland {change}\` in the commit's title.
- If it should stay out, close this issue.`;

export class IssueTexts {
  constructor(
    private readonly templates: Templates,
    private readonly repositoryUrl: string,
  ) {}

  title(transition: Transition): string {
    const plain = (text: string): string =>
      oneLine(clip(text, TITLE_LENGTH)).replace(/(?<!\w)@(?=\w)/g, '@\u200B');
    const values = this.values(transition, plain, plain(transition.reason || titleOf(transition.commit)));
    const { title } = this.templates;
    const template = transition.part && title === DEFAULT_TITLE ? PARTIAL_TITLE : title;
    return clip(oneLine(fill(template, values)).trim() || values.change, TITLE_LENGTH);
  }

  body(transition: Transition): string {
    const { change } = transition;
    // With no pull request to comment on, a mention is what reaches an author who cannot be assigned.
    const mention = !isPull(change) && change.author && !change.author.endsWith('[bot]');
    return this.marked(transition, this.templates.body || (mention ? `${BODY}\n\ncc @{author}` : BODY));
  }

  /** The comment on the issue for a later rollback or a reland. */
  update(transition: Transition): string {
    const link = '[{rollback}]({rollback-url})';
    return this.marked(
      transition,
      transition.kind === 'reland' ? `Relanded in ${link}.` : `It was {extent} again in ${link}:\n\n{reason}`,
    );
  }

  /** The comment on the original pull request. */
  notice(transition: Transition, issue: number): string {
    return this.marked(
      transition,
      `This was {extent} in [{rollback}]({rollback-url}). #${issue} tracks its return.`,
      issue,
    );
  }

  private marked(transition: Transition, template: string, issue?: number): string {
    const escape = (text: string): string => markdownLine(clip(text, TITLE_LENGTH));
    const text = fill(
      template,
      this.values(transition, escape, blockQuote(transition.reason || titleOf(transition.commit))),
    );
    const { change, commit } = transition;
    const files = transition.files?.length && !issue ? fileHints(transition.files) : undefined;
    return clip(withMarker({ change: keyOf(change), commit: commit.sha, issue, files }, text), BODY_LENGTH);
  }

  private values(
    { change, commit, part }: Transition,
    escape: (text: string) => string,
    reason: string,
  ): PlaceholderValues {
    return {
      change: shortName(change),
      'change-url': urlOf(change, this.repositoryUrl),
      title: escape(titleOf(change)),
      author: change.author ?? 'ghost',
      rollback: shortName(commit),
      'rollback-url': urlOf(commit, this.repositoryUrl),
      reason,
      extent: extentOf(part),
    };
  }
}

/** A quote is escaped line by line and not fenced, so that it is safe wherever a template puts it. */
function blockQuote(text: string): string {
  const lines = printable(clip(text, REASON_LENGTH)).split('\n');
  return lines.map((line) => `> ${markdownLine(line.trim())}`.trimEnd()).join('\n');
}
