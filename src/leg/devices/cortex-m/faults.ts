// Says why a core has faulted, from its fault status registers, and has gdb unwind its stack.
import { spawn } from 'node:child_process';
import type { Duplex } from 'node:stream';
import type { Frame } from '../runner/source-lines.js';
import { DEBUGGER } from './board.js';
import type { Stub } from './stub.js';

const INTERRUPT_STATE = 0xe000_ed04;
const FAULT_STATUS = 0xe000_ed28;
const MEMORY_FAULT_ADDRESS = 0xe000_ed34;
const BUS_FAULT_ADDRESS = 0xe000_ed38;
const HAS_MEMORY_ADDRESS = 1 << 7;
const HAS_BUS_ADDRESS = 1 << 15;
const FIRST_INTERRUPT = 16;
/** gdb shows the handler, and the entry into it. */
const HANDLER_FRAMES = 2;
const CALLER = '--- caller ---';
const FAULT_EXCEPTIONS = [3, 4, 5, 6, 7];

/** The bits of the fault status, and what each means. The first that is set counts. */
const CAUSES: readonly (readonly [bits: readonly number[], cause: string])[] = [
  [[20, 4, 12], 'a stack overflow'],
  [[0, 8], 'a jump to an address that holds no code'],
  [[1], 'an access that the MPU forbids'],
  [[9, 10], 'a bus error'],
  [[3, 11, 18], 'a bad return from an exception'],
  [[16], 'an undefined instruction'],
  [[17], 'a call through a null or bad function pointer'],
  [[19], 'a floating-point or Helium instruction, where that unit is missing or switched off'],
  [[24], 'an unaligned access'],
  [[25], 'a division by zero'],
];

/** For a core that has just entered a fault's handler. */
export async function describeFault(stub: Stub): Promise<string> {
  const exception = (await stub.readWord(INTERRUPT_STATE)) & 0x1ff;
  // Start-up code often gives the faults the same handler as all that it does not expect.
  if (exception !== 0 && !FAULT_EXCEPTIONS.includes(exception)) {
    const name =
      exception < FIRST_INTERRUPT ? `exception ${exception}` : `interrupt ${exception - FIRST_INTERRUPT}`;
    return `${name}, which has no handler of its own`;
  }
  const status = await stub.readWord(FAULT_STATUS);
  const cause = CAUSES.find(([bits]) => bits.some((bit) => status & (1 << bit)))?.[1];
  // The M0 has no such registers.
  if (!cause) return 'a hard fault, as from a bad or unaligned address or an undefined instruction';
  if (!(status & (HAS_MEMORY_ADDRESS | HAS_BUS_ADDRESS))) return `a fault (${cause})`;
  const address = await stub.readWord(status & HAS_BUS_ADDRESS ? BUS_FAULT_ADDRESS : MEMORY_FAULT_ADDRESS);
  return `a fault (${cause} at address 0x${address.toString(16)})`;
}

/** Gives no frames if gdb is missing. */
export async function takeStack(stub: Stub, program: string, isInHandler: boolean): Promise<Frame[]> {
  const commands = [
    'set width 0',
    'set filename-display absolute',
    'set print frame-arguments none',
    'target remote | cat <&3 & exec cat >&3',
    'backtrace 64',
    // gdb cannot unwind the C library's assembly, such as strlen, whose caller is still in the link register.
    `select-frame ${isInHandler ? HANDLER_FRAMES : 0}`,
    'set $pc = ($lr & ~1) - 2',
    `echo ${CALLER}\\n`,
    `backtrace ${HANDLER_FRAMES + 1}`,
    // Detaching would let the program run on.
    'disconnect',
  ];
  const options = [
    '-batch',
    '-nx',
    '-iex',
    'set auto-load off',
    ...commands.flatMap((each) => ['-ex', each]),
  ];
  const gdb = spawn(DEBUGGER, [...options, program], { stdio: ['ignore', 'pipe', 'ignore', 'pipe'] });
  let output = '';
  const printed = new Promise((resolve) => {
    gdb
      .on('error', resolve)
      .stdout?.on('data', (bytes: Buffer) => (output += bytes.toString()))
      .on('close', resolve);
  });
  const link = gdb.stdio[3] as Duplex | undefined;
  // gdb closes its end while the stub may still be answering.
  link
    ?.on('error', () => undefined)
    .pipe(stub.release())
    .pipe(link);
  await printed;
  const [frames = [], [caller] = []] = output.split(CALLER).map(parseBacktrace);
  return frames.length === 1 && caller ? [...frames, caller] : frames;
}

/** The frames of a fault's own handler are left out. */
export function parseBacktrace(output: string): Frame[] {
  const lines = output.split('\n').filter((line) => /^#\d/.test(line));
  const handled = lines.findIndex((line) => line.includes('<signal handler called>'));
  return lines.slice(handled === HANDLER_FRAMES - 1 ? HANDLER_FRAMES : 0).flatMap((text): Frame[] => {
    const [, name, file, line] = /^#\d+ +(?:0x\w+ in )?(.+?) \([^()]*\)(?: at (.+):(\d+))?$/.exec(text) ?? [];
    return name ? [{ function: name, ...(file && { file, line: Number(line) }) }] : [];
  });
}
