// The options of the configure step, and those that choose tests.
import type { Features } from '../feature.js';
import { failsIf, type Project } from '../project.js';

function leaveOut(project: Project, label: string) {
  project.byHand.testOptions.push(
    ...project.choose({ cmake: ['-LE', `^${label}$`], meson: ['--no-suite', label] }),
  );
  project.settings.push({ tests: { 'exclude-labels': [label] } });
}

export const OPTIONS: Features = {
  'make as the generator': {
    systems: ['cmake'],
    add: (project) => project.option('-GUnix Makefiles'),
  },

  'an option that adds a test': {
    faults: { 'that test fails': {} },
    add(project, fault) {
      project.option(
        project.choose({ cmake: '-DWITH_EXTRA=ON', meson: '-Dextra=true', automake: '--enable-extra' }),
      );
      if (project.system === 'cmake') project.beforeTargets.push('option(WITH_EXTRA "" OFF)');
      if (project.system === 'meson')
        project.files['meson_options.txt'] = "option('extra', type: 'boolean', value: false)\n";
      const condition = project.choose({
        cmake: 'WITH_EXTRA',
        meson: "get_option('extra')",
        automake: 'EXTRA',
      });
      project.breakable(fault, { name: 'extra', condition });
    },
  },

  'an option that is read with no declaration': {
    systems: ['cmake'],
    faults: { 'it is misspelt': { rule: 'An option is unknown' } },
    add(project, fault) {
      project.option(fault ? '-DWITH_SMID=ON' : '-DWITH_SIMD=ON');
      project.test({ name: 'simd', condition: 'WITH_SIMD', ends: fault ? 'absent' : 'passed' });
    },
  },

  'shared options that this leg does not read': {
    systems: ['cmake'],
    add(project) {
      project.afterTests.push('if(WIN32)\noption(WITH_REGISTRY "" OFF)\nendif()');
      for (const option of ['-DWITH_REGISTRY=ON', '-DBUILD_TESTING=ON', '-DCMAKE_CXX_STANDARD=17'])
        project.option(option);
    },
  },

  "shared options of another build system's": {
    systems: ['automake'],
    add: (project) => project.settings.push({ cmake: { args: ['-DBUILD_TESTING=ON'] } }),
  },

  'a label that is left out': {
    systems: ['cmake', 'meson'],
    groups: ['presets', 'test setup'],
    faults: { 'a test with a longer label fails': {} },
    add(project, fault) {
      leaveOut(project, 'slow');
      project.test({ name: 'slow', label: 'slow', steps: ['exit', '1'], ends: 'absent' });
      project.breakable(fault, { name: 'slowish', label: 'slowish' });
    },
  },

  'a label on a test that passes': {
    systems: ['cmake', 'meson'],
    groups: ['presets', 'test setup'],
    faults: { 'it is misspelt': { rule: 'A label is unknown' } },
    add(project, fault) {
      leaveOut(project, fault ? 'nihgtly' : 'nightly');
      project.test({ name: 'nightly', label: 'nightly', ends: fault ? 'passed' : 'absent' });
    },
  },

  'a default test setup': {
    systems: ['meson'],
    groups: ['test setup'],
    faults: { 'its variable is wrong': {} },
    add(project, fault) {
      const env = `['SETUP=${fault ? 'wrong' : 'right'}']`;
      project.afterTests.push(
        `add_test_setup('usual', is_default: true, env: ${env}, exclude_suites: ['manual'])`,
      );
      project.test({ name: 'setup', steps: ['SETUP', 'right'], ends: failsIf(fault) });
      project.test({ name: 'manual', label: 'manual', steps: ['exit', '1'], ends: 'absent' });
    },
  },

  'a named test setup': {
    systems: ['meson'],
    groups: ['test setup'],
    faults: { 'its variable is wrong': {} },
    add(project, fault) {
      project.afterTests.push(`add_test_setup('strict', env: ['SETUP=${fault ? 'wrong' : 'right'}'])`);
      project.byHand.testOptions.push('--setup=sample:strict');
      project.settings.push({ meson: { 'test-setup': 'sample:strict' } });
      project.test({ name: 'setup', steps: ['SETUP', 'right'], ends: failsIf(fault) });
    },
  },
};
