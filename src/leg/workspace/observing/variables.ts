// No call to the kernel shows that a variable was read. So every variable counts, except those that differ in each
// job: one of these counts only if a file that the step read holds its name.
import type { Environment } from '../../../os/environment.js';
import { secretsIn } from '../../../os/secret-variables.js';
import { digest } from '../../../text/digest.js';

/**
 * @limit Caches: A variable that differs in every job, such as `GITHUB_SHA`, `HOME` or a token, counts only if a file
 * that the build read holds its name.
 */
const PER_JOB =
  /^((GITHUB|RUNNER|ACTIONS|INPUT|STATE|RUNTIME_CI|SSH|XDG|TERM|TMUX|SYSTEMD|MEMORY_PRESSURE|VSCODE|DBUS|npm)(_.*)?|HOME|TMPDIR|PWD|OLDPWD|SHLVL|_|COLUMNS|LINES|INVOCATION_ID|JOURNAL_STREAM|WINDOWID|HOSTNAME)$/;
/** The names that a project might read, and CMake's one way to learn a size without reading the file. */
const NAMES =
  /\b(?:(?:GITHUB|RUNNER|ACTIONS|RUNTIME_CI|SSH|XDG)_\w+|HOME|TMPDIR|TERM|HOSTNAME|\w*(?:TOKEN|SECRET|PASSWORD|KEY)\w*)\b|~\/|\bfile ?\(\s*SIZE\b/g;

export const SIZE_QUERY: string = 'file(SIZE';

/** A digest of each variable that counts, by name. */
export type VariableStates = Readonly<Record<string, string>>;

/** The names of per-job and secret variables in `text`. */
export function mentionsIn(text: string): string[] {
  return [...new Set(text.match(NAMES))].map((name) =>
    name.includes('(') ? SIZE_QUERY : name.replace('~/', 'HOME'),
  );
}

export function variableStates(env: Environment, mentioned: readonly string[]): VariableStates {
  const names = new Set(mentioned);
  const counts = ([name, value]: [string, string | undefined]): boolean =>
    names.has(name) ||
    !(PER_JOB.test(name) || (mentionsIn(name).length > 0 && secretsIn({ [name]: value }).length > 0));
  return Object.fromEntries(
    Object.entries(env)
      .filter(counts)
      .map(([name, value]) => [name, digest([value])]),
  );
}

/** Such as `$CFLAGS`. */
export function changedVariable(before: VariableStates, now: VariableStates): string | undefined {
  const name = Object.keys({ ...before, ...now }).find((each) => before[each] !== now[each]);
  return name && `$${name}`;
}
