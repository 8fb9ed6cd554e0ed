// What a build has made in its fixed folder.
import { existsSync, lstatSync } from 'node:fs';
import path from 'node:path';
import { walk } from '../../os/files.js';
import type { BuildOutput, SealedBuild, Sealer } from '../contracts.js';
import { DEFAULT_OUTPUT_ROOT } from '../model/paths.js';
import { SCRATCH_BUILD } from '../model/setup.js';
import type { Steps } from '../steps/steps.js';
import { type SourceCopy, stampOfEntry } from './source-copy.js';

/** The folders of the job's in which a build leaves files: its own, a container's home, and the link to the source. */
export const JOB_OUTPUTS: readonly string[] = [SCRATCH_BUILD, 'home', 'src'];

/** A sealed build, with its files and folders, parents first. */
export interface SealedTree extends SealedBuild {
  /** All that its tests may need. */
  readonly kept: readonly string[];
  /** What only compiling needs. A folder stands for all that it holds. */
  readonly leftOut: readonly string[];
}

export function listOutputs(scratch: string, copy: SourceCopy): string[] {
  const inJob = JOB_OUTPUTS.flatMap((name) => listTree(path.join(scratch, name)));
  const isOurs = (file: string): boolean =>
    path.basename(file) === DEFAULT_OUTPUT_ROOT ||
    (path.basename(file) === '.git' && existsSync(path.join(copy.checkout, path.relative(copy.root, file))));
  const inSource = [...walk(copy.root, isOurs)].filter(
    (file) => !isOurs(file) && copy.stamps.get(file) !== stampOfEntry(file),
  );
  return [...inJob, ...inSource];
}

/** A file, or a folder and all that it holds. Empty if there is no such thing. */
export function listTree(place: string): string[] {
  const stats = lstatSync(place, { throwIfNoEntry: false });
  if (!stats) return [];
  return stats.isDirectory() ? [place, ...walk(place)] : [place];
}

export async function sealTree(
  steps: Steps,
  built: BuildOutput,
  sealer: Sealer,
  copy: SourceCopy,
): Promise<SealedTree> {
  const sealed = await sealer.seal(steps, built, listOutputs(steps.scratch, copy));
  const caches = path.join(steps.scratch, 'home', '.cache');
  const kept: string[] = [];
  const leftOut: string[] = [];
  const dropped = new Set<string>();
  for (const file of listOutputs(steps.scratch, copy)) {
    if (dropped.has(path.dirname(file))) {
      dropped.add(file);
    } else if (sealed.isForBuilding(file) || file === caches || isSpecial(file)) {
      dropped.add(file);
      leftOut.push(file);
    } else {
      kept.push(file);
    }
  }
  return { ...sealed, kept, leftOut };
}

/** Whether it is a socket, a pipe or a device. */
export function isSpecial(file: string): boolean {
  const stats = lstatSync(file);
  return !stats.isFile() && !stats.isDirectory() && !stats.isSymbolicLink();
}
