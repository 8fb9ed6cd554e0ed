// Puts a runner, and what it needs, into the job's folder.
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { join, quote } from 'shlex';
import { writeProgramSources } from '../../../os/native-sources.js';
import { version } from '../../../product/version.js';
import { LegError } from '../../model/failure.js';
import { carriedFolder, type LegSetup } from '../../model/setup.js';
import type { Steps } from '../../steps/steps.js';

/** A saved build is tested at the path where it was made, so the build's files may name what is in here. */
export function runnerFolder({ scratch }: LegSetup): string {
  return path.join(scratch, 'runner');
}

/** native/forward/forward.c knows this name. */
export function runnerProgram(setup: LegSetup): string {
  return path.join(runnerFolder(setup), 'run');
}

export function forwardingLibrary(setup: LegSetup): string {
  return path.join(runnerFolder(setup), 'forward.so');
}

/** `name` is that of a device's folder, whose run.ts the bundle holds as a file of its own. */
export async function installRunner(steps: Steps, name: string, options: readonly string[]): Promise<void> {
  const folder = runnerFolder(steps);
  const script = path.join(folder, 'run.mjs');
  copyFileSync(path.join(path.dirname(fileURLToPath(import.meta.url)), `run-${name}.mjs`), script);
  const command = join([nodeForSteps(steps), '--no-warnings', ...options, script]);
  const toolFolders = quote(await runInFolder(steps, ['printenv', 'PATH']));
  // A test may have replaced PATH, as for its DLLs. The project's own options for Node are not meant for the runner.
  const text = `#!/bin/sh\nexport PATH="$PATH":${toolFolders}\nunset NODE_OPTIONS\nexec ${command} "$@"\n`;
  writeFileSync(runnerProgram(steps), text, { mode: 0o755 });

  writeProgramSources('forward', folder);
  const flags = ['-std=gnu11', '-D_GNU_SOURCE', '-shared', '-fPIC', '-fvisibility=hidden'];
  await compileHelper(steps, ['cc', ...flags, 'forward.c', '-ldl'], path.basename(forwardingLibrary(steps)));
}

/** @limit Platforms: In a container, the tests are started by a copy of the Node that runs the leg, which the image must be able to run. */
function nodeForSteps(steps: Steps): string {
  if (steps.executor.onHost) return process.execPath;
  const copy = path.join(runnerFolder(steps), 'node');
  copyFileSync(process.execPath, copy);
  return copy;
}

/** Compiles a file of ours in the runner's folder, unless a saved build has brought it. */
export async function compileHelper(steps: Steps, command: readonly string[], name: string): Promise<void> {
  await carry(steps, name, async (output) => {
    // Warnings are for our own CI. On a user's machine, a newer compiler's must not matter.
    await runInFolder(steps, [...command, '-w', '-o', output]);
  });
}

/** `make` writes the file `name` of the runner's folder. A saved build carries it, for a machine with no compiler. */
export async function carry(
  steps: Steps,
  name: string,
  make: (file: string) => Promise<void>,
): Promise<void> {
  const { leg, scratch } = steps;
  const file = path.join(runnerFolder(steps), name);
  const carried = carriedFolder(scratch, `runner-${version}-${leg.host.arch}`, name);
  if (leg.half === 'test' && existsSync(carried)) copyFileSync(carried, file);
  else await make(file);
  if (leg.half !== 'build' || !existsSync(file)) return;
  mkdirSync(path.dirname(carried), { recursive: true });
  copyFileSync(file, carried);
}

/** Runs a command that prepares the runner, and returns what it printed. */
export async function runInFolder(steps: Steps, command: readonly string[]): Promise<string> {
  const { exitCode, stdout, stderr } = await steps.probe(command, { cwd: runnerFolder(steps) });
  if (exitCode === 0) return stdout.trim();
  throw new LegError(`${steps.leg.target.platform} could not be set up, as ${command[0] ?? ''} failed.`, {
    output: stderr,
  });
}
