// Finds the repository's file that a compiler means. It may name it from any folder, or name a copy of it.
import { readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { isInside, statOf, walk } from '../../os/files.js';
import { relativeName } from '../../os/paths.js';
import type { PrintedPlace } from './warning-scanner.js';

const SOURCE_BYTES = 32 * 2 ** 20;
const MAX_FILES_HELD = 32;
/** GCC and clang put this before the line that they quote. */
const LINE_NUMBER = /^\d+ *\|/;

export class WarningFiles {
  private readonly found: Map<string, string | undefined> = new Map();
  private readonly lines: Map<string, string[]> = new Map();
  private byName: Map<string, string[]> | undefined;

  /** No file in one of `ownFolders` is the repository's, wherever those are. */
  constructor(
    private readonly repository: string,
    private readonly ownFolders: readonly string[],
  ) {}

  /**
   * Gives the path from the repository's root. A relative name is looked for in each of `folders`. The line that the
   * compiler quoted decides between namesakes, and finds the original of a copy, as in a sandbox or a source package.
   */
  resolve(place: PrintedPlace, folders: readonly string[]): string | undefined {
    const { name, line, quote } = place;
    const direct = folders.flatMap((folder) => this.inRepository(path.resolve(folder, name)) ?? []);
    const quoted = squeezed(quote?.replace(LINE_NUMBER, '') ?? '');
    const isQuoted = (file: string): boolean =>
      quoted !== '' && squeezed(this.linesOf(file)[line - 1] ?? '') === quoted;
    return direct.find(isQuoted) ?? this.findElsewhere(place, isQuoted, direct[0]);
  }

  private findElsewhere(
    { name, quote = '' }: PrintedPlace,
    isQuoted: (file: string) => boolean,
    direct: string | undefined,
  ): string | undefined {
    if (direct && path.isAbsolute(name)) return direct;
    const ranked = this.namesakesOf(name);
    const ending = `/${path.posix.normalize(name).replace(/^(\.\.\/)+/, '')}`;
    // MSVC quotes nothing, and then a name that fits just one file must do.
    const goesByName = !path.isAbsolute(name) && !LINE_NUMBER.test(quote);
    const [only, other] = !goesByName ? [] : ranked.filter((file) => `/${file}`.endsWith(ending));
    // CMake, Meson and Autoconf make `config.h` from `config.h.in`, line by line.
    const candidates = [...ranked, ...this.namesakesOf(`${name}.in`)];
    return candidates.find(isQuoted) ?? direct ?? (other === undefined ? only : undefined);
  }

  private inRepository(candidate: string): string | undefined {
    if (!this.found.has(candidate)) {
      const file = statOf(candidate)?.isFile() ? realpathSync(candidate) : undefined;
      const isOurs = file && isInside(file, this.repository) && !this.isOwn(file);
      this.found.set(candidate, isOurs ? relativeName(this.repository, file) : undefined);
    }
    return this.found.get(candidate);
  }

  private isOwn(place: string): boolean {
    return this.ownFolders.some((folder) => isInside(place, folder) && !isInside(this.repository, folder));
  }

  /** Those whose path ends most like `name` come first. */
  private namesakesOf(name: string): string[] {
    if (!this.byName) {
      this.byName = new Map();
      const skips = (folder: string): boolean => path.basename(folder) === '.git' || this.isOwn(folder);
      for (const file of walk(this.repository, skips)) {
        const namesakes = this.byName.get(path.basename(file)) ?? [];
        namesakes.push(relativeName(this.repository, file));
        this.byName.set(path.basename(file), namesakes);
      }
    }
    return (this.byName.get(path.basename(name)) ?? []).toSorted(
      (left, right) => sharedEnd(right, name) - sharedEnd(left, name),
    );
  }

  private linesOf(file: string): string[] {
    const known = this.lines.get(file);
    if (known) return known;
    if (this.lines.size >= MAX_FILES_HELD) this.lines.clear();
    const lines = readSource(path.join(this.repository, file)).split('\n');
    this.lines.set(file, lines);
    return lines;
  }
}

/** A build may remove or lock a file at any moment, and a warning must never stop a leg. */
function readSource(file: string): string {
  const stats = statOf(file);
  try {
    return stats?.isFile() && stats.size <= SOURCE_BYTES ? readFileSync(file, 'utf8') : '';
  } catch {
    return '';
  }
}

/** Compilers expand tabs. */
function squeezed(text: string): string {
  return text.replace(/\s+/g, '');
}

/** How many names at the end two paths have in common. */
function sharedEnd(left: string, right: string): number {
  const others = right.split('/').reverse();
  const names = left.split('/').reverse();
  const differing = names.findIndex((name, at) => name !== others[at]);
  return differing < 0 ? names.length : differing;
}
