// The list of new compiler warnings and their annotations, which the verdict and a leg both show.
import { type Block, bullets, heading, paragraph, type Span } from '../../document/blocks.js';
import type { NewWarning, NewWarnings } from '../../matrix/verdict/new-warnings.js';
import { clip, clipStart } from '../../text/clip.js';
import { count } from '../../text/quantities.js';
import type { Annotation } from '../framework/command.js';

/** @limit Warnings: The list has {count} new warnings, and counts the rest. */
const MAX_LISTED = 200;
/** @limit Warnings: The first {count} get an annotation, as GitHub shows no more for a step. */
const MAX_ANNOTATED = 10;

export function warningSections(
  { warnings, doubts }: NewWarnings,
  { namesLegs }: { namesLegs: boolean },
): Block[] {
  if (warnings.length + doubts.length === 0) return [];
  const items = warnings
    .slice(0, MAX_LISTED)
    .map((warning): Span[] => [
      { code: `${clipStart(warning.file, 200)}:${warning.line}` },
      `: ${describe(warning)}`,
      ...(namesLegs ? [' (', { code: legsOf(warning) }, ')'] : []),
    ]);
  const rest = warnings.length - MAX_LISTED;
  return [
    heading('New warnings', 3),
    ...(items.length > 0 ? [bullets(items)] : []),
    ...(rest > 0 ? [paragraph(`The list leaves out ${count(rest, 'warning')}.`)] : []),
    ...doubts.map((doubt) => paragraph(doubt)),
  ];
}

export function warningAnnotations({ warnings }: NewWarnings): Annotation[] {
  return warnings.slice(0, MAX_ANNOTATED).map((warning) => {
    const { file, line, column } = warning;
    return {
      level: 'warning',
      title: `Warning in ${legsOf(warning)}`,
      message: describe(warning),
      file,
      line,
      column,
    };
  });
}

function describe({ message, origin }: NewWarning): string {
  return clip(message, 500) + (origin ? `, at ${clipStart(origin.file, 200)}:${origin.line}` : '');
}

function legsOf({ legs }: NewWarning): string {
  return clip([...legs].join(', '), 300);
}
