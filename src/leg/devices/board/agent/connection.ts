// The one ssh connection of a leg, with the agent at its far end. ssh reads from this process, so however this
// process dies, the agent sees the end of its input.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../../../errors/errors.js';
import { terminate } from '../../../../os/portable/process-group.js';
import { printable } from '../../../../text/printable.js';
import { encodeFrame, type Frame, frameReader, joinFields, KIND, type Kind, splitFields } from './frames.js';
import { BOARD_FOLDER } from './install.js';
import { lastWords, remoteCommand, type Ssh } from './ssh.js';

interface Request {
  readonly onData?: (body: Buffer) => void;
  resolve(body: Buffer): void;
  reject(error: Error): void;
}

const GREETING = '\nruntime-ci agent\n';
/** The agent gives up after a minute of silence. */
const HEARTBEAT_MS = 5000;
const CLOSE_MS = 3000;

export class Connection {
  /** Aborts when the connection is of no more use, with the cause. */
  readonly ended: AbortSignal;
  /** The agent's folder on the board, and the PATH that a login has there. */
  readonly greeting: Promise<{ folder: string; path: string }>;
  private readonly end: AbortController = new AbortController();
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly exited: Promise<unknown>;
  private readonly requests: Request[] = [];
  private readonly programs: Map<number, (frame: Frame) => void> = new Map();
  private lastId: number = 0;

  constructor(
    private readonly ssh: Ssh,
    agent: string,
    signal: AbortSignal,
  ) {
    this.ended = this.end.signal;
    // Not by exec: the agent ends all its children, and a login script may have started some.
    const script = `${BOARD_FOLDER}/${agent} ${BOARD_FOLDER}; exit`;
    // In its own group, so that Ctrl-C leaves us the time to see the board cleared.
    this.child = spawn('ssh', remoteCommand(ssh, script), { env: ssh.env, detached: true });
    this.greeting = this.nextReply().then((body) => {
      const [folder = '', path = ''] = splitFields(body).map(String);
      return { folder, path };
    });
    this.exited = this.listen();
    const heartbeat = setInterval(() => {
      this.send(KIND.heartbeat, 0);
    }, HEARTBEAT_MS).unref();
    this.ended.addEventListener('abort', () => {
      clearInterval(heartbeat);
    });
    const stop = (): void => {
      this.fail(new UserError('The leg was stopped.'));
    };
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop, { signal: this.ended });
  }

  /** Ends the connection, and with it every program on the board. The first cause stands. */
  fail(error: unknown): void {
    this.end.abort(error);
    this.child.stdin.end();
    for (const request of this.requests.splice(0)) request.reject(this.ended.reason as Error);
  }

  /** Returns once the board has ended our programs and freed the lease, or has failed to say so in time. */
  async close(): Promise<void> {
    this.fail(new UserError('The board was given back.'));
    const inTime = await Promise.race([this.exited.then(() => true), sleep(CLOSE_MS, false, { ref: false })]);
    if (!inTime && this.child.pid !== undefined) await terminate(-this.child.pid);
  }

  send(kind: Kind, id: number, body?: Buffer): void {
    if (!this.ended.aborted) this.child.stdin.write(encodeFrame(kind, id, body));
  }

  /** Waits until ssh has taken what was sent, so that a large file is never held whole. */
  async drained(): Promise<void> {
    const { stdin } = this.child;
    if (stdin.writableNeedDrain && !this.ended.aborted) {
      await new Promise<void>((resolve) => {
        const finish = (): void => {
          this.ended.removeEventListener('abort', finish);
          resolve();
        };
        stdin.once('drain', finish);
        this.ended.addEventListener('abort', finish);
      });
    }
    this.ended.throwIfAborted();
  }

  /** The reply need not be awaited: once one request has failed, every later one does. */
  request(
    kind: Kind,
    fields: readonly (string | number)[] = [],
    onData?: Request['onData'],
  ): Promise<Buffer> {
    const reply = this.nextReply(onData);
    this.send(kind, 0, joinFields(fields));
    return reply;
  }

  /** Starts a program, and returns its number. `onFrame` gets what its supervisor says, and CLOSED last. */
  start(request: Buffer, onFrame: (frame: Frame) => void): number {
    this.programs.set(++this.lastId, onFrame);
    this.send(KIND.start, this.lastId, request);
    return this.lastId;
  }

  private nextReply(onData?: Request['onData']): Promise<Buffer> {
    const reply = new Promise<Buffer>((resolve, reject) => {
      if (this.ended.aborted) reject(this.ended.reason as Error);
      else this.requests.push({ onData, resolve, reject });
    });
    reply.catch(() => undefined);
    return reply;
  }

  private listen(): Promise<unknown> {
    const { child, ssh } = this;
    const read = frameReader((frame) => {
      if (!this.ended.aborted) this.hear(frame);
    });
    let stderr = '';
    let preamble: Buffer | undefined = Buffer.alloc(0);
    child.stderr.setEncoding('utf8').on('data', (text: string) => (stderr = (stderr + text).slice(-2000)));
    child.stdout.on('data', (piece: Buffer) => {
      let rest = piece;
      if (preamble) {
        preamble = Buffer.concat([preamble, piece]);
        const at = preamble.indexOf(GREETING);
        if (at < 0) return;
        rest = preamble.subarray(at + GREETING.length);
        preamble = undefined;
      }
      try {
        read(rest);
      } catch (error) {
        this.fail(error);
      }
    });
    // A failed write is followed by the exit, which knows more.
    child.stdin.on('error', () => undefined);
    child.on('error', (error) => {
      this.fail(error);
    });
    return new Promise((resolve) => child.once('close', resolve)).then(() => {
      const event = preamble ? 'did not start our program' : 'dropped off';
      this.fail(new UserError(`The board ${ssh.destination} ${event}. ${lastWords(stderr)}`.trim()));
    });
  }

  private hear(frame: Frame): void {
    const { kind, id, body } = frame;
    if (id !== 0) this.programs.get(id)?.(frame);
    if (kind === KIND.closed) this.programs.delete(id);
    if (kind === KIND.data) this.requests[0]?.onData?.(body);
    if (kind === KIND.reply) this.requests.shift()?.resolve(body);
    if (kind === KIND.fatal)
      throw new UserError(`The board ${this.ssh.destination} ${printable(String(body))}.`);
  }
}
