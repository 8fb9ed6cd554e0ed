// What an archive's headers include, going by their text alone.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { statOf, walk } from '../../os/files.js';
import { HEADER_FILE } from '../model/packaging.js';

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)/gm;

/** The names that each header includes. */
export type Includes = ReadonlyMap<string, readonly string[]>;

export function headersIn(root: string): string[] {
  const isHeader = (file: string): boolean =>
    HEADER_FILE.test(file) || path.relative(root, file).startsWith('include/');
  return [...walk(root)].filter((file) => isHeader(file) && statOf(file)?.isFile()).sort();
}

export function readIncludes(headers: readonly string[]): Includes {
  const namesIn = (file: string): string[] =>
    Array.from(readFileSync(file, 'latin1').matchAll(INCLUDE), ([, name = '']) => name);
  return new Map(headers.map((file) => [file, namesIn(file)]));
}

/** The headers from which all others are reached, those nearest the top first. */
export function entryHeaders(includes: Includes): string[] {
  const byName = new Map<string, string[]>();
  for (const [file, names] of includes) {
    const own = path.basename(file);
    const others = names.map((name) => path.basename(name)).filter((name) => name !== own);
    byName.set(own, (byName.get(own) ?? []).concat(others));
  }
  const depth = (file: string): number => file.split('/').length;
  const candidates = [...includes.keys()]
    .filter((file) => /\.(h|hh|hpp|hxx)$/.test(file))
    .sort((left, right) => depth(left) - depth(right));
  const included = new Set([...byName.values()].flat());
  const entries = candidates.filter((file) => !included.has(path.basename(file)));
  const reached = new Set<string>();
  const reachFrom = (file: string): void => {
    const queue = [path.basename(file)];
    for (const name of queue) {
      if (!reached.has(name)) queue.push(...(byName.get(name) ?? []));
      reached.add(name);
    }
  };
  entries.forEach(reachFrom);
  // What is left are headers that include each other.
  for (const file of candidates) {
    if (reached.has(path.basename(file))) continue;
    entries.push(file);
    reachFrom(file);
  }
  return entries;
}

/** Tells whether an included name is one of the files, or is made from one of them as a template. */
export function finderAmong(files: Iterable<string>): (included: string) => boolean {
  const endings = new Set<string>();
  for (const file of files) {
    const parts = file.replace(/\.(in|cmake|cmakein)$/, '').split('/');
    for (const at of parts.keys()) endings.add(parts.slice(at).join('/'));
  }
  return (included) => endings.has(path.normalize(included).replace(/^(\.\.\/)+/, ''));
}

/** The words of the rule for make that a compiler's `-M` prints. */
export function prerequisitesIn(rule: string): string[] {
  return (rule.match(/(?:\\ |\S)+/g) ?? []).map((word) => path.normalize(word.replaceAll('\\ ', ' ')));
}

export function isHidden(folder: string): boolean {
  return path.basename(folder).startsWith('.');
}
