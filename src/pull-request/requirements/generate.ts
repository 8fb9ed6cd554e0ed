import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { execa } from 'execa';
import { quote } from 'shlex';
import { UserError } from '../../command/errors.js';
import { capture } from '../../process/capture.js';
import { type Environment, withoutActionVariables } from '../../process/environment.js';
import { findProgram } from '../../process/find-program.js';
import { clipStart } from '../../text/clip.js';
import { printable } from '../../text/printable.js';
import { readText } from '../../text/read-text.js';
import type { Job } from '../session.js';
import { type LockSlot, MOST_LOCK_BYTES } from './find-locks.js';
import { linesOf } from './lock-file.js';
import { DEFAULT_PATTERN, withVersion } from './values.js';

const REASON_LENGTH = 3000;

export interface Input {
  /** From the folder that the user named. */
  readonly name: string;
  readonly text: string;
}

/** One version's requirements have no solution, or its generator failed. */
export class ResolveError extends UserError {
  constructor(minor: number, reason: string) {
    super(`Python 3.${minor}: ${clipStart(printable(reason).trim(), REASON_LENGTH)}`);
  }
}

/** The new text of one lock. The lock's file is the same afterwards. */
export function generate(job: Job, input: Input, slot: LockSlot): Promise<string> {
  const command = job.options['lock-command'];
  return command ? runLockCommand(job, command, input, slot) : runUv(job, input, slot);
}

/** The spelling that uv and pip-compile share. */
function upgradeArgs({ options: { upgrade } }: Job): string[] {
  return upgrade === 'all' ? ['--upgrade'] : upgrade.map((name) => `--upgrade-package=${name}`);
}

/** The command that makes the same locks in a checkout. It has no `uv-args`, which may hold a password. */
export function refreshCommand({ options }: Job, input: Input): string {
  const pattern = options['lock-pattern'];
  const flags = pattern === DEFAULT_PATTERN ? [] : ['--lock-pattern', pattern];
  return ['runtime-ci', 'create-pr', '--in-place', '--requirements', input.name, ...flags]
    .map(quote)
    .join(' ');
}

async function runUv(job: Job, input: Input, { minor, text = '' }: LockSlot): Promise<string> {
  const { context, checkout, options } = job;
  const env = withoutActionVariables(context.env);
  const uv = findProgram('uv', env);
  if (!uv)
    throw new UserError('uv is not on PATH. Add astral-sh/setup-uv before this step, or set `lock-command`.');
  // uv keeps the pins that it finds in its output file.
  const output = path.join(job.scratch, `lock-3.${minor}.txt`);
  await writeFile(output, text);
  const args = [
    ...['pip', 'compile', `--python-version=3.${minor}`, `--output-file=${output}`],
    ...['--generate-hashes', '--no-header', ...upgradeArgs(job)],
    ...(/^[\w.-]+\[/m.test(text) ? ['--no-strip-extras'] : []),
  ];
  const extra = options['uv-args'].filter((arg) => !arg.startsWith('--') || !args.includes(arg));
  const place = { env, cwd: checkout.git.folder, signal: context.signal };
  const { exitCode, stderr } = await capture(uv, [...args, ...extra, '--', input.name], place);
  context.log.output(stderr);
  if (exitCode !== 0) throw new ResolveError(minor, stderr);
  const pins = await readText(output, MOST_LOCK_BYTES);
  const header = `# Locked for Python 3.${minor} by uv. To refresh it, run:\n#   ${refreshCommand(job, input)}\n`;
  return header + indexLines(input, pins) + pins;
}

/**
 * pip needs the input's indexes to install from the lock. They are copied as written, because uv's own
 * `--emit-index-url` would also write those of the environment, with their passwords.
 */
function indexLines(input: Input, pins: string): string {
  const setting =
    /^(-[if] |--(index-url|extra-index-url|find-links|no-index|trusted-host|(no|only)-binary)\b)/;
  if (linesOf(pins).some((line) => setting.test(line))) return '';
  const lines = linesOf(input.text).filter((line) => setting.test(line));
  return lines.length > 0 ? `${lines.join('\n')}\n\n` : '';
}

/** A generator such as a Bazel target writes into the checkout, so the lock is put back afterwards. */
async function runLockCommand(job: Job, command: string, input: Input, slot: LockSlot): Promise<string> {
  const { minor, file, name } = slot;
  const env = {
    ...withoutActionVariables(job.context.env),
    PYTHON_VERSION: `3.${minor}`,
    REQUIREMENTS_FILE: input.name,
    LOCK_FILE: name,
    UPGRADE_ARGS: upgradeArgs(job).join(' '),
  };
  const restore = await preserve(file);
  try {
    await mkdir(path.dirname(file), { recursive: true });
    // rules_python refuses to write a lock that does not exist yet.
    if (slot.text === undefined) await writeFile(file, '');
    const { exitCode, output } = await runShell(job, withVersion(command, minor), env);
    if (exitCode !== 0)
      throw new ResolveError(minor, `${output}\nlock-command ended with status ${exitCode}.`);
    const text = existsSync(file) ? await readText(file, MOST_LOCK_BYTES) : '';
    if (text.trim()) return text;
    throw new ResolveError(
      minor,
      `lock-command wrote nothing to ${name}. Have it write $LOCK_FILE, or set \`lock-pattern\`.`,
    );
  } finally {
    await restore();
  }
}

/** Returns a function that puts the file back as it is now. */
async function preserve(file: string): Promise<() => Promise<void>> {
  if (!existsSync(file)) return () => rm(file, { force: true });
  const [bytes, { atime, mtime, mode }] = [await readFile(file), await stat(file)];
  return async () => {
    await writeFile(file, bytes, { mode });
    await utimes(file, atime, mtime);
  };
}

async function runShell(
  { context, checkout }: Job,
  script: string,
  env: Environment,
): Promise<{ exitCode: number; output: string }> {
  const child = execa('bash', ['-eo', 'pipefail', '-c', script], {
    cwd: checkout.git.folder,
    env,
    extendEnv: false,
    stdin: 'ignore',
    all: true,
    buffer: false,
    reject: false,
    // Its own process group, so that a cancellation stops the generator before the lock is put back.
    detached: true,
  });
  const stop = (): void => {
    if (child.pid !== undefined && child.exitCode === null) process.kill(-child.pid, 'SIGTERM');
  };
  context.signal.addEventListener('abort', stop);
  let output = '';
  for await (const line of child.iterable({ from: 'all', preserveNewlines: true })) {
    context.log.output(line);
    output = clipStart(output + line, REASON_LENGTH);
  }
  const { exitCode = -1 } = await child;
  context.signal.removeEventListener('abort', stop);
  context.signal.throwIfAborted();
  return { exitCode, output };
}
