import { setTimeout as sleep } from 'node:timers/promises';

const GRACE_MS = 1000;

const tied = new Set<number>();

/** As kill(2): a negative target is a group. False if it has ended, or now runs as another user. */
export function sendSignal(target: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(target, signal);
  } catch {
    return false;
  }
}

/** Asks a process or a group to end, so that git can remove its locks, then kills what is left. */
export async function terminate(target: number): Promise<void> {
  const deadline = performance.now() + GRACE_MS;
  sendSignal(target, 'SIGTERM');
  do {
    await sleep(10);
    if (!sendSignal(target, 0)) return;
  } while (performance.now() < deadline);
  sendSignal(target, 'SIGKILL');
}

/** A terminal's Ctrl-C reaches only our own group. Until it is untied, this one gets it too, and ends when we do. */
export function tieToThisProcess(group: number): () => void {
  if (tied.size === 0) process.on('SIGINT', interruptTied).on('exit', killTied);
  tied.add(group);
  return (): void => {
    tied.delete(group);
    if (tied.size === 0) process.off('SIGINT', interruptTied).off('exit', killTied);
  };
}

function interruptTied(): void {
  for (const group of tied) sendSignal(-group, 'SIGINT');
  // Listening took away the signal's default, which is to end us.
  if (process.listenerCount('SIGINT') === 1) process.exit(130);
}

function killTied(): void {
  for (const group of tied) sendSignal(-group, 'SIGKILL');
}
