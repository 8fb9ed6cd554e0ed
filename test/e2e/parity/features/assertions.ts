// Assertions and build types.
import type { Feature, Features } from '../feature.js';
import { failsIf, type Project } from '../project.js';
import { usePresets } from './presets.js';

function addAssertion(project: Project, place: 'library' | 'probe', name: string, fault?: string) {
  project.header.push('#include <assert.h>');
  project.check(place, { name, ends: failsIf(fault) }, `assert(1 == ${fault ? 2 : 1});`);
}

/** Under NDEBUG, a false assertion is harmless. */
function addIdleAssertion(project: Project) {
  project.header.push('#include <assert.h>');
  project.check('library', { name: 'assertion-is-off' }, 'assert(1 == 2);');
}

/** Under NDEBUG, an assertion that does the test's work is a fault. */
function addSideEffect(project: Project, fault: unknown) {
  project.header.push('#include <assert.h>');
  const work = fault ? 'assert(++done);' : '++done;';
  project.check(
    'probe',
    { name: 'side-effect', ends: failsIf(fault) },
    `int done = 0; ${work} if (!done) return 1;`,
  );
}

/** The project compiles a check into debug builds only. */
function addDebugCheck(project: Project, name: string, fault?: string) {
  project.beforeTargets.push(
    project.choose({
      cmake: 'add_compile_definitions($<$<CONFIG:Debug>:DEBUGGING>)',
      meson: "if get_option('debug')\nadd_project_arguments('-DDEBUGGING', language: 'c')\nendif",
    }),
  );
  const code = `\n#ifdef DEBUGGING\n    return ${fault ? 1 : 0};\n#endif`;
  project.check('library', { name, ends: failsIf(fault) }, code);
}

function assertionIn(place: 'library' | 'probe', group: string): Feature {
  return {
    groups: [group],
    faults: { 'it is false': { aimsAt: ['cmake', 'meson', 'automake'] } },
    add: (project, fault) => addAssertion(project, place, `${place}-assertion`, fault),
  };
}

/** A feature that turns assertions off has all of these groups. */
const NO_ASSERTIONS = ['assertion in a test', 'assertion in the library', 'build type'];

export const ASSERTIONS: Features = {
  'assertion in a test': assertionIn('probe', 'assertion in a test'),
  'assertion in the library': assertionIn('library', 'assertion in the library'),

  'b_ndebug=if-release': {
    systems: ['meson'],
    groups: ['build type'],
    faults: { 'an assertion is false': {} },
    add(project, fault) {
      project.defaultOptions.push('b_ndebug=if-release');
      addAssertion(project, 'library', 'if-release', fault);
    },
  },

  'NDEBUG in the Release flags': {
    systems: ['cmake'],
    groups: ['build type'],
    faults: { 'an assertion is false': {} },
    add(project, fault) {
      project.beforeTargets.push('set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")');
      addAssertion(project, 'library', 'release-flags', fault);
    },
  },

  'a member for debugging only': {
    add(project) {
      project.header.push('struct box {\n#ifndef NDEBUG\n  long owner;\n#endif\n  int value;\n};');
      project.header.push('extern struct box box;');
      project.libraryDefinitions.push('struct box box = {.value = 7};');
      project.check('probe', { name: 'member' }, 'if (box.value != 7) return 1;');
    },
  },

  'a named Release': {
    groups: NO_ASSERTIONS,
    faults: { 'an assertion has a side effect': {} },
    add(project, fault) {
      if (project.system === 'cmake') {
        project.byHand.options.push('-DCMAKE_BUILD_TYPE=Release');
        project.settings.push({ cmake: { 'build-type': 'Release' } });
      } else if (project.system === 'meson') {
        project.defaultOptions.push('b_ndebug=if-release');
        project.byHand.options.push('--buildtype=release');
        project.settings.push({ meson: { 'build-type': 'release' } });
      } else {
        project.option('CPPFLAGS=-DNDEBUG');
      }
      addIdleAssertion(project);
      addSideEffect(project, fault);
    },
  },

  'a Release among the options': {
    systems: ['cmake', 'meson'],
    groups: NO_ASSERTIONS,
    faults: { 'an assertion has a side effect': {} },
    add(project, fault) {
      project.option(
        project.choose({ cmake: '-DCMAKE_BUILD_TYPE:STRING=MinSizeRel', meson: '-Db_ndebug=true' }),
      );
      addIdleAssertion(project);
      addSideEffect(project, fault);
    },
  },

  'a Release in a preset': {
    systems: ['cmake'],
    groups: [...NO_ASSERTIONS, 'presets'],
    faults: { 'an assertion has a side effect': {} },
    add(project, fault) {
      usePresets(project, { cacheVariables: { CMAKE_BUILD_TYPE: 'Release' } });
      addIdleAssertion(project);
      addSideEffect(project, fault);
    },
  },

  "a Release as the project's default": {
    systems: ['cmake', 'meson'],
    groups: NO_ASSERTIONS,
    faults: {
      'an assertion has a side effect': { hidesOthers: true },
      'an assertion is false': { rule: 'Assertions are on' },
    },
    add(project, fault) {
      if (project.system === 'meson') project.defaultOptions.push('buildtype=release', 'b_ndebug=if-release');
      else project.beforeTargets.push(defaultType('Release'));
      if (fault === 'an assertion is false') addIdleAssertion(project);
      const hasSideEffect = fault === 'an assertion has a side effect';
      addSideEffect(project, hasSideEffect);
      // One tree cannot have assertions both on and off. This fault is for the Release leg that init also writes.
      if (hasSideEffect) {
        const type = project.choose({ cmake: 'Release', meson: 'release' });
        project.settings.push({ [project.system]: { 'build-type': type } });
      }
    },
  },

  'a named Debug': {
    systems: ['cmake', 'meson'],
    groups: ['build type'],
    faults: { 'its own check fails': {} },
    add(project, fault) {
      project.byHand.options.push(
        project.choose({ cmake: '-DCMAKE_BUILD_TYPE=Debug', meson: '--buildtype=debug' }),
      );
      project.settings.push({
        [project.system]: { 'build-type': project.choose({ cmake: 'Debug', meson: 'debug' }) },
      });
      addDebugCheck(project, 'named-debug', fault);
    },
  },

  "a Debug as the project's default": {
    systems: ['cmake', 'meson'],
    groups: ['build type'],
    faults: { 'its own check fails': {} },
    add(project, fault) {
      if (project.system === 'meson') project.defaultOptions.push('buildtype=debug');
      else project.beforeTargets.push(defaultType('Debug'));
      addDebugCheck(project, 'default-debug', fault);
    },
  },
};

function defaultType(type: string) {
  return `if(NOT CMAKE_BUILD_TYPE)\nset(CMAKE_BUILD_TYPE ${type} CACHE STRING "" FORCE)\nendif()`;
}
