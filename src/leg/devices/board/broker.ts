// Joins each relay on the runner to its program on the board. Files go there before a program starts, and come back
// before its relay hears of its end. Any fault fails the connection, and so the leg.
import { appendFileSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../../errors/errors.js';
import { listenIn } from '../../../os/socket-folder.js';
import { printable } from '../../../text/printable.js';
import type { Connection } from './agent/connection.js';
import { encodeFrame, type Frame, frameReader, KIND, type Kind, splitFields } from './agent/frames.js';
import { type ProgramStart, readLaunch, realProgram, writeLaunch } from './launch.js';
import { LOAD_FAILURE_EXIT_CODE, loaderErrorScanner } from './libraries/load-failures.js';
import type { Session } from './session.js';

/**
 * @limit Boards: Files are exchanged as each program starts and ends, and about every {ms} between. Each exchange
 * lists the whole tree, so very large trees slow short tests down.
 */
const EXCHANGE_MS = 1000;
/** Exchanges while programs run take at most one part in this many of the time. */
const EXCHANGE_SHARE = 20;
const STACKS_MS = 30_000;

export class Broker {
  /** How many programs have been started on the board. */
  started: number = 0;
  /** Whether programs are traced, to find their illegal instructions or their stacks. */
  watches: boolean = false;
  private running: number = 0;
  /** The programs whose stacks may yet arrive. */
  private readonly awaited: Set<Socket> = new Set();
  private readonly relays: Set<Socket> = new Set();
  private readonly server: Server = createServer((relay) => {
    this.serve(relay);
  });

  constructor(
    private readonly connection: Connection,
    private readonly session: Session,
    private readonly folder: string,
    private readonly stackFolder: string,
  ) {}

  async listen(): Promise<void> {
    mkdirSync(this.folder, { recursive: true });
    await listenIn(this.server, this.folder, 'socket');
    this.guard(this.exchangeWhileRunning());
  }

  /** A relay that loses its socket kills itself. */
  close(): void {
    this.server.close();
    for (const relay of this.relays) relay.destroy();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Returns once each program whose relay was killed has sent its stacks, or the board has had its time. */
  async awaitStacks(): Promise<void> {
    const deadline = performance.now() + STACKS_MS;
    while ([...this.awaited].some((relay) => relay.destroyed) && performance.now() < deadline)
      await sleep(20, undefined, { signal: this.connection.ended });
    this.awaited.clear();
  }

  private guard(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      this.connection.fail(error);
    });
  }

  private async exchangeWhileRunning(): Promise<void> {
    for (let pause = EXCHANGE_MS; ;) {
      await sleep(pause, undefined, { signal: this.connection.ended });
      if (this.running === 0) continue;
      const start = performance.now();
      await this.session.exchange();
      pause = Math.max(EXCHANGE_MS, (performance.now() - start) * EXCHANGE_SHARE);
    }
  }

  private serve(relay: Socket): void {
    const { connection } = this;
    let program: Promise<number | undefined> | undefined;
    let isDone = false;
    const forward = ({ kind, body }: Pick<Frame, 'kind'> & Partial<Frame>): void => {
      const sent = program?.then((id) => {
        if (id !== undefined) connection.send(kind, id, body);
      });
      if (sent) this.guard(sent);
    };
    const read = frameReader((frame) => {
      isDone ||= frame.kind === KIND.done;
      if (frame.kind === KIND.start) this.guard((program = this.start(readLaunch(frame.body), relay)));
      else forward(frame);
    });
    this.relays.add(relay);
    relay.on('data', read).on('error', () => undefined);
    // This is how a test's time limit, which kills the relay, reaches the board.
    relay.on('close', () => {
      this.relays.delete(relay);
      if (isDone) this.awaited.delete(relay);
      else forward({ kind: KIND.hangUp });
    });
  }

  private async start(asked: ProgramStart, relay: Socket): Promise<number | undefined> {
    const { connection, session } = this;
    const launch = await session.prepare(asked);
    if (relay.destroyed) return undefined;
    const fail = (event: string): void => {
      connection.fail(new UserError(`${realProgram(launch)} ${event}.`));
    };
    let hasExited = false;
    const snapshots = path.join(this.stackFolder, `board-${++this.started}.snapshot`);
    this.running++;
    const wantsStacks = this.watches && existsSync(this.stackFolder);
    if (wantsStacks) this.awaited.add(relay);
    const watch = wantsStacks ? 'stacks' : this.watches ? 'illegal instructions' : 'nothing';
    const isProgram = (name: string): boolean =>
      name === path.basename(String(launch.argv[0])) || session.hasFileNamed(name);
    const scanners = new Map<Kind, ReturnType<typeof loaderErrorScanner>>([
      [KIND.output, loaderErrorScanner(isProgram)],
      [KIND.errors, loaderErrorScanner(isProgram)],
    ]);
    return connection.start(writeLaunch(launch, watch), ({ kind, body }) => {
      const tell = (): boolean => relay.write(encodeFrame(kind, 0, body));
      const loaderError = scanners.get(kind)?.(body);
      if (loaderError) {
        fail(`met a program that the board cannot load: ${printable(loaderError)}`);
      } else if (kind === KIND.unstarted) {
        fail(`cannot start on the board: ${String(body)}`);
      } else if (kind === KIND.illegal) {
        const [file = '', detail = ''] = splitFields(body).map(String);
        session.noteIllegalInstruction(file, detail);
      } else if (kind === KIND.snapshot) {
        if (this.awaited.has(relay)) appendFileSync(snapshots, body);
      } else if (kind === KIND.exit) {
        hasExited = true;
        const exitCode = Number.parseInt(String(body), 10);
        const checked =
          exitCode === LOAD_FAILURE_EXIT_CODE ? session.checkNothingIsLacking(launch) : undefined;
        this.guard(Promise.all([session.collect(), checked]).then(tell));
      } else if (kind === KIND.closed) {
        this.running--;
        this.awaited.delete(relay);
        if (!hasExited && !relay.destroyed)
          fail('was lost on the board: the process that watched it was killed');
        else if (!hasExited) this.guard(session.collect());
      } else {
        tell();
      }
    });
  }
}
