// Which of the runner's files a board gets, and what they are called in its mirror.
import path from 'node:path';
import { isInside } from '../../../../os/files.js';

export interface Layout {
  /** The folders that tests on the board find at the runner's own paths, by their names in the mirror. None holds another. */
  readonly places: ReadonlyMap<string, string>;
  /** What is copied of them, with the folders above. */
  readonly trees: readonly string[];
  /** What is left out below a tree. */
  readonly omitted: ReadonlySet<string>;
  /** Outside these, a file that is older than the leg is the user's, and the board may not change it. */
  readonly buildFolders: readonly string[];
  readonly startedMs: number;
}

const anyOf = (...endings: string[]): RegExp => new RegExp(`(${endings.join('|')})$`);

/** Credentials, and the compiler's leftovers. */
const UNNEEDED = anyOf(
  String.raw`/\.git`,
  String.raw`/gha-creds-\w+\.json`,
  String.raw`/\.ninja_(deps|log)`,
  String.raw`(/CMakeFiles/[^/]+\.dir|\.p)/.+\.o(\.d)?`,
  String.raw`/bazel-out/.+/_objs`,
);
/** What test tools write as they go. */
const LOGS = anyOf(
  String.raw`/Testing/Temporary/LastTest[^/]*`,
  String.raw`/meson-logs`,
  String.raw`/bazel-out/(_tmp|[^/]+/testlogs/.+/test\.log)`,
);

export function omits({ omitted }: Layout, file: string): boolean {
  return omitted.has(file) || LOGS.test(file);
}

/** Holds only for what is there before the tests, which may well make a repository or an object of their own. */
export function isUnneeded(file: string): boolean {
  return UNNEEDED.test(file);
}

/** Those of `named` that lie in no other. */
export function outermost(named: readonly (readonly [name: string, place: string])[]): Map<string, string> {
  return new Map(
    named.filter(([, place], at) =>
      named.every(([, other], otherAt) => (other === place ? otherAt >= at : !isInside(place, other))),
    ),
  );
}

export function nameInMirror({ places }: Layout, file: string): string | undefined {
  for (const [name, place] of places) if (isInside(file, place)) return name + file.slice(place.length);
  return undefined;
}

/** Undefined for a name that belongs to no place, or would lead out of it. */
export function pathOnRunner({ places }: Layout, name: string): string | undefined {
  const [first = '', ...rest] = name.split('/');
  const place = places.get(first);
  return place && rest.every((part) => !/^\.{0,2}$/.test(part)) ? path.join(place, ...rest) : undefined;
}
