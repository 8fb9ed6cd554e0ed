// qemu's own registers say nothing of its program's, so gdb follows each emulated program through qemu's stub.
import { existsSync, readlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { entriesOf } from '../../../os/files.js';
import type { Variables } from '../../model/step.js';
import { type Dump, HANG_SIGNAL, readLastStop } from './backtrace.js';
import { BACKTRACES, type Gdb } from './gdb.js';

/** A program may handle a signal and go on, as one does that probes for a CPU feature. */
const FOLLOW = `cd /
handle all nostop noprint pass
handle SIGSEGV SIGABRT SIGBUS SIGFPE SIGILL ${HANG_SIGNAL} stop print pass
set $stops = 0
while $stops++ < 20
  continue
  ${BACKTRACES}
end
`;
const MAX_AT_ONCE = 16;

/** @limit Stacks: Under qemu, a child that forks and starts no other program is not followed. */
export class Followers {
  /** In the order in which their programs ended. */
  readonly dumps: Dump[] = [];
  private readonly seen: Set<string> = new Set();
  private readonly running: Map<string, Promise<void>> = new Map();
  private readonly end: AbortController = new AbortController();

  constructor(
    private readonly gdb: Gdb,
    private readonly place: { cwd: string; env: Variables },
    private readonly sysroot: string,
  ) {
    writeFileSync(path.join(place.cwd, 'follow.gdb'), FOLLOW);
  }

  get started(): number {
    return this.seen.size;
  }

  /** The ids of the emulators that gdb is connected to. */
  get connected(): string[] {
    return [...this.running.keys()]
      .filter((name) => existsSync(path.join(this.place.cwd, `${name}.connected`)))
      .map((name) => name.replace(/-.*/, ''));
  }

  get count(): number {
    return this.running.size;
  }

  /** Starts gdb for the programs that wait for it. */
  poll(): void {
    for (const entry of entriesOf(this.place.cwd)) {
      const name = /^(\d+-\d+)\.socket$/.exec(entry.name)?.[1];
      if (!name || this.seen.has(name) || this.running.size === MAX_AT_ONCE) continue;
      this.seen.add(name);
      // Only a leg that is stopped makes gdb throw, and the run then throws too.
      const followed = this.follow(name).catch(() => undefined);
      this.running.set(
        name,
        followed.finally(() => this.running.delete(name)),
      );
    }
  }

  async close(): Promise<void> {
    this.end.abort();
    await Promise.all(this.running.values());
  }

  private async follow(name: string): Promise<void> {
    // The project's own libraries are not under the sysroot, and with a search path gdb looks under its own folder.
    const settings = [`set sysroot ${this.sysroot}`, 'set solib-search-path /'];
    const commands = [`target remote ./${name}.socket`, `shell : >${name}.connected`, 'source follow.gdb'];
    const args = [
      ...settings.flatMap((setting) => ['-iex', setting]),
      ...commands.flatMap((command) => ['-ex', command]),
      '--se',
      readlinkSync(path.join(this.place.cwd, name)),
    ];
    const dump = readLastStop(await this.gdb.run(args, this.place, this.end.signal));
    if (dump) this.dumps.push(dump);
  }
}
