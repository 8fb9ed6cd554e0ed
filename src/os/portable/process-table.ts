// Finds a job's processes on macOS, where only ps can list them.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { terminate } from './process-group.js';

export const MARK_VARIABLE: string = 'RUNTIME_CI_JOB';

/** A process may start another while it is being ended, but one that is stuck must not keep the job for ever. */
const MAX_ROUNDS = 3;
/** To a BSD's ps, all that follows the first `=` in an argument is one heading. */
const COLUMNS = ['pid', 'ppid', 'pgid', 'command'].flatMap((name) => ['-o', `${name}=`]);
const ROW = /^ *(\d+) +(\d+) +(\d+) (.*)$/gm;

export async function endMarkedInPs(mark: string): Promise<void> {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    // With `e`, ps prints each process's variables after its command.
    const { stdout } = await promisify(execFile)('/bin/ps', ['axeww', ...COLUMNS], {
      maxBuffer: Infinity,
    });
    const groups = groupsOfJob(stdout, mark, process.pid);
    if (groups.length === 0) return;
    await Promise.all(groups.map((group) => terminate(-group)));
  }
}

/**
 * The groups of the marked processes and of all their descendants, in a `table` of ids, parents, groups and commands.
 * Each step starts a session of its own, so such a group holds no stranger. That of the process `self` is spared.
 */
export function groupsOfJob(table: string, mark: string, self: number): number[] {
  const rows = Array.from(table.matchAll(ROW), ([, pid, parent, group, command = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    isMarked: `${command} `.includes(` ${MARK_VARIABLE}=${mark} `),
  }));
  const found = new Set(rows.filter(({ isMarked }) => isMarked));
  // A Set's iterator also visits what is added meanwhile.
  for (const { pid } of found) for (const row of rows) if (row.parent === pid) found.add(row);
  const own = rows.find(({ pid }) => pid === self)?.group;
  return [...new Set(Array.from(found, ({ group }) => group))].filter((group) => group > 1 && group !== own);
}
