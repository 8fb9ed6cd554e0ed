import type { BuildPlace } from '../../contracts.js';
import { relayFolder, stackFolder } from '../../launcher/launch-log.js';
import type { Steps } from '../../steps/steps.js';
import { awaitLease, type LeaseTry } from '../lease-wait.js';
import { Connection } from './agent/connection.js';
import { KIND } from './agent/frames.js';
import { Broker } from './broker.js';
import type { Board } from './check.js';
import { Session } from './session.js';

/** A board while it is the leg's, with its files in place and a broker that starts programs on it. */
export class LeasedBoard {
  private stopping: Promise<void> | undefined;

  constructor(
    private readonly steps: Steps,
    private readonly board: Board,
    private readonly connection: Connection,
    private readonly session: Session,
    private readonly broker: Broker,
  ) {}

  /** Whether a program has been started on the board. */
  get wasUsed(): boolean {
    return this.broker.started > 0;
  }

  /** Call before a harness starts. With `takesStacks`, programs that crash or are killed leave their stacks. */
  beginRun({ takesStacks }: { takesStacks: boolean }): void {
    const { ended } = this.connection;
    ended.throwIfAborted();
    this.broker.watches = takesStacks;
    ended.addEventListener('abort', this.stopHarness);
  }

  /** Call once the harness has ended. It fetches what the tests wrote, and throws if the board was lost meanwhile. */
  async endRun(): Promise<void> {
    const { steps, board, session } = this;
    this.connection.ended.removeEventListener('abort', this.stopHarness);
    try {
      await this.stopping;
      // A test that timed out may have been waiting for a board that is not yet known to be gone.
      if (this.stopping !== undefined || !steps.io.signal.aborted) await session.collect();
    } finally {
      steps.journal.note({
        board: { ssh: board.ssh.destination, ...board.machine, libraries: session.supplied() },
      });
    }
  }

  /** Returns once the stacks of the programs that were killed have arrived. */
  awaitStacks(): Promise<void> {
    return this.broker.awaitStacks();
  }

  /** Relays hear nothing of a lost board, so the harness that waits for them has to be ended. */
  private readonly stopHarness: () => void = () => {
    const { io, record } = this.steps;
    if (!io.signal.aborted) this.stopping = record.endProcesses();
  };
}

/** Runs `work` while the board is ours. The lock is on the board, so it holds between runners. */
export async function leaseBoard<Value>(
  steps: Steps,
  board: Board,
  built: BuildPlace,
  work: (leased: LeasedBoard) => Promise<Value>,
): Promise<Value> {
  const { io, scratch } = steps;
  const connection = new Connection(board.ssh, board.agent.name, io.signal);
  let broker: Broker | undefined;
  try {
    await steps.stage('Lease the board', () => waitForBoard(steps, board, connection));
    const session = await steps.stage('Copy to the board', () =>
      Session.open(steps, board, connection, built),
    );
    broker = new Broker(connection, session, relayFolder(scratch), stackFolder(scratch));
    await broker.listen();
    const value = await work(new LeasedBoard(steps, board, connection, session, broker));
    await session.close();
    return value;
  } finally {
    broker?.close();
    await connection.close();
  }
}

async function waitForBoard({ leg, io }: Steps, { ssh }: Board, connection: Connection): Promise<void> {
  await connection.greeting;
  const attempt = async (): Promise<LeaseTry<true>> => {
    if ((await connection.request(KIND.lease)).length > 0) return { lease: true };
    return {
      waiting: (wait) => `Waiting up to ${wait} for ${ssh.destination}, which another job has.`,
      gaveUp: (wait) =>
        `The board ${ssh.destination} did not come free in ${wait} (board.wait). Another job has it.`,
    };
  };
  await awaitLease(io, attempt, leg.settings.board?.wait);
}
