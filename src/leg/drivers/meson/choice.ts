// `meson test` chooses by name, and names repeat, hold wildcards and are printed differently by each release.
// So the tests are chosen in the file from which it loads them, and each gets its number in a variable.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { LegError } from '../../model/failure.js';
import { scratchBuildFolder } from '../../model/setup.js';
import type { Variables } from '../../model/step.js';
import type { Workspace } from '../../workspace/workspace.js';

export interface Choice {
  /** Its place among all the tests that are declared, from 0. */
  readonly number: number;
  readonly name: string;
  /** The name that Meson is to print. */
  readonly alias?: string;
  readonly timeout?: number;
  /** A command to put before the test's own. */
  readonly launcher?: readonly string[];
  readonly env?: Variables;
  /** Added to what the test would have in these variables, after a colon. */
  readonly appended?: Variables;
}

/**
 * While `work` runs, `meson test` knows only of these tests.
 * @limit Meson: A leg narrows Meson's private list of tests while `meson test` runs, and is `error` if a release
 * changes that file's format. Meson 1.0 and 1.12 have been run.
 */
export async function withOnly<Value>(
  workspace: Workspace,
  choices: readonly Choice[],
  work: () => Promise<Value>,
): Promise<Value> {
  const testsFile = path.join(scratchBuildFolder(workspace), 'meson-private', 'meson_test_setup.dat');
  const script = path.join(workspace.scratch, 'choose-tests.py');
  const choicesFile = path.join(workspace.scratch, 'meson-choices.json');
  const original = readFileSync(testsFile);
  copyFileSync(new URL('./choose-tests.py', import.meta.url), script);
  writeFileSync(choicesFile, JSON.stringify(choices));
  try {
    const { exitCode, stdout, stderr } = await workspace.probe([
      'meson',
      'runpython',
      script,
      testsFile,
      choicesFile,
    ]);
    if (exitCode !== 0) {
      throw new LegError(
        'Cannot choose tests in this release of Meson. Please report its version, and use the script driver meanwhile.',
        { output: `${stdout}${stderr}`.trim() },
      );
    }
    return await work();
  } finally {
    writeFileSync(testsFile, original);
  }
}
