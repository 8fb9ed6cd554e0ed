// A test's working folder, variables and input.
import type { Features } from '../feature.js';
import { failsIf } from '../project.js';

const ODD_VALUES = {
  SPACED: ' a  b ',
  QUOTED: `"a" 'b'`,
  DOLLAR: '$HOME ${x} @y@',
  PAIR: 'a=b',
  PATHS: 'a\\b:ü#',
};

export const SURROUNDINGS: Features = {
  'data in the source folder': {
    faults: { 'the file is deleted': {} },
    add(project, fault) {
      project.files[`test data/${fault ? 'other' : 'input'}`] = '';
      project.test({
        name: 'source-data',
        steps: ['find', 'input'],
        script: project.choose({ automake: 'cd "$srcdir/test data" && "$probe" find input' }),
        properties: { WORKING_DIRECTORY: '${PROJECT_SOURCE_DIR}/test data' },
        keywords: { workdir: "meson.current_source_dir() / 'test data'" },
        ends: failsIf(fault),
      });
    },
  },

  'the default working folder': {
    add(project) {
      // Meson runs every test at the top of the build, and the others in the folder that declares it.
      const steps = ['find', project.system === 'meson' ? 'probe' : '../probe'];
      project.test({ name: 'default-folder', folder: 'sub', steps });
    },
  },

  'a relative working folder': {
    systems: ['cmake'],
    faults: { 'a file there is bad': {} },
    add(project, fault) {
      project.afterTests.push(`file(WRITE \${PROJECT_BINARY_DIR}/${fault ? 'bad' : 'good'}.case "")`);
      const test = {
        name: 'relative-folder',
        steps: ['find', 'good.case'],
        properties: { WORKING_DIRECTORY: '.' },
      };
      project.breakable(fault, test, ['miss', 'bad.case']);
    },
  },

  'a required file': {
    systems: ['cmake'],
    faults: { 'it is deleted': {} },
    add(project, fault) {
      if (!fault) project.files['required.txt'] = '';
      const properties = { REQUIRED_FILES: '${PROJECT_SOURCE_DIR}/required.txt' };
      project.test({ name: 'requires-file', properties, ends: failsIf(fault) });
    },
  },

  "a test's variables": {
    faults: { 'one is wrong': {} },
    add(project, fault) {
      const env = { ...ODD_VALUES, PAIR: fault ? 'a' : ODD_VALUES.PAIR };
      project.test({
        name: 'variables',
        env,
        steps: Object.entries(ODD_VALUES).flat(),
        ends: failsIf(fault),
      });
      project.test({ name: 'no-variables', steps: ['unset', 'PAIR'] });
    },
  },

  'a value that ends in a backslash': {
    add(project) {
      // Meson turns the backslashes of an argument into slashes, so the value is in the C code.
      const code = 'if (!has_variable("FOLDER", "C:\\\\")) return 1;';
      project.check('probe', { name: 'last-backslash', env: { FOLDER: 'C:\\' } }, code);
    },
  },

  'changes to variables': {
    systems: ['cmake'],
    add(project) {
      project.test({
        name: 'changed-variables',
        env: { LIST: 'a', GONE: 'yes' },
        properties: { ENVIRONMENT_MODIFICATION: 'LIST=path_list_append:b;GONE=unset:' },
        steps: ['LIST', 'a:b', 'unset', 'GONE'],
      });
    },
  },

  "the leg's variables": {
    faults: { 'one is wrong': {} },
    add(project, fault) {
      const env = { FROM_JOB: fault ? 'wrong' : 'a $b', OVERRULED: 'job' };
      Object.assign(project.byHand.env, env);
      project.settings.push({ env });
      const steps = ['FROM_JOB', 'a $b', 'OVERRULED', 'test'];
      project.test({ name: 'job-variables', env: { OVERRULED: 'test' }, steps, ends: failsIf(fault) });
    },
  },

  'a test that reads its input': {
    add: (project) => project.test({ name: 'input', steps: ['read-nothing', '0'] }),
  },
};
