import path from 'node:path';
import { BUILD_FOLDER, type BuildSystem, type Command } from './build-system.js';
import type { TestOutcome, TestStatus } from './outcome.js';

/** Such as ` 3/12 Test  #3: a name .......***Failed    0.01 sec`. A crash has its signal before the stars. */
const RESULT_LINE = /^ *\d+\/\d+ Test +#\d+: (.*?) \.{3,}(?: +(?=Passed)|(?:[A-Z][\w ]*)?\*\*\*)(.*)$/gm;

export const cmake: BuildSystem = {
  prepare({ source, options = [] }): Command[] {
    return [
      { words: ['cmake', '-B', BUILD_FOLDER, ...options], cwd: source },
      { words: ['cmake', '--build', BUILD_FOLDER], cwd: source },
    ];
  },

  /** CTest reads presets from its working folder, and a test preset names its own build folder. */
  test({ source, testOptions = [] }): Command {
    const hasPreset = testOptions.some((option) => option.startsWith('--preset'));
    return { words: ['ctest', ...testOptions], cwd: hasPreset ? source : path.join(source, BUILD_FOLDER) };
  },

  readTests(_project, printed): TestOutcome[] {
    return Array.from(printed.matchAll(RESULT_LINE), ([, name = '', ending = '']) => ({
      name,
      status: statusOf(ending),
    }));
  },
};

/** A bare `Not Run` is a missing program or a failed fixture, which CTest counts as a failure. */
function statusOf(ending: string): TestStatus {
  if (ending.startsWith('Passed')) return 'passed';
  return ending.startsWith('Skipped') || ending.startsWith('Not Run (Disabled)') ? 'skipped' : 'failed';
}
