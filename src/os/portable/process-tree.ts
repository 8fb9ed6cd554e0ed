import { type ChildProcess, execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { terminate } from './process-group.js';

/** Whether a child can lead a group of processes. On Windows, a detached one would only lose our console. */
export const HAS_GROUPS: boolean = process.platform !== 'win32';

/** Ends a child and all that it has started. Where there are groups, it must have been started as `detached`. */
export async function endTree(child: Pick<ChildProcess, 'pid' | 'exitCode' | 'kill'>): Promise<void> {
  if (child.pid === undefined) return;
  if (HAS_GROUPS) return terminate(-child.pid);
  // Windows soon gives the id of a process that has ended to another.
  if (child.exitCode !== null) return;
  const taskkill = path.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
  // taskkill also fails if one process of the tree ends by itself meanwhile.
  await promisify(execFile)(taskkill, ['/PID', String(child.pid), '/T', '/F']).catch(() => child.kill());
}
