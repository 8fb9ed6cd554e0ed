import { eventVariables, runCommand } from './in-process.js';
import { scratch } from './scratch.js';

/** A dry run of a project with these files. `commands` are its Bazel commands, split into words. */
export async function dryRun(
  files: Record<string, string>,
  inputs: Record<string, string>,
  { env = {}, event = undefined } = {},
) {
  const cwd = scratch(files);
  const run = await runCommand(
    'build',
    { ...inputs, 'dry-run': 'true' },
    { cwd, env: { ...env, ...(event && eventVariables(event)) } },
  );
  const commands = (run.text.match(/^ *bazel .*/gm) ?? []).map((line) =>
    line.trim().replaceAll("'", '').split(' '),
  );
  return {
    ...run,
    cwd,
    commands,
    words: commands.at(-1),
    warnings: run.text.match(/(?<=Warning: ).*/g) ?? [],
  };
}
