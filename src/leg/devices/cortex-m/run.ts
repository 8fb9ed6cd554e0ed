// The runner of Cortex-M programs.
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Core } from '../../model/cortex-cores.js';
import { readElf } from '../../model/elf.js';
import { type ElfSections, readElfSections } from '../../objects/formats/elf-sections.js';
import { searchRange } from '../../objects/formats/file-range.js';
import { type Ending, runProgram, type RunRequest } from '../runner/run-program.js';
import { coreFile, QEMU, startBoard } from './board.js';
import { Stub, StubClosed } from './stub.js';
import { Supervisor } from './supervisor.js';

const ARM = 40;

async function run(request: RunRequest): Promise<Ending> {
  const { program, folder, note } = request;
  const core = JSON.parse(readFileSync(coreFile(folder), 'utf8')) as Core;
  if (readElf(program)?.machine !== ARM) throw new Error('it is no ELF file for ARM');
  const elf = readElfSections({ file: program, offset: 0, size: statSync(program).size });
  const message = describeOtherCore(elf, core);
  if (message) note({ kind: 'warning', message });

  const { qemu, stub } = startBoard(core, program);
  const ended = once(qemu, 'close') as Promise<[number | null, string | null]>;
  let hasStarted = false as boolean;
  const supervisor = new Supervisor(new Stub(stub), core, elf.readGlobalSymbols(), {
    ...request,
    note: (event) => {
      hasStarted ||= event.kind === 'started';
      note(event);
    },
  });
  try {
    const ending = await supervisor.follow();
    qemu.kill('SIGKILL');
    stub.destroy();
    await ended;
    return ending;
  } catch (error) {
    if (!(error instanceof StubClosed)) throw error;
  }

  const [exitCode, signal] = await ended;
  // qemu aborts when a fault cannot be handled either.
  if (signal === 'SIGABRT') return { crash: { kind: 'crash', cause: 'a lockup of the core', frames: [] } };
  if (exitCode === null) throw new Error(`${QEMU} was killed by ${signal ?? ''}`);
  if (!hasStarted)
    throw new Error(`${QEMU} exited with ${exitCode} before ${path.basename(program)} reached main`);
  // qemu's own exit code has only eight bits, and some start-up code exits with 0 whatever main has returned.
  const asked = supervisor.askedExitCode;
  return { exitCode: exitCode === 0 || exitCode === (asked & 0xff) ? asked : exitCode };
}

/** A project may add an `-mcpu` of its own, and its tests then say nothing of the leg's core's instructions. */
function describeOtherCore({ sections }: ElfSections, { name, architecture }: Core): string | undefined {
  const found = searchRange(sections.get('.ARM.attributes'), /(?<=aeabi\0.{6})[\w.-]+/s)?.[0];
  if (!found || [architecture, name].includes(found)) return undefined;
  return `A program that was tested on ${name} was compiled for ${/^\d/.test(found) ? 'the architecture ' : ''}${found}. The project's own -mcpu or -march wins over the leg's.`;
}

await runProgram(run);
