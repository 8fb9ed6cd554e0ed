import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

export interface CmakeCacheEntry {
  readonly name: string;
  readonly type: string;
  readonly value: string;
}

/** What a configured folder's CMakeCache.txt holds. */
export function cacheEntries(folder: string): CmakeCacheEntry[] {
  const file = path.join(folder, 'CMakeCache.txt');
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  return Array.from(
    text.matchAll(/^(?!#|\/\/)([^:\n]+):(\w+)=(.*)$/gm),
    ([, name = '', type = '', value = '']) => ({
      name,
      type,
      value,
    }),
  );
}

export function cachedVariable(folder: string, variable: string): string | undefined {
  return cacheEntries(folder).find(({ name }) => name === variable)?.value;
}
