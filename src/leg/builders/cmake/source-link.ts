// ccache hashes the paths on a compiler's command line. For those to be the same on every machine, CMake is
// given the repository through a link beside the build folder, and ccache makes them relative: ../src/lib/a.c.
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { isInside } from '../../../os/files.js';
import type { Leg } from '../../model/leg.js';

/** Short, since ccache takes a file's real path instead when that is shorter. */
const LINK = 'src';

/**
 * @limit Caches: With a shared cache, CMake sees the repository through a link. `__FILE__` is then relative to the
 * build folder, a `../` out of the repository finds nothing, and a definition with an absolute path misses.
 * @limit Caches: A script hits a shared cache only when it builds inside the repository. Bazel needs
 * `--incompatible_strict_action_env` if the machines' `PATH`s differ.
 */
export function linksSource({ sharing, source, repository }: Leg): boolean {
  return sharing.cache !== undefined && isInside(source, repository);
}

/** The leg with its paths as the build in `buildFolder` sees them. */
export function seenFrom(leg: Leg, buildFolder: string): Leg {
  if (!linksSource(leg)) return leg;
  const linked = (place: string): string =>
    isInside(place, leg.repository)
      ? path.join(buildFolder, '..', LINK, path.relative(leg.repository, place))
      : place;
  const { repository, source, outputDir, cacheDir } = leg;
  return {
    ...leg,
    repository: linked(repository),
    source: linked(source),
    outputDir: linked(outputDir),
    cacheDir: cacheDir && linked(cacheDir),
  };
}

export function linkSource(leg: Leg, buildFolder: string): void {
  if (!linksSource(leg)) return;
  const link = seenFrom(leg, buildFolder).repository;
  mkdirSync(path.dirname(link), { recursive: true });
  rmSync(link, { force: true });
  symlinkSync(leg.repository, link);
}
