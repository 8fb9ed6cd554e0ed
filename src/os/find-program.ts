import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';
import type { Environment } from './environment.js';
import { findWindowsProgram } from './portable/windows-programs.js';
import { IS_WINDOWS } from './system.js';

/** The absolute path that `name` runs as, found without starting a process. */
export function findProgram(name: string, env: Environment): string | undefined {
  if (IS_WINDOWS) return findWindowsProgram(name, env.PATH ?? '');
  const folders = name.includes('/') ? [''] : (env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.resolve(folder, name)).find(isExecutable);
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
