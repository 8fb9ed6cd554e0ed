/** A Python as Bazel's rules name it: `3.12`, or `3.14-ft` for a free-threaded one. */
export type Python = string;

export const DEFAULT_PATTERN: string = 'requirements_lock_{major}_{minor}.txt';

export function isFreeThreaded(python: Python): boolean {
  return python.endsWith('-ft');
}

export function minorOf(python: string): number {
  return parseInt(python.slice('3.'.length));
}

export function comparePythons(left: Python, right: Python): number {
  return minorOf(left) - minorOf(right) || left.length - right.length;
}

/** Fills in the placeholders. A shell's `${version}` is not one. */
export function withVersion(template: string, python: Python): string {
  const values: Record<string, string> = { version: python, major: '3', minor: String(minorOf(python)) };
  return template.replace(/(?<!\$)\{(version|major|minor)\}/g, (_, name: string) => values[name] ?? '');
}

export function hasVersion(pattern: string): boolean {
  return /\{(version|minor)\}[^/]*$/.test(pattern);
}

/**
 * The names that the Python's lock may have. A new lock gets the first.
 * @limit Python locks: A free-threaded Python is `3.14-ft` or `3.14t`, and its lock has `_ft`, `-ft` or `t` after the
 * version.
 */
export function lockNames(pattern: string, python: Python): string[] {
  const free = pattern.includes('{version}') ? ['-ft', '_ft', 't'] : ['_ft', '-ft', 't'];
  return (isFreeThreaded(python) ? free : ['']).map((suffix) =>
    withVersion(pattern.replace(/^.*\{(version|minor)\}/, `$&${suffix}`), `3.${minorOf(python)}`),
  );
}
