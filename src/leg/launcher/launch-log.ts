// What the launcher and its tracer saw while tests ran. native/launcher/launch.c writes it.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';

export interface LaunchEvent {
  /** `escaped` is the project's code on the host's own CPU, and `untraced` a program whose children went unseen. */
  readonly kind:
    | 'traced'
    | 'emulated'
    | 'escaped'
    | 'untraced'
    | 'illegal'
    | 'relayed'
    | 'unrelayed'
    | 'overruled'
    | 'given';
  readonly pid: string;
  /** As qemu was given it. */
  readonly cpu: string;
  /** The test's tag. */
  readonly test: string;
  readonly file: string;
  /** An emulated program's folder, how code escaped, where an illegal instruction was, or the overruled model. */
  readonly detail: string;
}

const FIELDS = 6;

export function launchLogFile(scratch: string): string {
  return path.join(scratch, 'launches');
}

/** While this folder exists, qemu logs each process into it, whatever has become of the test's environment. */
export function qemuLogFolder(scratch: string): string {
  return path.join(scratch, 'traces');
}

/** While this folder exists, programs that crash or hang leave their stacks in it. */
export function stackFolder(scratch: string): string {
  return path.join(scratch, 'stacks');
}

/** While this folder exists a board is leased, and the socket in it leads there. */
export function relayFolder(scratch: string): string {
  return path.join(scratch, 'board-relays');
}

export function readLaunches(scratch: string): LaunchEvent[] {
  const log = launchLogFile(scratch);
  const fields = existsSync(log) ? readFileSync(log, 'utf8').split('\0') : [];
  return Array.from({ length: Math.floor(fields.length / FIELDS) }, (_, at) => {
    const [kind, pid = '', cpu = '', test = '', file = '', detail = ''] = fields.slice(
      at * FIELDS,
      (at + 1) * FIELDS,
    );
    return { kind: kind as LaunchEvent['kind'], pid, cpu, test, file, detail };
  });
}

export function forgetLaunches(scratch: string): void {
  rmSync(launchLogFile(scratch), { force: true });
}
