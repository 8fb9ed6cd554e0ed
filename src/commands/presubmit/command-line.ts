// A linter runs with no shell, so a second command would become arguments of the first, which may then pass.
import type { Check } from '../../config/presubmit.js';
import { UserError } from '../../errors/errors.js';
import { quoted } from '../../text/clip.js';
import { splitWords } from '../../text/split.js';

const QUOTED_OR_ESCAPED = /\\.|\$'(?:\\.|[^'\\])*'|'[^']*'|"(?:\\.|[^"\\])*"/gs;
/** In `--exclude=a|b` the bar is part of the value. */
const OPTION_WITH_VALUE = /(?<!\S)-[\w-]+=[^\s|;&`$]+(?:[|;][^\s|;&`$]+)*/g;
/** In `black>=24` the angle bracket is part of a version. */
const OPERATOR = /(?<!\S)\d?[<>]+|&&?|\|\|?|;|`|\$\(/;
const ADVICE =
  `Give each command a check of its own, or write: sh -c 'first && second "$@"' sh. ` +
  'Quote a character that is part of an argument, and end a line that continues with a backslash.';

/**
 * Returns the linter and its arguments. A mistake refuses only this check, so that the rest of the file stays usable.
 * @limit Presubmit: `run` is one command, in the repository's root. For two, write two checks or `sh -c 'first &&
 * second "$@"' sh`.
 */
export function parseCommand({ run }: Check): readonly string[] {
  const fault = typeof run === 'string' ? faultInText(run) : run.find(isOperator);
  if (fault) {
    const what = fault === '\n' ? 'a second command line' : quoted(fault);
    throw new UserError(`Its \`run\` has ${what}, but is one command with no shell. ${ADVICE}`);
  }
  return typeof run === 'string' ? splitWords(run) : run;
}

function isOperator(word: string): boolean {
  return OPERATOR.exec(word)?.[0] === word;
}

/** The first unquoted operator, or a line end that no option follows. */
function faultInText(text: string): string | undefined {
  const bare = text
    .replace(/\\\r?\n/g, '')
    .replace(QUOTED_OR_ESCAPED, (part) => (/^['"]-/.test(part) ? '-' : '_'))
    .trim();
  const operator = OPERATOR.exec(bare.replace(OPTION_WITH_VALUE, '-'))?.[0];
  return operator ?? (/[\r\n][ \t]*[^\s-]/.test(bare) ? '\n' : undefined);
}
