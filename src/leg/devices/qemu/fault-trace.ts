// Reads qemu's `-d page,strace` log of a program that hit an illegal instruction.
import { createReadStream, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import type { Variant } from '../../contracts.js';
import { forgetLaunches, qemuLogFolder, readLaunches } from '../../launcher/launch-log.js';
import type { LegSetup } from '../../model/setup.js';
import type { Fault } from '../../objects/disassembly.js';
import type { FaultTracer } from '../illegal-instructions.js';
import type { Emulation } from './emulation.js';

/** In the main program, an offset from the start of its code. In a library, an offset in its file. */
export interface FaultPlace {
  readonly library?: string;
  readonly offset: number;
}

interface LoggedMapping extends FaultPlace {
  readonly start: number;
  readonly end: number;
}

export interface Dialect {
  /** Another signal that an illegal instruction may raise. */
  readonly signal?: string;
  /** False where the log has no true offset for a mapping, and code is taken to start its file. */
  readonly hasOffsets?: boolean;
}

const MMAP2_UNIT = 4096;

/** Where the last illegal instruction was: undefined if there was none, or if it was in generated code. */
export async function findFault(
  lines: AsyncIterable<string> | Iterable<string>,
  { signal = 'SIGILL', hasOffsets = true }: Dialect = {},
): Promise<FaultPlace | undefined> {
  const faulting = new RegExp(`--- (?:SIGILL|${signal}) .*si_addr=(0x\\w+)`);
  const openFiles = new Map<string, string>();
  const mappings: LoggedMapping[] = [];
  const program: { start: number; end: number; library?: undefined } = { start: NaN, end: NaN };
  let pending: { library?: string; offset: number; length: number } | undefined;
  let fault: FaultPlace | undefined;

  for await (const line of lines) {
    const [, edge, edgeAddress] = /^(start|end)_code +(0x\w+)/.exec(line) ?? [];
    if (edge === 'start' || edge === 'end') program[edge] = Number(edgeAddress);

    const [, file, descriptor] = /^\d+ open(?:at)?\((?:[\w-]+,)?"(.*)",[^"]*\) = (\d+)$/.exec(line) ?? [];
    if (file && descriptor) openFiles.set(descriptor, file);

    const [, call, length, from = '', offset] =
      /^\d+ (mmap2?)\(\w+,(\d+),PROT_EXEC[^,]*,[^,]*,(\d+),(\w+)\)/.exec(line) ?? [];
    if (call) {
      const unit = call === 'mmap2' ? MMAP2_UNIT : 1;
      pending = {
        library: openFiles.get(from),
        offset: hasOffsets ? Number(offset) * unit : 0,
        length: Number(length),
      };
    }
    // The page table is printed between a call and its result.
    const start = pending ? Number(/ = (0x\w+)$/.exec(line)?.[1]) : NaN;
    if (pending && start >= 0) {
      if (pending.library) mappings.push({ ...pending, start, end: start + pending.length });
      pending = undefined;
    }

    const address = Number(faulting.exec(line)?.[1]);
    if (address >= 0) {
      const holder = [{ ...program, offset: 0 }, ...mappings].findLast(
        (m) => address >= m.start && address < m.end,
      );
      fault = holder && {
        library: holder.library,
        offset: address - holder.start + holder.offset,
      };
    }
  }
  return fault;
}

/** Finds illegal instructions in qemu's own log of each process. */
export function qemuFaultTracer(setup: LegSetup, { sysroot }: Emulation): FaultTracer {
  return {
    otherSignal,
    trace: async (cpu, run) => {
      const folder = qemuLogFolder(setup.scratch);
      forgetLaunches(setup.scratch);
      mkdirSync(folder);
      await run({});
      // On s390x, mmap takes its arguments in memory, and qemu prints registers.
      const dialect = { signal: otherSignal(cpu), hasOffsets: setup.leg.target.arch !== 's390x' };
      const faults = await readFaults(setup.scratch, sysroot, dialect);
      rmSync(folder, { recursive: true });
      return faults;
    },
  };
}

/** An s390x with no vector facility takes a vector instruction for bad data. */
function otherSignal(cpu: Variant): string | undefined {
  return cpu?.includes(',vx=off') ? 'SIGFPE' : undefined;
}

async function readFaults(scratch: string, sysroot: string, dialect: Dialect): Promise<Fault[]> {
  const folder = qemuLogFolder(scratch);
  const launches = readLaunches(scratch).filter(({ kind }) => kind === 'emulated');
  const byPid = new Map(launches.map((launch) => [launch.pid, launch]));
  const faults: Fault[] = [];
  for (const pid of readdirSync(folder)) {
    const place = await findFault(createInterface(createReadStream(path.join(folder, pid))), dialect);
    const { file: program, detail: cwd = '/' } = byPid.get(pid) ?? {};
    const library = place?.library && path.resolve(cwd, place.library);
    const file = library ? [path.join(sysroot, library), library].find((name) => existsSync(name)) : program;
    if (!place || !file) continue;
    const isLibrary = place.library !== undefined;
    faults.push({ file, isLibrary, offset: place.offset, from: isLibrary ? 'file' : 'code' });
  }
  return faults;
}
