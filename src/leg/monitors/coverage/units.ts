// Finds the compilers' files: notes (.gcno), which list an object's lines, and counts (.gcda), which programs add to.
import { lstatSync, rmSync } from 'node:fs';
import path from 'node:path';
import { entriesOf, isInside, statOf, walk } from '../../../os/files.js';
import type { BuildPlace } from '../../contracts.js';
import { countsFolder } from '../../model/instrumentation.js';
import type { LegSetup } from '../../model/setup.js';

/** One compiled file. It has no counts if no program that holds it ran. */
export interface Unit {
  readonly notes: string;
  readonly counts?: string;
}

export interface Units {
  /** Removes all counts. */
  reset(): void;
  list(): Unit[];
}

/**
 * `startedMs` is when the build began, by the file system's clock.
 * @limit Coverage: A script must compile with `$CC`, and leave the `.gcno` files in the source or the build folder.
 */
export function findUnits(setup: LegSetup, folder: BuildPlace, startedMs: number): Units {
  if (folder.linksInto) return bazelUnits(countsFolder(setup), folder.linksInto);
  const { source, repository, cacheDir } = setup.leg;
  // A cache in the source folder holds other legs' trees.
  const skips = (inner: string): boolean =>
    path.basename(inner) === '.git' || [cacheDir, setup.scratch].includes(inner);
  const top = isInside(source, repository) ? repository : source;
  const all = (ending: string): string[] => [
    ...filesIn(folder.path, ending),
    ...(folder.writesInSource ? filesIn(top, ending, skips) : []),
  ];
  return {
    reset: () => {
      // Counts with no notes beside them are the user's, such as a profile for optimising.
      for (const notes of all('.gcno')) rmSync(withEnding(notes, '.gcda'), { force: true });
    },
    list: () => {
      const units = all('.gcno').map((notes) => {
        const counts = withEnding(notes, '.gcda');
        return { notes, counts: statOf(counts) && counts };
      });
      const isOurs = ({ notes, counts }: Unit): boolean =>
        counts !== undefined || isInside(notes, folder.path) || lstatSync(notes).ctimeMs >= startedMs;
      // An object that make found up to date has old notes, as has one in the folder of another leg's build.
      const inUse = new Set(units.filter(isOurs).map(({ notes }) => path.dirname(notes)));
      return units.filter(
        (unit) =>
          isOurs(unit) || (inUse.has(path.dirname(unit.notes)) && statOf(withEnding(unit.notes, '.o'))),
      );
    },
  };
}

function bazelUnits(prefix: string, outputBase: string): Units {
  const key = (file: string): string => withEnding(file.slice(file.lastIndexOf('/bazel-out/')), '');
  const execroot = path.join(outputBase, 'execroot');
  return {
    reset: () => {
      for (const counts of filesIn(prefix, '.gcda')) rmSync(counts);
    },
    list: () => {
      const counts = new Map(filesIn(prefix, '.gcda').map((file) => [key(file), file]));
      return entriesOf(execroot)
        .flatMap(({ name }) => filesIn(path.join(execroot, name, 'bazel-out'), '.gcno'))
        .map((notes) => ({ notes, counts: counts.get(key(notes)) }));
    },
  };
}

function filesIn(folder: string, ending: string, skips?: (folder: string) => boolean): string[] {
  return [...walk(folder, skips)].filter((file) => file.endsWith(ending) && lstatSync(file).isFile());
}

function withEnding(file: string, ending: string): string {
  return file.slice(0, -'.gcno'.length) + ending;
}
