// Remakes a lock with the project's own command.
import { existsSync, statSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { UserError } from '../errors/errors.js';
import type { Io } from '../io/io.js';
import { type Environment, withoutActionVariables } from '../os/environment.js';
import { endMarkedProcesses, newMark, withMark } from '../os/marked-processes.js';
import { stream } from '../os/stream.js';
import { clipStart } from '../text/clip.js';
import { readText } from '../text/read-text.js';
import { headerOf } from './header.js';
import { preserving } from './preserve.js';
import { withVersion } from './python.js';
import {
  type LockRequest,
  type LockSlot,
  MAX_LOCK_BYTES,
  REASON_LENGTH,
  type Remade,
  ResolveError,
  upgradeArgs,
} from './request.js';

interface LockVariables {
  /** The lock's Python, such as `3.12` or `3.14-ft`. `{version}` in the command is the same. */
  readonly PYTHON_VERSION: string;
  /** The `requirements` file. */
  readonly REQUIREMENTS_FILE: string;
  /** The lock that the command must write. A new one starts empty. */
  readonly LOCK_FILE: string;
  /** `upgrade` as uv and pip-compile spell it: nothing, `--upgrade` or `--upgrade-package=numpy`. */
  readonly UPGRADE_ARGS: string;
}

/**
 * The files of `all` the locks are the same afterwards.
 * @limit Python locks: Any file other than a lock that `lock-command` changes stays changed.
 */
export async function runLockCommand(
  request: LockRequest,
  slot: LockSlot,
  all: readonly LockSlot[],
  io: Io,
): Promise<Remade> {
  const { command = '' } = request;
  const { file, name, python = headerOf(slot.text ?? '').python } = slot;
  if (!python && withVersion(command, '3.0') !== command)
    throw new UserError(
      `\`lock-command\` has a placeholder for the Python, and ${name} names none. Set \`python-versions\`.`,
    );
  const variables: LockVariables = {
    PYTHON_VERSION: python ?? '',
    REQUIREMENTS_FILE: path.relative(request.folder, request.requirements),
    LOCK_FILE: name,
    UPGRADE_ARGS: upgradeArgs(request.upgrade).join(' '),
  };
  const env = { ...withoutActionVariables(io.env), ...variables };
  const timeOf = (lock: LockSlot): number | undefined =>
    statSync(lock.file, { throwIfNoEntry: false })?.mtimeMs;
  return preserving(
    all.map((lock) => lock.file),
    async () => {
      await mkdir(path.dirname(file), { recursive: true });
      // rules_python refuses to write a lock that does not exist yet.
      if (slot.text === undefined) await writeFile(file, '');
      const times = all.map(timeOf);
      const { exitCode, output } = await runShell(request, withVersion(command, python ?? ''), env, io);
      if (exitCode !== 0)
        throw new ResolveError(slot, `${output}\nlock-command ended with status ${exitCode}.`);
      const text = existsSync(file) ? await readText(file, MAX_LOCK_BYTES) : '';
      // A command that takes 3.14-ft for 3.14 writes the other lock, and this one would pass for fresh.
      const written = all.filter((lock, index) => timeOf(lock) !== times[index]);
      const twin = !written.includes(slot) && written.some((lock) => `${lock.python ?? ''}-ft` === python);
      if (text.trim() && !twin) return { text, inputs: [] };
      throw new ResolveError(
        slot,
        `lock-command wrote nothing to ${name}. Have it write $LOCK_FILE, or set \`lock-pattern\` or \`python-versions\`.`,
      );
    },
  );
}

async function runShell(
  { folder, scratch }: LockRequest,
  script: string,
  env: Environment,
  { log, signal }: Io,
): Promise<{ exitCode: number; output: string }> {
  const mark = newMark();
  let output = '';
  const onOutput = (text: string): void => {
    log.output(text);
    output = clipStart(output + text, REASON_LENGTH);
  };
  try {
    const command = withMark(['bash', '-eo', 'pipefail', '-c', script], mark);
    const { exitCode } = await stream(command, { cwd: folder, env, scratch, signal, onOutput });
    return { exitCode: exitCode ?? -1, output };
  } finally {
    // The generator must have stopped before the lock is put back.
    if (signal.aborted) await endMarkedProcesses(mark);
  }
}
