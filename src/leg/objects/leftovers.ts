// make goes by times and not by flags, so it takes up what a build by hand left in the source folder.
import path from 'node:path';
import { readDynamic } from '../model/elf.js';
import type { Binary } from './binary.js';

/**
 * Those of the `older` binaries that the build went on to use, as far as the `written` ones show: objects whose
 * sources are in a new program or library and were not compiled anew, libraries that a new file needs, and programs
 * that lie among the new files.
 */
export function findUsedLeftovers(older: readonly Binary[], written: readonly Binary[]): Binary[] {
  if (older.length === 0) return [];
  const namesIn = (binaries: readonly Binary[]): Set<string> =>
    new Set(binaries.flatMap((binary) => binary.readSources().map(({ name }) => name)));
  const linked = written.filter(({ kind }) => kind === 'program' || kind === 'library');
  const linkedSources = namesIn(linked);
  // An archive that was written anew may have taken in an old object.
  const compiled = namesIn(written.filter(({ kind, member }) => kind === 'object' && member === undefined));
  const stemOf = (file: string): string => path.basename(file).replace(/\.so(\..*)?$/, '');
  const needed = new Set(linked.flatMap(({ range }) => readDynamic(range.file)?.needed.map(stemOf) ?? []));
  const rebuilt = new Set(linked.map(({ range }) => stemOf(range.file)));
  const folders = new Set(written.map(({ range }) => path.dirname(range.file)));
  return older.filter((binary) => {
    const { file } = binary.range;
    if (binary.kind === 'program') return folders.has(path.dirname(file));
    if (binary.kind === 'library') return needed.has(stemOf(file)) && !rebuilt.has(stemOf(file));
    return binary.readSources().some(({ name }) => linkedSources.has(name) && !compiled.has(name));
  });
}
