import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { statOf } from '../../../os/files.js';
import type { Debugging } from '../../contracts.js';
import { type Elf, readElf } from '../../model/elf.js';
import { debugFolder } from '../../model/setup.js';
import type { Variables } from '../../model/step.js';
import { hostExecutor } from '../../steps/host-executor.js';
import { requireTools } from '../../steps/require-tools.js';
import type { Steps } from '../../steps/steps.js';
import type { StackFrame } from '../source/frames.js';
import { type Dump, MAX_FRAMES_READ, readThreads } from './backtrace.js';
import { makeCoreFile } from './core-file.js';
import type { Mapping, Snapshot } from './snapshot.js';

export const BACKTRACES: string = `thread apply all -ascending backtrace ${MAX_FRAMES_READ}`;
/**
 * @limit Stacks: gdb gets {seconds} for each process, and shows no values, as one could be a secret. There are no
 * stacks of code on a GPU.
 */
const READING_SECONDS = 30;

/** Nothing is loaded from the project or the network, and no value is shown, as it could be a secret. */
const SETTINGS = [
  'auto-load off',
  'debuginfod enabled off',
  'print frame-arguments none',
  'print entry-values no',
  'filename-display absolute',
  'width 0',
  'confirm off',
  'print frame-info location-and-address',
];

/**
 * @limit Stacks: gdb must be on the runner, or for an emulated leg beside qemu, as `gdb-multiarch`. Stacks also need
 * ptrace and the host's `cc`.
 */
export class Gdb {
  private constructor(
    private readonly steps: Steps,
    private readonly program: string,
  ) {}

  /** Installs it if the leg may. Otherwise throws a `UserError` that says what is missing. */
  static async find(inLeg: Steps, { stub }: Debugging): Promise<Gdb> {
    const { leg, io, record } = inLeg;
    const isForeign = leg.target.arch !== leg.host.arch;
    const names = isForeign ? ['gdb-multiarch'] : ['gdb', 'gdb-multiarch'];
    const located = async ({ executor }: Steps): Promise<string | undefined> =>
      [...(await executor.locate(names)).keys()][0];
    const present = await located(inLeg);
    if (present) return new Gdb(inLeg, present);
    // A snapshot holds the image's libraries, while an emulated program must be followed where it runs.
    const steps = stub ? inLeg : inLeg.with({ executor: hostExecutor(io.env, {}, record.mark) });
    const program = (await located(steps)) ?? names[0] ?? '';
    await requireTools(steps, [{ program, apt: program }], []);
    return new Gdb(steps, program);
  }

  /** A wheel's binaries may be stripped after they are linked, and their lines are then only in the job's copies. */
  private debugFiles(): string[] {
    const folder = debugFolder(this.steps.scratch);
    return existsSync(folder) ? [`debug-file-directory ${folder}:/usr/lib/debug`] : [];
  }

  /** What gdb prints for `args`. Nothing, if `limit` aborts first. */
  async run(
    args: readonly string[],
    place: { cwd: string; env?: Variables },
    limit: AbortSignal,
  ): Promise<string> {
    const { io } = this.steps;
    const command = [
      // The leg's variables are meant for its tests, and could break gdb's Python.
      'env',
      ...['LD_PRELOAD', 'LD_LIBRARY_PATH', 'PYTHONHOME', 'PYTHONPATH'].flatMap((name) => ['-u', name]),
      'LC_ALL=C',
      this.program,
      '-nx',
      '-batch',
      ...[...SETTINGS, ...this.debugFiles()].flatMap((setting) => ['-iex', `set ${setting}`]),
      ...args,
    ];
    try {
      return (await this.steps.until(limit).probe(command, place)).stdout;
    } catch (error) {
      if (limit.aborted && !io.signal.aborted) return '';
      throw error;
    }
  }

  /** Undefined if gdb finds no stack in time. */
  async read(snapshot: Snapshot): Promise<Dump | undefined> {
    const cwd = mkdtempSync(path.join(this.steps.scratch, 'core-'));
    const start = performance.now();
    try {
      const files = locateMappedFiles(snapshot, cwd);
      const program = files.find(({ mapping }) => mapping.file === snapshot.program);
      if (!program) return undefined;
      writeFileSync(path.join(cwd, 'core'), makeCoreFile(snapshot, program.elf));
      // A core has no list of the libraries, so gdb is told where each is. It finds the program by itself.
      const loads = files
        .filter((each) => each !== program)
        .map(({ file, bias }) => `add-symbol-file ${quotedForGdb(file)} -o 0x${bias.toString(16)}`);
      const args = [
        ...[...loads, BACKTRACES].flatMap((command) => ['-ex', command]),
        '--se',
        program.file,
        '--core',
        'core',
      ];
      const printed = await this.run(args, { cwd }, AbortSignal.timeout(READING_SECONDS * 1000));
      const threads = [...readThreads(printed).values()].map((frames) =>
        frames.map((each) => placed(each, snapshot)),
      );
      return threads.length > 0 ? { signal: snapshot.signal, threads } : undefined;
    } finally {
      rmSync(cwd, { recursive: true, force: true });
      this.steps.journal.time('Diagnose', (performance.now() - start) / 1000);
    }
  }
}

function quotedForGdb(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}

interface MappedFile {
  readonly mapping: Mapping;
  /** Where gdb finds it. */
  readonly file: string;
  readonly elf: Elf;
  /** What was added to its addresses when it was loaded. */
  readonly bias: bigint;
}

/** The snapshot's own copies are written into `folder`. */
function locateMappedFiles({ code, libraries }: Snapshot, folder: string): MappedFile[] {
  const firsts = new Map(code.toReversed().map((mapping) => [mapping.file, mapping]));
  return [...firsts.values()].flatMap((mapping, at) => {
    const copy = libraries.get(mapping.file);
    const file = copy ? path.join(folder, String(at)) : mapping.file;
    if (copy) writeFileSync(file, copy);
    const elf = statOf(file)?.isFile() ? readElf(file) : undefined;
    const segment = elf?.codeSegments.find(({ offset, size }) => offset + size > mapping.offset);
    if (!elf || !segment) return [];
    const bias = mapping.start - mapping.offset - BigInt(segment.address - segment.offset);
    return { mapping, file, elf, bias: BigInt.asUintN(elf.bits, bias) };
  });
}

function placed(frame: StackFrame, { code, program }: Snapshot): StackFrame {
  const { address = -1n } = frame;
  const file = code.find(({ start, end }) => address >= start && address < end)?.file;
  return frame.file || file === program ? frame : { ...frame, library: file };
}
