// Turns what a step's commands did into their inputs and outputs, once the step is over.
import { realpathSync } from 'node:fs';
import path from 'node:path';
import { isInside, statOf, walk } from '../../../os/files.js';
import { type Input, type Inspector, linkStatOf, pathOf, UNSETTLED, USE } from './inputs.js';
import type { Observation } from './trace.js';

export interface Footprint {
  readonly inputs: Input[];
  /** The real paths that it wrote or removed, without its temporary files outside the tree. */
  readonly outputs: string[];
}

export interface Places {
  readonly tree: string;
  readonly repository: string;
  /** Folders that are no build's input, such as the job's own. */
  readonly ignored: readonly string[];
  /** nvcc lists these only to find its own temporary files. */
  readonly temporary: readonly string[];
}

/** @limit Caches: The tracer does not see the clock, `/proc`, `/sys`, `/dev`, or a file's times and owner. */
const KERNEL_FILES = /^\/(proc|sys|dev(?!\/shm\/))(\/|$)/;
/** File times lag behind the clock by a tick. */
const CLOCK_LAG_MS = 10;

export class Footprints {
  /** The per-job variables that the files name, of those whose state was asked for. */
  readonly mentions: Set<string> = new Set();
  private readonly realFolders: Map<string, string> = new Map();
  private readonly written: Set<string> = new Set();

  constructor(
    private readonly places: Places,
    private readonly inspector: Inspector,
    private readonly startedAt: number,
  ) {}

  of({ read, listed, probed, measured, written, moved }: Observation): Footprint {
    const { tree, repository, temporary } = this.places;
    const destinations = moved.map((file) => this.placeOf(file));
    const carried = destinations.flatMap((file) => (linkStatOf(file)?.isDirectory() ? [...walk(file)] : []));
    const own = new Set([...written.map((file) => this.placeOf(file)), ...destinations, ...carried]);
    for (const file of own) this.written.add(file);
    const isTemporary = (file: string): boolean =>
      own.has(file) && (isInside(file, tree) || !isInside(file, repository)) && !linkStatOf(file);
    const inputsOf = (use: string, files: readonly string[]): Input[] =>
      files.flatMap((file) => {
        const place = this.placeOf(file);
        const counts = !own.has(place) && !this.isIgnored(file, place) && !isTemporary(path.dirname(place));
        return counts ? use + file : [];
      });
    return {
      inputs: [
        ...inputsOf(USE.read, read),
        ...inputsOf(
          USE.listed,
          listed.filter((folder) => !temporary.includes(folder)),
        ),
        ...inputsOf(USE.probed, probed),
        ...inputsOf(USE.measured, measured),
      ],
      outputs: [...own].filter(
        (file) => !this.isIgnored(file, file) && (isInside(file, tree) || !isTemporary(file)),
      ),
    };
  }

  /** The state that the step saw. Call it once all the step's footprints have been taken. */
  async stateOf(input: Input): Promise<string> {
    const file = pathOf(input);
    const state = await this.inspector.stateOf(input);
    if (input.startsWith(USE.read))
      for (const name of this.inspector.digests.get(file)?.mentions ?? []) this.mentions.add(name);
    if (!/^(file|link)/.test(state) || this.isInTree(file)) return state;
    const stats = [linkStatOf(file), statOf(file)].filter((each) => each && !each.isDirectory());
    const isNew = stats.some((each) => (each?.ctimeMs ?? 0) >= this.startedAt - CLOCK_LAG_MS);
    return isNew && !this.written.has(this.placeOf(file)) && !this.written.has(realOf(file))
      ? UNSETTLED
      : state;
  }

  /** The interpreter of a script whose state has been asked for. */
  interpreterOf(input: Input): Input | undefined {
    const program = this.inspector.digests.get(pathOf(input))?.interpreter;
    return program && USE.read + program;
  }

  isInTree(file: string): boolean {
    return isInside(this.placeOf(file), this.places.tree);
  }

  /** The path with no link or dots, but for a link at its very end. */
  placeOf(file: string): string {
    const folder = path.dirname(file);
    if (folder === file) return file;
    let real = this.realFolders.get(folder);
    if (real === undefined) {
      real = statOf(folder) ? realOf(folder) : this.placeOf(folder);
      this.realFolders.set(folder, real);
    }
    return path.join(real, path.basename(file));
  }

  private isIgnored(file: string, place: string): boolean {
    return KERNEL_FILES.test(file) || this.places.ignored.some((folder) => isInside(place, folder));
  }
}

function realOf(file: string): string {
  return statOf(file) ? realpathSync.native(file) : file;
}
