// A misspelt label beside a right one would drop its tests from a green leg.
import { UserError } from '../../errors/errors.js';
import { quoted } from '../../text/clip.js';
import { literalPattern } from '../../text/name-pattern.js';
import { didYouMean, misspelt } from '../../text/suggest.js';
import { type BuildFiles, type BuildLanguage, readBuildFiles } from '../build-systems/build-files.js';
import type { ListedTest } from '../contracts.js';
import type { Steps } from '../steps/steps.js';

interface LabelSyntax {
  /** Matches where labels are given, with the labels as its group. */
  readonly declaration: RegExp;
  /** Whether that text gets a label from somewhere else, such as a variable. */
  isComputed(labels: string): boolean;
}

const holdsName = (labels: string): boolean => /\w/.test(labels.replace(/"[^"]*"|'[^']*'/g, ''));

const DIALECTS: Readonly<Record<BuildLanguage, LabelSyntax>> = {
  cmake: { declaration: /\bLABELS\b([^)]*)/g, isComputed: (labels) => labels.includes('$') },
  // A Meson test also has its project's name for a label.
  meson: {
    declaration: /(?:\bsuite'?\s*:|project\s*\()\s*((?:\[[^\]]*\]|[^,)}[])*)/g,
    isComputed: holdsName,
  },
  bazel: { declaration: /\btags"?\s*[=:]\s*((?:\[[^\]]*\]|[^,)}[])*)/g, isComputed: holdsName },
};

/** With these options, Catch2 and doctest take labels from the tests' sources, which only a build can list. */
const LABELS_FROM_SOURCES = /\b(?:ADD_TAGS_AS_LABELS|ADD_LABELS)\b/;

/**
 * Refuses a label that no test has, unless the build files give it to tests that other legs may have. A label to
 * exclude may be there for tests to come, so it is refused only if it also looks like a slip.
 * @limit Legs: A label that no listed test has is an error only if the build files do not give it either. The labels
 * that a script gets are not checked.
 */
export async function refuseUnknownLabels(
  steps: Steps,
  listed: readonly ListedTest[],
  language: BuildLanguage,
): Promise<void> {
  const { leg, selection, io } = steps;
  if (!leg.checksNames || listed.length === 0) return;
  const seen = [...new Set(listed.flatMap((test) => test.labels ?? test.appliedLabels ?? []))];
  const running = seen.filter((label) => !selection.excludedLabels.includes(label));
  const suspects = [
    ...selection.labels.map((label) => ({ setting: 'tests.labels', label })),
    ...selection.excludedLabels
      .filter((label) => misspelt(label, running) !== undefined)
      .map((label) => ({ setting: 'tests.exclude-labels', label })),
  ].filter(({ label }) => !seen.includes(label));
  if (suspects.length === 0) return;

  const files = await readBuildFiles(language, [leg.repository]);
  const declared = declaredIn(files, DIALECTS[language]);
  for (const { setting, label } of suspects) {
    const parts = language === 'meson' ? label.split(':') : [label];
    const fromSources = LABELS_FROM_SOURCES.test(files.code) && misspelt(label, seen) === undefined;
    if (!fromSources && !parts.every((part) => isAmong(part, declared.text))) {
      throw new UserError(
        `${setting}: no test has the label ${quoted(label)}, and no build file of the project gives it to one.` +
          didYouMean(label, [...seen, ...declared.words]),
      );
    }
    io.log.info(`No test of this leg has the label ${quoted(label)}.`);
  }
}

/** The text in which a label must stand, and the words that are surely in a list of labels. */
function declaredIn(
  { code, folderNames }: BuildFiles,
  dialect: LabelSyntax,
): { text: string; words: string[] } {
  const lists = Array.from(code.matchAll(dialect.declaration), ([, labels = '']) => labels);
  const literal = lists.join('\n');
  const isComputed = lists.some((labels) => dialect.isComputed(labels));
  return {
    text: isComputed ? [code, ...folderNames].join('\n') : literal,
    words: literal.match(/[\w+.-]+/g) ?? [],
  };
}

/** Whether the text has the label as a word, or the start of it before a variable, as in `gpu_${kind}`. */
function isAmong(label: string, text: string): boolean {
  if (new RegExp(String.raw`(?<![\w.-])${literalPattern(label)}(?![\w.-])`).test(text)) return true;
  return Array.from(text.matchAll(/(?<![\w}-])(\w[\w-]*[_-])(?:\$\{|['"]\s*\+|%s|\{\}|@\w+@)/g)).some(
    ([, start = '']) => label.startsWith(start) && isAmong(label.slice(start.length), text),
  );
}
