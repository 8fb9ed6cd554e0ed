// CMake's presets.
import { BUILD_FOLDER } from '../../../../scripts/bench/parity/build-system.js';
import type { Feature, Features } from '../feature.js';
import { failsIf, type Project } from '../project.js';

/** Configures with the preset `dev`, which inherits `fields` from a hidden one. */
export function usePresets(project: Project, fields: object, testPresets: object[] = []) {
  const presets = {
    version: 3,
    configurePresets: [
      { name: 'base', hidden: true, binaryDir: `\${sourceDir}/${BUILD_FOLDER}`, ...fields },
      { name: 'dev', inherits: 'base' },
    ],
    testPresets: testPresets.map((preset) => ({ configurePreset: 'dev', ...preset })),
  };
  project.files['CMakePresets.json'] = JSON.stringify(presets, undefined, 2);
  project.byHand.options.push('--preset=dev');
  project.settings.push({ cmake: { preset: 'dev' } });
}

const withPresets = (faults: Feature['faults'], add: Feature['add']): Feature => ({
  systems: ['cmake'],
  groups: ['presets'],
  faults,
  add,
});

export const PRESETS: Features = {
  'a configure preset': withPresets({ 'the test that it adds fails': {} }, (project, fault) => {
    usePresets(project, { cacheVariables: { FROM_PRESET: 'ON' }, environment: { AT_CONFIGURE: 'yes' } });
    const condition = 'FROM_PRESET AND "$ENV{AT_CONFIGURE}" STREQUAL yes';
    project.breakable(fault, { name: 'from-preset', condition });
  }),

  'a test preset of the same name': withPresets({ 'its variable is wrong': {} }, (project, fault) => {
    const environment = { TESTING: fault ? 'wrong' : '${presetName}-$env{INHERITED}' };
    const filter = { exclude: { name: '^filtered$' } };
    usePresets(project, { environment: { INHERITED: 'yes' } }, [
      { name: 'dev', environment, filter },
      { name: 'other' },
    ]);
    project.byHand.testOptions.push('--preset=dev');
    project.test({
      name: 'preset-variable',
      steps: ['TESTING', 'dev-yes', 'INHERITED', 'yes'],
      ends: failsIf(fault),
    });
    project.test({ name: 'filtered', steps: ['exit', '1'], ends: 'absent' });
  }),

  'a named test preset': withPresets({ 'a test that it keeps fails': {} }, (project, fault) => {
    const testPresets = [
      { name: 'dev', filter: { exclude: { name: '^kept$' } } },
      { name: 'quick', filter: { exclude: { label: '^long$' } } },
    ];
    usePresets(project, {}, testPresets);
    project.byHand.testOptions.push('--preset=quick');
    project.settings.push({ cmake: { 'test-preset': 'quick' } });
    project.breakable(fault, { name: 'kept' });
    project.test({ name: 'long', label: 'long', steps: ['exit', '1'], ends: 'absent' });
  }),

  'a test preset that nobody names': withPresets(
    { 'a test outside its filter fails': {} },
    (project, fault) => {
      usePresets(project, {}, [{ name: 'smoke', filter: { include: { name: '^basic$' } } }]);
      project.breakable(fault, { name: 'beyond-smoke' });
    },
  ),
};
