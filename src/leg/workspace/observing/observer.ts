import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { digest } from '../../../text/digest.js';
import type { Workspace } from '../workspace.js';
import { type Observation, readTrace } from './trace.js';

/**
 * The program of observer.c, compiled where the steps run.
 * @limit Caches: Keeping a CMake tree needs Ninja, Linux 5.3, ptrace and the host's `cc`. Without them every tree is
 * new. Meson and scripts keep only the compiler cache.
 */
export class Observer {
  private constructor(
    private readonly program: string,
    private readonly trace: string,
  ) {}

  /** Returns why nothing can be observed here, if that is so. `folder` keeps the program for later jobs. */
  static async prepare(workspace: Workspace, folder: string): Promise<Observer | string> {
    const { scratch, executor, leg } = workspace;
    const [source, program] = [path.join(scratch, 'observer.c'), path.join(scratch, 'observer')];
    copyFileSync(new URL('./observer.c', import.meta.url), source);
    const kept = path.join(
      folder,
      `observer-${digest([readFileSync(source, 'utf8'), executor.identity, leg.host.arch])}`,
    );
    const observer = new Observer(program, path.join(scratch, 'trace'));
    if (existsSync(kept)) {
      copyFileSync(kept, program);
      if (await observer.works(workspace)) return observer;
    }
    const compiled = await workspace.probe(['sh', '-c', 'exec cc -O1 -w "$0" -o "$1"', source, program]);
    if (compiled.exitCode !== 0) return 'observing a build needs a C compiler for the host, as cc';
    if (!(await observer.works(workspace))) return 'observing a build needs ptrace and Linux 5.3 or later';
    mkdirSync(folder, { recursive: true });
    copyFileSync(program, kept);
    return observer;
  }

  /** What goes before a label, and then a command. */
  get command(): string[] {
    return [this.program, this.trace];
  }

  /** All that was observed since the last call. */
  async *take(): AsyncGenerator<Observation> {
    try {
      yield* readTrace(this.trace);
    } finally {
      rmSync(this.trace, { force: true });
    }
  }

  private async works(workspace: Workspace): Promise<boolean> {
    await workspace.probeIfPresent([...this.command, 'trial', 'cat', this.trace]);
    for await (const { succeeded, hindered, unseen, read } of this.take())
      return succeeded && !hindered && !unseen && read.includes(this.trace);
    return false;
  }
}
