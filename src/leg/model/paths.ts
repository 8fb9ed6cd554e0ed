import { existsSync } from 'node:fs';
import path from 'node:path';
import { BAZEL_MARKERS } from '../../config/kinds.js';
import { NAME_BYTES } from '../../config/matrix.js';
import type { Io } from '../../io/io.js';
import { absolutePath } from '../../os/paths.js';

export const DEFAULT_OUTPUT_ROOT: string = 'runtime-ci-output';

type Origin = Pick<Io, 'cwd' | 'env'>;

export function resolveOutputDir(given: string | undefined, legName: string, origin: Origin): string {
  return absolutePath(given ?? path.join(DEFAULT_OUTPUT_ROOT, folderNameOf(legName)), origin);
}

/** A leg of the matrix keeps its name. One that is named for its profiles may hold anything. */
export function folderNameOf(legName: string): string {
  const name = legName.replace(/^\.|[^\p{L}\p{M}\p{N}_.+ -]/gu, '_');
  return name.slice(0, new TextEncoder().encodeInto(name, new Uint8Array(NAME_BYTES)).read);
}

export function resolveCacheDir(given: string | undefined, origin: Origin): string {
  return absolutePath(given ?? path.join(origin.env.XDG_CACHE_HOME || '~/.cache', 'runtime-ci'), origin);
}

export function bazelMarkersIn(folder: string): string[] {
  return BAZEL_MARKERS.map((name) => path.join(folder, name)).filter((file) => existsSync(file));
}
