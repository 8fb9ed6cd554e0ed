import type { Workspace } from '../../workspace/workspace.js';
import { relayFolderOf, stackFolderOf } from '../launch/launch-log.js';
import { Connection } from './agent/connection.js';
import { KIND } from './agent/frames.js';
import { Broker } from './broker.js';
import type { Board } from './check.js';
import type { BuiltIn } from './places.js';
import { Site } from './site.js';
import { awaitLease, type LeaseTry } from '../../workspace/lease-wait.js';

/** One run of the build tool. */
export interface TestRun {
  /** It is a second run, to explain a failure. */
  readonly isTrace: boolean;
  readonly tests: () => Promise<void>;
  /** Reports their outcomes. */
  readonly keep: () => void;
}

export interface BoardLease {
  /** Keeps the outcomes only if the board was there until the tests had ended. Otherwise it throws the cause. */
  readonly attend: (run: TestRun) => Promise<void>;
  /** Returns once the stacks of the programs that were killed have arrived. */
  readonly awaitStacks: () => Promise<void>;
  /** Whether a program has been started on the board. */
  readonly wasUsed: () => boolean;
}

/** Runs `work` while the board is ours. The lock is on the board, so it holds between runners. */
export async function leaseBoard<Value>(
  workspace: Workspace,
  board: Board,
  built: BuiltIn,
  work: (lease: BoardLease) => Promise<Value>,
): Promise<Value> {
  const { io, journal, scratch } = workspace;
  const connection = new Connection(board.ssh, board.agent.name, io.signal);
  let broker: Broker | undefined;
  try {
    await workspace.stage('Lease the board', () => waitForBoard(workspace, board, connection));
    const site = await workspace.stage('Copy to the board', () =>
      Site.open(workspace, board, connection, built),
    );
    const serving = (broker = new Broker(connection, site, relayFolderOf(scratch), stackFolderOf(scratch)));
    await broker.listen();
    const value = await work({
      attend: (run) => {
        serving.watches = run.isTrace;
        return attend(workspace, connection, site, run).finally(() => {
          journal.note({
            board: { ssh: board.ssh.destination, ...board.machine, libraries: site.supplied() },
          });
        });
      },
      awaitStacks: () => serving.awaitStacks(),
      wasUsed: () => serving.started > 0,
    });
    await site.close();
    return value;
  } finally {
    broker?.close();
    await connection.close();
  }
}

async function waitForBoard({ leg, io }: Workspace, { ssh }: Board, connection: Connection): Promise<void> {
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

async function attend(
  { record, io }: Workspace,
  { ended }: Connection,
  site: Site,
  { tests, keep }: TestRun,
): Promise<void> {
  ended.throwIfAborted();
  let stopping: Promise<void> | undefined;
  // Relays hear nothing of a fault, so the tool that waits for them has to be ended.
  const stop = (): void => {
    if (!io.signal.aborted) stopping = record.endProcesses();
  };
  ended.addEventListener('abort', stop);
  try {
    await tests();
  } finally {
    ended.removeEventListener('abort', stop);
    await stopping;
    // A test that timed out may have been waiting for a board that is not yet known to be gone.
    if (stopping !== undefined || !io.signal.aborted) await site.collect();
    keep();
  }
}
