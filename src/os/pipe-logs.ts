// Logs that any number of processes may open, even to truncate them, and that lose nothing by it. Each is a named
// pipe, which this process empties into a file.
import { appendFileSync, constants, openSync, readSync } from 'node:fs';
import { Socket } from 'node:net';
import path from 'node:path';
import { codeOf, UserError } from '../errors/errors.js';
import { capture } from './capture.js';
import type { Environment } from './environment.js';

const NAMES_AT_ONCE = 1000;
const PIPE_BYTES = 2 ** 16;

export class PipeLogs {
  private readonly pipes: Map<string, { descriptor: number; socket: Socket }> = new Map();
  private readonly written: Map<string, string> = new Map();
  private fault: Error | undefined;

  constructor(
    private readonly folder: string,
    private readonly env: Environment,
  ) {}

  /** What a process opens, to write to the log of this name. */
  pipeOf(name: string): string {
    return path.join(this.folder, name);
  }

  /** Makes the logs that do not exist yet. */
  async open(names: readonly string[]): Promise<void> {
    const wanted = [...new Set(names)].filter((name) => !this.pipes.has(name));
    for (let at = 0; at < wanted.length; at += NAMES_AT_ONCE) {
      const some = wanted.slice(at, at + NAMES_AT_ONCE);
      const { exitCode, stderr } = await capture('mkfifo', ['--', ...some], {
        cwd: this.folder,
        env: this.env,
      });
      if (exitCode !== 0) throw new UserError(`Cannot make named pipes in ${this.folder}: ${stderr.trim()}`);
      for (const name of some) this.listen(name);
    }
  }

  /** Stops listening, and returns the file of each log that was written to, by the log's name. */
  close(): ReadonlyMap<string, string> {
    const rest = Buffer.alloc(PIPE_BYTES);
    for (const [name, { descriptor, socket }] of this.pipes) {
      try {
        this.append(name, rest.subarray(0, readSync(descriptor, rest)));
      } catch (error) {
        if (codeOf(error) !== 'EAGAIN') this.fault ??= error as Error;
      }
      socket.destroy();
    }
    this.pipes.clear();
    if (this.fault) throw this.fault;
    return this.written;
  }

  private listen(name: string): void {
    // As we hold the writing end too, the pipe does not end when one writer does.
    const descriptor = openSync(this.pipeOf(name), constants.O_RDWR | constants.O_NONBLOCK);
    const socket = new Socket({ fd: descriptor, writable: false }).unref();
    socket.on('data', (chunk: Buffer) => {
      this.append(name, chunk);
    });
    this.pipes.set(name, { descriptor, socket });
  }

  private append(name: string, chunk: Buffer): void {
    const file = `${this.pipeOf(name)}.log`;
    try {
      appendFileSync(file, chunk);
      this.written.set(name, file);
    } catch (error) {
      this.fault ??= error as Error;
    }
  }
}
