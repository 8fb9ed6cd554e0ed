import { UserError } from '../errors/errors.js';
import { quoted } from '../text/clip.js';

/** This matches what `git check-ref-format --branch` refuses. */
const NOT_A_BRANCH =
  /[^!-~\u{80}-\u{10FFFF}]|[~^:?*[\\]|\.\.|@\{|\/\/|^[-/]|[/.]$|(^|\/)\.|\.lock(\/|$)|^(HEAD|@|)$/u;

/** Checks a branch's name, which may be in the `refs/heads/` form that `github.ref` has. */
export function parseBranch(text: string): string {
  const name = text.replace(/^refs\/heads\//, '');
  if (!NOT_A_BRANCH.test(name)) return name;
  throw new UserError(
    `Git allows no branch named ${quoted(name)}. Leave out spaces, ".." and any of ~ ^ : ? * [ \\, ` +
      'and separate several with commas.',
  );
}
