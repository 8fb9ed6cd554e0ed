// Tests use the board's own libraries where those will do, and the toolchain's where they are missing or too old.
import { chmodSync, copyFileSync, mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../../../errors/errors.js';
import { isInside, statOf } from '../../../../os/files.js';
import { targetCompiler } from '../../../model/compilers.js';
import { type Dynamic, readDynamic } from '../../../model/elf.js';
import type { Steps } from '../../../steps/steps.js';
import type { Connection } from '../agent/connection.js';
import { KIND } from '../agent/frames.js';
import { runScript } from '../agent/script.js';
import type { Mirror } from '../mirror/mirror.js';
import { findLackingFiles } from './load-failures.js';
import { askLoader } from './loader.js';

export interface Toolchain {
  /** That of the target's programs. */
  readonly abi: string;
  readonly folders: readonly string[];
}

/** The parts of glibc, which work only with each other and with their own loader. */
const GLIBC = [
  'c.so.6',
  'm.so.6',
  'mvec.so.1',
  'pthread.so.0',
  'dl.so.2',
  'rt.so.1',
  'util.so.1',
  'resolv.so.2',
]
  .concat('anl.so.1', 'nss_files.so.2', 'nss_dns.so.2')
  .map((name) => `lib${name}`);
const SYSTEM_FOLDER = /^\/(usr\/)?lib(32|64)?(\/[\w]+-linux-\w+)?\/?$/;
/** Prints where the loader would have to be, without links on the way, unless it is there. */
const UNLESS_PRESENT =
  'test -e "$1" || { cd -P "${1%/*}" 2>/dev/null && echo "$PWD/${1##*/}" || echo "$1"; }';

/**
 * @limit Boards: A library that the board lacks, or has too old, comes from the leg's toolchain. One that only
 * `dlopen` names must be on the board or in `board.copy`.
 * @limit Boards: A program that cannot load goes unseen if another program on the board starts it, and passes on
 * neither the message of glibc's loader nor the exit code 127.
 */
export class Libraries {
  /** Holds the libraries that were supplied. The board's mirror keeps those of earlier legs there too. */
  readonly copies: string;
  /** The names of those that this leg uses. */
  readonly supplied: Set<string> = new Set();
  private readonly inUse: string;
  private readonly unchecked: Map<string, Dynamic> = new Map();
  private readonly loadable: Set<string> = new Set();
  private loader: string | undefined;

  /** `folder` is one that the mirror holds. */
  constructor(
    private readonly connection: Connection,
    private readonly mirror: Mirror,
    private readonly toolchain: Toolchain,
    folder: string,
  ) {
    this.copies = path.join(folder, 'copies');
    this.inUse = path.join(folder, 'in-use');
    for (const each of [this.copies, this.inUse]) mkdirSync(each, { recursive: true });
  }

  /** A test's LD_LIBRARY_PATH, with what was supplied after its own. */
  libraryPath(own: string = ''): string {
    return [own, this.supplied.size > 0 && this.inUse].filter(Boolean).join(':');
  }

  /** For a board that has no loader for the programs, as for armhf on a 64-bit system: where ours must appear. */
  async supplyLoader(): Promise<{ place: string; copy: string } | undefined> {
    this.noteArrivals();
    const { loader } = this;
    const place = loader && (await runScript(this.connection, UNLESS_PRESENT, [loader])).trim();
    const copy = place && this.supply(path.basename(loader));
    if (!copy) return undefined;
    for (const name of GLIBC) this.supply(name);
    await this.mirror.push();
    return { place, copy };
  }

  /** Covers all new files, and not only a test's own program, since that may start or load any other. */
  async supplyForArrivals(): Promise<void> {
    this.noteArrivals();
    const { loader, unchecked } = this;
    if (!loader || unchecked.size === 0) return;
    this.loadable.clear();
    const ownNames = new Set([...this.mirror.files()].map((file) => path.basename(file)));
    const searched = [...new Set([...unchecked.values()].flatMap((each) => each.searched))];
    // A library that a program was linked to by its folder is not the same as one of that name on the board.
    const chosen = searched.filter((folder) => !SYSTEM_FOLDER.test(folder) && !this.mirror.has(folder));
    for (const name of new Set([...unchecked.values()].flatMap(({ needed }) => needed)))
      if (!ownNames.has(name) && !GLIBC.includes(name)) this.supply(name, chosen);
    await this.mirror.push();

    const folders = [...searched, ...this.toolchain.folders];
    for (let before = -1; before < this.supplied.size;) {
      before = this.supplied.size;
      const question = { loader, libraryPath: this.libraryPath(), folder: '/' };
      const { missing, outdated } = await askLoader(this.connection, question, [...unchecked.keys()]);
      for (const name of missing) if (!ownNames.has(name)) this.supply(name, folders);
      const places = outdated.flatMap((file) =>
        GLIBC.includes(path.basename(file))
          ? [loader, ...GLIBC.map((name) => path.join(path.dirname(file), name))]
          : file,
      );
      const covers = [...new Set(places)].flatMap((place) => {
        const copy = !ownNames.has(path.basename(place)) && this.supply(path.basename(place), folders);
        return copy ? [[place, copy]] : [];
      });
      if (before < this.supplied.size) await this.mirror.push();
      await Promise.all(covers.map((cover) => this.connection.request(KIND.cover, cover)));
    }
    unchecked.clear();
  }

  /** The loader's failure is an exit code like any other, on which a test that expects failure would pass. */
  async checkLoadable(program: string, folder: string, libraryPath: string): Promise<void> {
    const key = JSON.stringify([program, libraryPath, /(^|:)[^/]/.test(libraryPath) && folder]);
    const loader = this.loadable.has(key) ? undefined : readDynamic(program)?.loader;
    if (!loader) return;
    const { complaints } = await askLoader(this.connection, { loader, libraryPath, folder }, [program]);
    if (complaints.length > 0) {
      throw new UserError(
        `The board cannot load ${program}, and the toolchain does not have what it lacks:\n${complaints.slice(0, 5).join('\n')}`,
      );
    }
    this.loadable.add(key);
  }

  /** What some program in the mirror needs, and neither the board nor the toolchain has. */
  findLacking(): Promise<string[]> {
    return findLackingFiles(this.connection, {
      files: [...this.mirror.files()].filter((file) => !isInside(file, this.copies)),
      abi: this.toolchain.abi,
      libraryPath: this.libraryPath(),
    });
  }

  private noteArrivals(): void {
    for (const file of this.mirror.takeArrivals()) {
      const mayBeCode = /\.so(\.|$)/.test(file) || (statOf(file)?.mode ?? 0) & 0o100;
      const dynamic = mayBeCode && !isInside(file, this.copies) ? readDynamic(file) : undefined;
      if (dynamic?.abi !== this.toolchain.abi || dynamic.needed.length === 0) continue;
      this.unchecked.set(file, dynamic);
      if (dynamic.loader && !this.mirror.has(dynamic.loader)) this.loader ??= dynamic.loader;
    }
  }

  /** Returns the copy's path, if it made one. */
  private supply(name: string, folders: readonly string[] = this.toolchain.folders): string | undefined {
    const source = this.supplied.has(name) ? undefined : findIn(folders, name, this.toolchain.abi);
    if (!source) return undefined;
    const copy = path.join(this.copies, name);
    copyFileSync(source, copy);
    chmodSync(copy, 0o755);
    symlinkSync(copy, path.join(this.inUse, name));
    this.supplied.add(name);
    return copy;
  }
}

// Finds on the runner a library of the target's that is no part of the project.

/** A driver's library must match the board's own kernel. */
const DRIVERS = /^lib(cuda\.|nvidia)/;

export function findIn(folders: readonly string[], name: string, abi: string): string | undefined {
  if (DRIVERS.test(name) || name.includes('/')) return undefined;
  const candidates = folders
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, name));
  return candidates.find((file) => statOf(file)?.isFile() && readDynamic(file)?.abi === abi);
}

/** Where the leg's compiler finds libraries, which is where the programs were linked. */
export async function toolchainFolders(steps: Steps): Promise<string[]> {
  const { env, inherited, target } = steps.leg;
  const command = [...targetCompiler(steps.leg), '-print-search-dirs'];
  const [, listed = ''] = /^libraries: =?(.*)$/m.exec((await steps.probe(command)).stdout) ?? [];
  const triple = target.crossTriple;
  return [
    ...(env.LD_LIBRARY_PATH ?? inherited.LD_LIBRARY_PATH ?? '').split(':'),
    ...listed.split(':'),
    ...(triple ? [`/usr/${triple}/lib`, `/usr/lib/${triple}`] : ['/usr/local/lib']),
  ];
}
