// What tests are called, where they are declared, and what they start.
import type { Features } from '../feature.js';
import { failsIf } from '../project.js';

const ODD_NAMES = ['two words', 'Suite/Case.Name<int>/0', 'größe (1+1)*', 'say "a" & $b', '-dash', 'a@b #1'];
/** Automake's tests are files that make has to name. */
const ODD_FILES = ['a+b', 'v1.2', 'größe', 'deep/er/name', 'a,b@c'];

export const LAYOUT: Features = {
  'odd names': {
    faults: { 'each of them fails': {} },
    add(project, fault) {
      for (const name of project.system === 'automake' ? ODD_FILES : ODD_NAMES)
        project.breakable(fault, { name });
    },
  },

  'a name that starts another': {
    faults: { 'the longer one fails': {} },
    add(project, fault) {
      project.test({ name: 'parse' });
      project.breakable(fault, { name: 'parse-more' });
    },
  },

  'a subdirectory': {
    faults: { 'its test fails': {} },
    add: (project, fault) => project.breakable(fault, { name: 'inner', folder: 'sub' }),
  },

  namesakes: {
    faults: { 'the first fails': {}, 'the second fails': {} },
    add(project, fault) {
      project.breakable(fault === 'the first fails', { name: 'twin' });
      project.breakable(fault === 'the second fails', { name: 'twin', folder: 'sub' });
    },
  },

  'a subproject': {
    systems: ['meson'],
    faults: { 'its test fails': {} },
    add(project, fault) {
      const program = fault ? 'false' : 'true';
      project.files['subprojects/part/meson.build'] =
        `project('part')\ntest('own', find_program('${program}'))\n`;
      project.afterTests.push("subproject('part')");
      project.test({ name: 'part:own', isDeclared: true, ends: failsIf(fault) });
    },
  },

  'a script': {
    faults: { 'its program fails': {}, 'it is killed': {} },
    add(project, fault) {
      const lines = { 'its program fails': '"$probe" exit 1', 'it is killed': 'kill -KILL $$' };
      const script = lines[fault] ?? '"$probe" print piped | grep piped';
      project.test({ name: 'script', script, ends: failsIf(fault) });
    },
  },

  'a program by its path': {
    systems: ['cmake'],
    faults: { 'it fails': {}, 'it is missing': {} },
    add(project, fault) {
      const program = fault === 'it is missing' ? 'absent' : 'probe';
      project.afterTests.push(`add_test(by-path \${PROJECT_BINARY_DIR}/${program} exit ${fault ? 1 : 0})`);
      project.test({ name: 'by-path', isDeclared: true, ends: failsIf(fault) });
    },
  },

  'a program as an entry of TESTS': {
    systems: ['automake'],
    faults: { 'LOG_FLAGS makes it fail': {} },
    add(project, fault) {
      project.afterTests.push(
        'TESTS += probe',
        'LOG_COMPILER = $(SHELL) -c',
        `AM_LOG_FLAGS = '"$$0" exit ${fault ? 1 : 0}'`,
      );
      project.test({ name: 'probe', isDeclared: true, ends: failsIf(fault) });
    },
  },

  'a program that only a test needs': {
    systems: ['meson'],
    faults: { 'it fails': {} },
    add(project, fault) {
      project.files['lone.c'] = `int main(void) { return ${fault ? 1 : 0}; }\n`;
      project.afterTests.push("test('lone', executable('lone', 'lone.c', build_by_default: false))");
      project.test({ name: 'lone', isDeclared: true, ends: failsIf(fault) });
    },
  },

  'tests that are discovered': {
    systems: ['cmake'],
    faults: { 'one fails': {} },
    add(project, fault) {
      project.files['discover.cmake'] = `add_test(discovered "${fault ? 'false' : 'true'}")\n`;
      project.afterTests.push(
        'set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${PROJECT_SOURCE_DIR}/discover.cmake)',
      );
      project.test({ name: 'discovered', isDeclared: true, ends: failsIf(fault) });
    },
  },

  'CTestCustom.cmake': {
    systems: ['cmake'],
    faults: { 'its command before the tests fails': { hidesOthers: true } },
    add(project, fault) {
      const lines = [
        'set(CTEST_CUSTOM_TESTS_IGNORE unwanted)',
        `set(CTEST_CUSTOM_PRE_TEST ${fault ? 'false' : 'true'})`,
      ];
      project.files['CTestCustom.cmake.in'] = `${lines.join('\n')}\n`;
      project.afterTests.push('configure_file(CTestCustom.cmake.in CTestCustom.cmake)');
      project.test({ name: 'unwanted', steps: ['exit', '1'], ends: 'absent' });
      if (fault) project.reachesTests = false;
    },
  },
};
