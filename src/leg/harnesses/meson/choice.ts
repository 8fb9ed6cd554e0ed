// `meson test` chooses by name, and names repeat, hold wildcards and are printed differently by each release.
// So the tests are chosen in the file from which it loads them, and each gets its number in a variable.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { BuildOutput, TestLaunch } from '../../contracts.js';
import { LegError } from '../../model/failure.js';
import type { Steps } from '../../steps/steps.js';
import { mesonCommand } from './command.js';

export interface Choice extends TestLaunch {
  /** Its place among all the tests that are declared, from 0. */
  readonly number: number;
  readonly name: string;
  /** The name that Meson is to print. */
  readonly alias?: string;
  readonly timeout?: number;
  /** A command to put before the test's own. */
  readonly prefix?: readonly string[];
}

/**
 * While `work` runs, `meson test` knows only of these tests.
 * @limit Meson: A leg narrows Meson's private list of tests while `meson test` runs, and is `error` if a release
 * changes that file's format. Meson 1.0 and 1.12 have been run.
 */
export async function withOnly<Value>(
  steps: Steps,
  built: BuildOutput,
  choices: readonly Choice[],
  work: () => Promise<Value>,
): Promise<Value> {
  const testsFile = path.join(built.path, 'meson-private', 'meson_test_setup.dat');
  const buildFile = path.join(built.path, 'meson-private', 'build.dat');
  const script = path.join(steps.scratch, 'choose-tests.py');
  const choicesFile = path.join(steps.scratch, 'meson-choices.json');
  const originals = [testsFile, buildFile].map((file) => ({ file, bytes: readFileSync(file) }));
  copyFileSync(new URL('./choose-tests.py', import.meta.url), script);
  writeFileSync(choicesFile, JSON.stringify(choices));
  try {
    const { exitCode, stdout, stderr } = await steps.probe([
      ...mesonCommand(built),
      'runpython',
      script,
      testsFile,
      buildFile,
      choicesFile,
      steps.leg.settings.meson?.['test-setup'] ?? '',
    ]);
    if (exitCode !== 0) {
      throw new LegError(
        'Cannot choose tests in this release of Meson. Please report its version, and use the script driver meanwhile.',
        { output: `${stdout}${stderr}`.trim() },
      );
    }
    return await work();
  } finally {
    for (const { file, bytes } of originals)
      if (!readFileSync(file).equals(bytes)) writeFileSync(file, bytes);
  }
}
