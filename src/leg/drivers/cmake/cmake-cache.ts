import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** The value of a variable in a configured folder's CMakeCache.txt. */
export function cachedVariable(folder: string, variable: string): string | undefined {
  const file = path.join(folder, 'CMakeCache.txt');
  return existsSync(file)
    ? new RegExp(`^${variable}:\\w+=(.*)$`, 'm').exec(readFileSync(file, 'utf8'))?.[1]
    : undefined;
}
