import { existsSync } from 'node:fs';
import path from 'node:path';
import { BAZEL_MARKERS } from '../../config/kinds.js';
import { NAME_BYTES } from '../../config/matrix.js';
import type { Io } from '../../io/io.js';
import { absolutePath } from '../../os/paths.js';
import { IS_WINDOWS } from '../../os/system.js';

export const DEFAULT_OUTPUT_ROOT: string = 'runtime-ci-output';

/** The names of devices, and a dot or a space at the end. */
const REFUSED_BY_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)|[. ]$/gi;

type Origin = Pick<Io, 'cwd' | 'env'>;

export function resolveOutputDir(given: string | undefined, legName: string, origin: Origin): string {
  return absolutePath(given ?? path.join(DEFAULT_OUTPUT_ROOT, folderNameOf(legName)), origin);
}

/** A leg of the matrix keeps its name. One that is named for its profiles may hold anything. */
export function folderNameOf(legName: string): string {
  const plain = legName.replace(/^\.|[^\p{L}\p{M}\p{N}_.+ -]/gu, '_');
  const name = IS_WINDOWS ? plain.replace(REFUSED_BY_WINDOWS, '$&_') : plain;
  return name.slice(0, new TextEncoder().encodeInto(name, new Uint8Array(NAME_BYTES)).read);
}

export function resolveCacheDir(given: string | undefined, origin: Origin): string {
  return absolutePath(given ?? path.join(origin.env.XDG_CACHE_HOME || '~/.cache', 'runtime-ci'), origin);
}

export function bazelMarkersIn(folder: string): string[] {
  return BAZEL_MARKERS.map((name) => path.join(folder, name)).filter((file) => existsSync(file));
}
