// Starts qemu with a program on one of its boards, stopped before the first instruction.
import { type ChildProcess, spawn } from 'node:child_process';
import { writeSync } from 'node:fs';
import path from 'node:path';
import type { Duplex } from 'node:stream';
import type { Core } from '../../model/cortex-cores.js';
import { DIES_WITH_PARENT } from '../runner/run-program.js';

export const QEMU: string = 'qemu-system-arm';
export const DEBUGGER: string = 'gdb-multiarch';

/** qemu exits with 0 when it is asked to end, which would look like a pass. */
const DEAF = ['env', '--block-signal=HUP,INT,TERM'];

/** Tells the runner which core the leg has. */
export function coreFile(runnerFolder: string): string {
  return path.join(runnerFolder, 'core.json');
}

export interface Board {
  readonly qemu: ChildProcess;
  /** Speaks gdb's remote protocol. */
  readonly stub: Duplex;
}

/** The program's files and standard streams are qemu's own, through semihosting. */
export function startBoard({ board, boardOptions = [] }: Core, program: string): Board {
  const [wrapper, ...wrapperOptions] = DIES_WITH_PARENT;
  const options = [
    ['-machine', board, ...boardOptions],
    ['-nodefaults', '-display', 'none'],
    // The MPS boards warn of a network card that is not plugged in. A restricted one reaches nothing.
    board.startsWith('mps') ? ['-nic', 'user,restrict=on'] : [],
    ['-chardev', 'socket,id=stub,fd=3', '-gdb', 'chardev:stub', '-S'],
    ['-chardev', 'socket,id=console,fd=4', '-semihosting-config', 'enable=on,target=native,chardev=console'],
    ['-chardev', 'socket,id=uart,fd=5', '-serial', 'chardev:uart'],
    // qemu would start the program again after a reset, or with -no-reboot exit with 0.
    ['-action', 'reboot=shutdown,shutdown=pause'],
    ['-kernel', program],
  ].flat();
  const qemu = spawn(wrapper, [...wrapperOptions, ...DEAF, QEMU, ...options], {
    stdio: ['inherit', 'inherit', 'inherit', 'pipe', 'pipe', 'pipe'],
  });
  const [stub, ...outputs] = qemu.stdio.slice(3) as [Duplex, ...Duplex[]];
  for (const output of outputs) output.on('data', (bytes: Buffer) => writeSync(1, bytes));
  return { qemu, stub };
}
