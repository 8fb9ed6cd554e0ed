import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

export async function until(condition: () => unknown) {
  const deadline = Date.now() + 200_000;
  while (!condition()) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for: ${condition}`);
    await sleep(25);
  }
}

/** A zombie has ended: only its parent has not asked yet. */
export function isRunning(pid: number | string) {
  try {
    return !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
  } catch {
    return false;
  }
}

export function linesOf(file: string) {
  return existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
}
