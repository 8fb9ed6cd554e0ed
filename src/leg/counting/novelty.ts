// Tells a benchmark that a change adds from one that the base has too.
import path from 'node:path';
import { legsOf } from '../../config/matrix.js';
import { findProjectFile, type Project, PROJECT_FILES, readProject } from '../../config/project-file.js';
import { UserError } from '../../errors/errors.js';
import { isInside, statOf } from '../../os/files.js';
import { unsharded } from '../../result/series.js';
import type { BenchmarkPlan } from '../model/benchmarks.js';

/**
 * Reads the configuration of the base that is checked out in `root`. No benchmark is new where that cannot be told, as
 * with a file from outside the repository.
 */
export async function readNovelty(
  { configFile, checkout }: Pick<BenchmarkPlan, 'configFile' | 'checkout'>,
  leg: string | undefined,
  root: string,
): Promise<(benchmark: string) => boolean> {
  if (!configFile || !isInside(configFile, checkout)) return () => false;
  const same = path.join(root, path.relative(checkout, configFile));
  try {
    const file = PROJECT_FILES.includes(path.basename(same)) ? findProjectFile(path.dirname(same)) : same;
    const known = namesIn(file && statOf(file) ? await readProject(file, root) : {}, leg);
    return (benchmark) => !known.has(benchmark.toLowerCase());
  } catch (error) {
    if (error instanceof UserError) return () => false;
    throw error;
  }
}

/** A leg that the project lacks has no benchmarks. Any profile may have been added to one that it has. */
function namesIn(
  { matrix = [], defaults = {}, profiles = {} }: Project,
  leg: string | undefined,
): Set<string> {
  const own = matrix.flatMap(legsOf).find(({ name }) => unsharded(name).toLowerCase() === leg?.toLowerCase());
  const layers = leg !== undefined && !own ? [] : [defaults, ...Object.values(profiles), own?.settings ?? {}];
  return new Set(layers.flatMap(({ benchmarks = [] }) => benchmarks.map(({ name }) => name.toLowerCase())));
}
