import { mkdtempSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { StepRunner } from '../../workspace/step-runner.js';

const TRIAL = `project('trial', 'c')
foreach word : meson.get_compiler('c').cmd_array() + get_option('c_args') + get_option('c_link_args')
  message(word)
endforeach
`;

/** The C compiler of the cross files in `meson.args`, as Meson resolves it for an empty project. */
export async function ownCompiler(runner: StepRunner): Promise<string[] | undefined> {
  const args = runner.leg.settings.meson?.args ?? [];
  const crossFiles = args.filter(
    (arg, at) => arg.startsWith('--cross-file') || args[at - 1] === '--cross-file',
  );
  if (crossFiles.length === 0) return undefined;
  const project = mkdtempSync(path.join(runner.scratch, 'compiler-trial-'));
  writeFileSync(path.join(project, 'meson.build'), TRIAL);
  // Meson starts a program through the wrapper, which cannot work until the target's libraries are known.
  const idle = path.join(project, 'idle.ini');
  writeFileSync(idle, "[binaries]\nexe_wrapper = 'true'\n");
  const { stdout } = await runner.probe([
    'meson',
    'setup',
    ...crossFiles,
    `--cross-file=${idle}`,
    path.join(project, 'build'),
    project,
  ]);
  const words = Array.from(stdout.matchAll(/^Message: (.*)$/gm), ([, word = '']) => word);
  return words.length > 0 ? words : undefined;
}
