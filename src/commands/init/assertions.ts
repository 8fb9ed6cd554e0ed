import { assertingTest } from '../../git/asserting-tests.js';
import type { Git } from '../../git/git.js';
import type { BuildSystem } from './findings.js';

/** `build`, as `Debug` if CMake's usual `Release` would switch its tests' checks off. */
export async function keepingAssertions(build: BuildSystem, git: Git): Promise<BuildSystem> {
  const file = build.name === 'CMake' && build.hasTests && (await assertingTest(git));
  if (!file) return build;
  const { settings, guesses = [] } = build;
  return {
    ...build,
    settings: { ...settings, cmake: { ...(settings.cmake as object | undefined), 'build-type': 'Debug' } },
    guesses: [
      ...guesses,
      `${file} checks with assert(), which Release turns off, so the legs build as Debug.`,
    ],
  };
}
