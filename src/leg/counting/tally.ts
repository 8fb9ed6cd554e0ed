// Adds up what a counter saw, by function, and finds the lines of the project's.
import { realpathSync } from 'node:fs';
import path from 'node:path';
import { isInside, statOf } from '../../os/files.js';
import type { BuildPlace } from '../contracts.js';
import { readElf } from '../model/elf.js';
import type { Leg } from '../model/leg.js';
import type { Steps } from '../steps/steps.js';
import type { Tool } from '../steps/tools.js';
import type { Counter, Profile } from './counter.js';
import { functionAt, type FunctionSymbol, parseSymbols } from './symbols.js';

export interface FunctionCount {
  /** Its own, without those of the functions that it calls. */
  instructions: number;
  /** Set for a function of the project's. */
  readonly start?: { readonly binary: string; readonly address: number };
  /** From the repository's root. */
  file?: string;
  line?: number;
}

/** One run of a benchmark. */
export interface Tally {
  readonly instructions: number;
  readonly functions: ReadonlyMap<string, FunctionCount>;
  /** The project's files in which code ran, and the others. */
  readonly binaries: ReadonlySet<string>;
  readonly libraries: ReadonlySet<string>;
}

/** musl's loader is its C library too. */
const LOADER = /^ld(64|-(?!musl)[\w.-]+)?\.so/;
/** The one function of the loader's that running code calls for its own work. */
const THREAD_STORAGE = /^_+tls_get_(addr|offset)/;
/** Bazel has compilers call their folder this, so that it is the same in every sandbox. */
const BAZEL_ROOT = '/proc/self/cwd/';
const LOCATED_FUNCTIONS = 200;

export function symbolTools({ target: { toolPrefix, crossTriple } }: Leg): Tool[] {
  const apt = crossTriple ? `binutils-${crossTriple.replace('_', '-')}` : 'binutils';
  return ['nm', 'addr2line'].map((name) => ({ program: toolPrefix + name, apt }));
}

/** Reads the binaries of one build, which must stay in place meanwhile. */
export class Tallier {
  private readonly symbols = new Map<string, FunctionSymbol[]>();
  private readonly projectFolders: readonly string[];

  constructor(
    private readonly steps: Steps,
    private readonly built: BuildPlace,
    private readonly places: Counter['places'],
  ) {
    this.projectFolders = [built.path, built.linksInto ?? [], steps.leg.repository, steps.leg.source]
      .flat()
      .map((each) => realpathSync(each));
  }

  /**
   * Only programs that ran some of the project's code count, so a shell and its tools do not.
   * @limit Benchmarks: The dynamic loader's work is not counted, since it depends on paths and on the machine's list of
   * libraries. Nor is a program that runs none of the project's code, such as `sh` or `gzip`.
   */
  async tally(profiles: readonly Profile[]): Promise<Tally> {
    const functions = new Map<string, FunctionCount>();
    const binaries = new Set<string>();
    const libraries = new Set<string>();
    const counted = profiles.filter((profile) => [...profile.keys()].some((file) => this.isOwn(file)));
    for (const [file, places] of counted.flatMap((profile) => [...profile])) {
      const isOwn = this.isOwn(file);
      if (file) (isOwn ? binaries : libraries).add(file);
      const isLoader = !isOwn && LOADER.test(path.basename(file));
      const symbols = await this.symbolsOf(file);
      const addressOf = this.addressing(file);
      for (const [place, instructions] of places) {
        const symbol = functionAt(symbols, addressOf(place));
        if (isLoader && !THREAD_STORAGE.test(symbol?.name ?? '')) continue;
        const name = symbol?.name ?? `(unnamed code${file && ` in ${path.basename(file)}`})`;
        const start = symbol && isOwn ? { binary: file, address: symbol.address } : undefined;
        const count = functions.get(name) ?? { instructions: 0, start };
        count.instructions += instructions;
        functions.set(name, count);
      }
    }
    const instructions = [...functions.values()].reduce((sum, count) => sum + count.instructions, 0);
    return { instructions, functions, binaries, libraries };
  }

  /**
   * Gives the busiest of the project's functions their file and line.
   * @limit Benchmarks: Without `-g` or the leg's `-g1`, as in a leg that makes packages, a function that grew has a
   * line only if the tracked source defines its name just once. An inlined function counts as its caller, and a stripped one has no name.
   */
  async locate({ functions, binaries }: Tally): Promise<void> {
    const busiest = [...functions.values()]
      .filter(({ start }) => start)
      .sort((one, other) => other.instructions - one.instructions)
      .slice(0, LOCATED_FUNCTIONS);
    for (const binary of binaries) {
      const counts = busiest.filter(({ start }) => start?.binary === binary);
      if (counts.length === 0) continue;
      const addresses = counts.map(({ start }) => `0x${start?.address.toString(16) ?? ''}`);
      const tool = `${this.steps.leg.target.toolPrefix}addr2line`;
      const { stdout } = await this.steps.probe([
        tool,
        '--addresses',
        '--inlines',
        '-e',
        binary,
        ...addresses,
      ]);
      const answers = stdout.split(/^0x[\da-f]+\n/m).slice(1);
      for (const [index, count] of counts.entries()) {
        // The last line is in the function itself, and those before it in what it inlines.
        const [, name, line] = /^(.+):([1-9]\d*).*\n$(?![^])/m.exec(answers[index] ?? '') ?? [];
        count.file = name && this.inRepository(name);
        count.line = count.file ? Number(line) : undefined;
      }
    }
  }

  private isOwn(file: string): boolean {
    return file !== '' && this.projectFolders.some((folder) => isInside(file, folder));
  }

  private async symbolsOf(file: string): Promise<FunctionSymbol[]> {
    const list = async (...options: string[]): Promise<FunctionSymbol[]> => {
      const nm = [`${this.steps.leg.target.toolPrefix}nm`, '--demangle', '--print-size', '--numeric-sort'];
      return parseSymbols((await this.steps.probe([...nm, '--defined-only', ...options, file])).stdout);
    };
    let symbols = file ? this.symbols.get(file) : [];
    if (!symbols) {
      symbols = await list();
      if (symbols.length === 0) symbols = await list('--dynamic');
      this.symbols.set(file, symbols);
    }
    return symbols;
  }

  /** A container's own libraries cannot be read from here. A library's code usually has its offset as its address. */
  private addressing(file: string): (place: number) => number {
    const isReadable = (this.steps.executor.onHost || this.isOwn(file)) && statOf(file)?.isFile();
    const segments = (this.places === 'offsets' && isReadable && readElf(file)?.codeSegments) || [];
    return (place) => {
      const segment = segments.find(({ offset, size }) => place >= offset && place < offset + size);
      return segment ? place - segment.offset + segment.address : place;
    };
  }

  private inRepository(name: string): string | undefined {
    const { source, repository } = this.steps.leg;
    const root = realpathSync(repository);
    const file = [this.built.path, source]
      .map((folder) => path.resolve(folder, name.replace(BAZEL_ROOT, '')))
      .filter((each) => statOf(each)?.isFile())
      .map((each) => realpathSync(each))
      .find((each) => isInside(each, root));
    return file && path.relative(root, file);
  }
}
