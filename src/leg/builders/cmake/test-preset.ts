import path from 'node:path';
import { UserError } from '../../../errors/errors.js';
import { quoted } from '../../../text/clip.js';
import { literalPattern } from '../../../text/name-pattern.js';
import type { TestOptions } from '../../contracts.js';
import { buildsForTests, type Leg } from '../../model/leg.js';
import { variablesOfSteps } from '../../steps/step-variables.js';
import type { Steps } from '../../steps/steps.js';
import { expandMacros, type MacroScope, type Preset } from './presets.js';
import type { CmakeProject } from './project.js';

export const NO_TEST_PRESET: TestOptions = { filters: [], args: [] };

/** The preset that the leg names, or else the configure preset's namesake. Any other may be a mere subset. */
export function chooseTestPreset(leg: Leg, { preset, presets }: CmakeProject): Preset | undefined {
  if (!buildsForTests(leg)) return undefined;
  const named = leg.settings.cmake?.['test-preset'];
  if (named) return presets?.test.get(named);
  const namesake = presets?.test.get(preset ?? '');
  return namesake?.configurePreset === preset && !namesake?.hidden ? namesake : undefined;
}

export async function loadTestPreset(
  steps: Steps,
  project: CmakeProject,
  folder: string,
): Promise<TestOptions> {
  const { leg, io } = steps;
  const chosen = chooseTestPreset(leg, project);
  if (!chosen) return NO_TEST_PRESET;
  // CTest leaves out those that are hidden, or whose condition fails here.
  const { stdout } = await steps.probe(['ctest', '--list-presets']);
  if (!stdout.includes(`\n  "${chosen.name}"`)) {
    if (!leg.settings.cmake?.['test-preset']) return NO_TEST_PRESET;
    throw new UserError(`The test preset ${quoted(chosen.name)} is hidden, or its condition fails here.`);
  }
  io.log.info(`Using the test preset "${chosen.name}".`);
  const parent = await variablesOfSteps(steps);
  return readTestOptions(chosen, project.presets?.configure.get(project.preset ?? ''), {
    source: leg.source,
    parent,
    folder,
  });
}

/**
 * @limit CMake: A test preset's output options and `stopOnFailure` do not apply. The leg's build type, jobs, timeout
 * and retries win over the preset's, its filters narrow the preset's, and the preset's variables win over its `env`.
 */
function readTestOptions(
  preset: Preset,
  configure: Preset | undefined,
  { source, parent, folder }: MacroScope & { folder: string },
): TestOptions {
  const environment = {
    ...(preset.inheritConfigureEnvironment !== false && configure?.environment),
    ...preset.environment,
  };
  const ownFolder =
    configure?.binaryDir &&
    path.resolve(source, expandMacros(configure.binaryDir, { source, parent, preset: configure }));
  const expand = (text: string): string => {
    const expanded = expandMacros(text, {
      source,
      parent,
      preset: { name: preset.name, generator: configure?.generator, environment },
    });
    // A path into the preset's own build folder would find the programs of some other build.
    return ownFolder && ownFolder !== source
      ? expanded.replace(new RegExp(`${literalPattern(ownFolder)}(?=$|[/:;\\s])`, 'g'), () => folder)
      : expanded;
  };
  const options = (values: Readonly<Record<string, string | number | undefined>>): string[] =>
    Object.entries(values).flatMap(([flag, value]) => (value ? [flag, expand(String(value))] : []));
  const { include = {}, exclude = {} } = preset.filter ?? {};
  const { jobs, timeout, repeat, resourceSpecFile, testLoad, scheduleRandom } = preset.execution ?? {};
  const { index } = include;
  // CTest's own repeats would hide that a test is flaky.
  const retries = repeat?.mode === 'until-pass' ? repeat.count - 1 : undefined;
  return {
    configuration: preset.configuration,
    env: Object.fromEntries(
      Object.entries(environment).flatMap(([name, value]) => (value === null ? [] : [[name, expand(value)]])),
    ),
    filters: [
      ...options({
        '--tests-regex': include.name,
        '--label-regex': include.label,
        '--tests-information':
          typeof index === 'object'
            ? [index.start, index.end, index.stride, ...(index.specificTests ?? [])].join()
            : index && path.resolve(source, expand(index)),
        '--exclude-regex': exclude.name,
        '--label-exclude': exclude.label,
      }),
      ...(include.useUnion ? ['--union', 'ON'] : []),
    ],
    args: [
      ...options({
        '--fixture-exclude-any': exclude.fixtures?.any,
        '--fixture-exclude-setup': exclude.fixtures?.setup,
        '--fixture-exclude-cleanup': exclude.fixtures?.cleanup,
        '--resource-spec-file': resourceSpecFile && path.resolve(source, expand(resourceSpecFile)),
        '--test-load': testLoad,
        '--repeat': repeat && retries === undefined ? `${repeat.mode}:${repeat.count}` : undefined,
      }),
      ...(preset.overwriteConfigurationFile ?? []).flatMap((pair) => ['--overwrite', expand(pair)]),
      ...(scheduleRandom ? ['--schedule-random'] : []),
    ],
    jobs: Number(jobs) || undefined,
    timeout,
    retries,
  };
}
