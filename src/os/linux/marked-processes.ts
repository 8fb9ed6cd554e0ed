// Finds every process that a job started, even one that left its group, lost its parent and cleared its
// environment. Each carries the job's number twice: in a variable, and as its limit on file locks, which
// children inherit and which Linux has not enforced since 2.4.
import { readdirSync, readFileSync } from 'node:fs';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { sendSignal } from '../portable/process-group.js';
import { MARK_VARIABLE } from '../portable/process-table.js';

/**
 * @limit Runners: On a cancel or a timeout, processes get `SIGTERM`, and `SIGKILL` after {ms}, since the runner allows
 * 7.5 seconds. A process that became another user, as under `sudo`, is out of reach.
 */
const GRACE_MS = 1500;
const GIVE_UP_MS = 4000;

/**
 * The command also dumps no core, which a thousand crashing tests would fill a disk with, unless it asks to.
 * @limit Stacks: Tests write no core files unless they raise that limit themselves.
 */
export function markCommand(command: readonly string[], mark: string): string[] {
  const script = `prlimit --pid $$ --locks=${mark}: --core=0: 2>/dev/null; export ${MARK_VARIABLE}=${mark}; exec "$@"`;
  return ['/bin/sh', '-c', script, 'runtime-ci', ...command];
}

/** Asks the marked processes to end, then kills those that have not. */
export async function endMarkedInProc(mark: string): Promise<void> {
  const start = performance.now();
  const asked = new Set<number>();
  const end = (target: number): void => {
    if (performance.now() - start > GRACE_MS) sendSignal(target, 'SIGKILL');
    else if (!asked.has(target)) sendSignal(target, 'SIGTERM');
    asked.add(target);
  };
  const scanner = new Scanner(mark);
  // One listing can miss a process, when ids wrap around while it is read.
  let emptyScans = 0;
  // A process stuck in a driver cannot be killed, so the wait has an end.
  while (emptyScans < 2 && performance.now() - start < GIVE_UP_MS) {
    const found = scanner.scan(end);
    emptyScans = found === 'none' ? emptyScans + 1 : 0;
    await (found === 'running' ? sleep(20) : nextTurn());
  }
}

/**
 * A process may start a copy of itself and exit between our listing /proc and reading its entry. A scan in which
 * any process ended unread therefore proves nothing. The next reads only new entries, so it is quick enough to
 * catch the copy.
 */
class Scanner {
  private readonly limit: RegExp;
  private readonly ownGroup: number | undefined = factsOf('self')?.group;
  private dismissed: Set<string> = new Set();

  constructor(private readonly mark: string) {
    this.limit = new RegExp(`^Max file locks +${mark} `, 'm');
  }

  /** Gives `onTarget` what to signal for each marked process, as soon as it is found. */
  scan(onTarget: (target: number) => void): 'none' | 'running' | 'unsure' {
    const dismissed = new Set<string>();
    let running = false;
    let unsure = false;
    const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
    for (const pid of pids.sort((left, right) => Number(right) - Number(left))) {
      const marked = this.dismissed.has(pid) ? false : this.isMarked(pid);
      const facts = marked ? factsOf(pid) : undefined;
      if (facts) onTarget(this.isJobsGroup(facts.group) ? -facts.group : Number(pid));
      if (facts && !facts.ended) {
        running = true;
      } else {
        dismissed.add(pid);
        unsure ||= marked !== false;
      }
    }
    this.dismissed = dismissed;
    if (unsure) return 'unsure';
    return running ? 'running' : 'none';
  }

  /** Whether a process carries the job's mark, or undefined when the process cannot be read. */
  private isMarked(pid: string): boolean | undefined {
    const limits = procFile(pid, 'limits');
    if (limits === '') return undefined;
    return (
      this.limit.test(limits) || `\0${procFile(pid, 'environ')}`.includes(`\0${MARK_VARIABLE}=${this.mark}\0`)
    );
  }

  /**
   * Whether the whole process group may be signalled, which also reaches a child that is being forked. Each step
   * starts a group of its own. A group whose leader lacks the job's mark belongs to someone else.
   */
  private isJobsGroup(group: number): boolean {
    return group > 1 && group !== this.ownGroup && this.isMarked(String(group)) !== false;
  }
}

function factsOf(pid: string): { group: number; ended: boolean } | undefined {
  const stat = procFile(pid, 'stat');
  if (stat === '') return undefined;
  // The fields of proc_pid_stat(5) from the third on. The program's name, before them, may hold anything.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const state = fields[0] ?? '';
  const group = Number(fields[2]);
  const threads = Number(fields[17]);
  return { group, ended: /[ZX]/.test(state) && threads <= 1 };
}

function procFile(pid: string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'latin1');
  } catch {
    // It has ended, or it is another user's.
    return '';
  }
}
