import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { readText } from '../text/read-text.js';
import { isSetting, type LockPart, partsOf } from './lock-file.js';
import { MAX_LOCK_BYTES } from './request.js';

/** Each file's parts, by its real path. A project's own file, such as pyproject.toml, has none. */
export type Inputs = ReadonlyMap<string, readonly LockPart[]>;

export function isProjectFile(file: string): boolean {
  return /\.(toml|py|cfg)$/.test(file);
}

export function realPath(file: string): string {
  return existsSync(file) ? realpathSync(file) : file;
}

export function isInside(root: string, file: string): boolean {
  return realPath(file).startsWith(root + path.sep);
}

/** Reads the files and all that they include. One that is missing is left for uv to report. */
export async function readInputs(files: readonly string[]): Promise<Inputs> {
  const inputs = new Map<string, LockPart[]>();
  const queue = [...files];
  for (const file of queue) {
    if (!existsSync(file) || inputs.has(realPath(file))) continue;
    const parts = isProjectFile(file) ? [] : partsOf(await readText(file, MAX_LOCK_BYTES));
    inputs.set(realPath(file), parts);
    for (const { option, value } of parts.filter(isSetting)) {
      if (['--requirement', '--constraint'].includes(option))
        queue.push(path.resolve(path.dirname(file), value));
    }
  }
  return inputs;
}

/** The folder and those above it, up to `root`. */
export function foldersUpTo(root: string, folder: string): string[] {
  return isInside(root, folder) ? [folder, ...foldersUpTo(root, path.dirname(folder))] : [root];
}
