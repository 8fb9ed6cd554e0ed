// Faults in the C code, in its headers and in its flags. A warm leg has cached the objects from before them.
import type { Fault, Features } from '../feature.js';
import { SANITIZED } from '../modes.js';
import { failsIf, type Project } from '../project.js';

const STALE: Fault = { aimsAt: ['warm'] };
const MEMORY = 'void *malloc(unsigned long); void free(void *); char *strcpy(char *, const char *);';

function addFlags(project: Project, flag: string) {
  project.beforeTargets.push(
    project.choose({
      cmake: `add_compile_options(${flag})`,
      meson: `add_project_arguments('${flag}', language: 'c')`,
      automake: `AM_CPPFLAGS += ${flag}`,
    }),
  );
}

export const CODE: Features = {
  'a source file': {
    faults: {
      'a wrong value': {},
      'a crash': {},
      'a syntax error': { hidesOthers: true },
      'an undefined function': { hidesOthers: true },
    },
    add(project, fault) {
      const code = {
        'a wrong value': 'return 1;',
        'a crash': 'int *volatile nowhere = (int *)8; *nowhere = 1;',
        'a syntax error': 'int 1;',
        'an undefined function': 'int undefined(void); return undefined();',
      };
      project.check('library', { name: 'source', ends: failsIf(fault) }, code[fault] ?? '');
      if (fault === 'a syntax error' || fault === 'an undefined function') project.reachesTests = false;
    },
  },

  'a header': {
    faults: { 'it changes': STALE, 'a new one hides it': STALE, 'it is deleted': { hidesOthers: true } },
    add(project, fault) {
      project.header.push('#include <limit.h>');
      if (fault === 'it is deleted') project.reachesTests = false;
      else project.files['second/limit.h'] = `#define LIMIT ${fault === 'it changes' ? 4 : 3}\n`;
      if (fault === 'a new one hides it') project.files['first/limit.h'] = '#define LIMIT 4\n';
      project.check('library', { name: 'header', ends: failsIf(fault) }, 'if (LIMIT != 3) return 1;');
    },
  },

  'a header in quotes': {
    faults: { 'a new one beside the source hides it': STALE },
    add(project, fault) {
      project.libraryDefinitions.push('#include "size.h"');
      project.files['second/size.h'] = '#define SIZE 3\n';
      if (fault) project.files['size.h'] = '#define SIZE 4\n';
      project.check('library', { name: 'quoted-header', ends: failsIf(fault) }, 'if (SIZE != 3) return 1;');
    },
  },

  'an optional header': {
    faults: { 'it appears': STALE },
    add(project, fault) {
      if (fault) project.files['second/optional.h'] = '';
      const code = '\n#if __has_include(<optional.h>)\n    return 1;\n#endif';
      project.check('library', { name: 'optional-header', ends: failsIf(fault) }, code);
    },
  },

  'a generated header': {
    systems: ['cmake', 'meson'],
    faults: { 'its value changes': STALE },
    add(project, fault) {
      const level = fault ? 4 : 3;
      project.files['level.h.in'] = '#define LEVEL @LEVEL@\n';
      project.beforeTargets.push(
        project.choose({
          cmake: `set(LEVEL ${level})\nconfigure_file(level.h.in level.h)\ninclude_directories(\${PROJECT_BINARY_DIR})`,
          meson: `configure_file(input: 'level.h.in', output: 'level.h', configuration: {'LEVEL': ${level}})`,
        }),
      );
      project.header.push('#include <level.h>');
      project.check('probe', { name: 'generated', ends: failsIf(fault) }, 'if (LEVEL != 3) return 1;');
    },
  },

  'a definition among the flags': {
    faults: { 'its value changes': STALE },
    add(project, fault) {
      addFlags(project, `-DDEPTH=${fault ? 4 : 3}`);
      project.check('library', { name: 'definition', ends: failsIf(fault) }, 'if (DEPTH != 3) return 1;');
    },
  },

  'warnings as errors': {
    faults: { 'a comment draws a warning': { ...STALE, hidesOthers: true } },
    add(project, fault) {
      addFlags(project, '-Werror=comment');
      project.header.push(fault ? '/* This comment /* warns. */' : '/* This comment is silent. */');
      if (fault) project.reachesTests = false;
    },
  },

  'a shared library': {
    systems: ['cmake', 'meson'],
    add(project) {
      project.hasSharedLibrary = true;
    },
  },

  'heap memory': {
    modes: ['asan'],
    // An optimiser removes these faults, and a named type may ask for one.
    groups: ['build type'],
    faults: {
      'it overflows': { aimsAt: ['cmake', 'meson', 'automake'] },
      'it is used after free': {},
      'it leaks': {},
    },
    add(project, fault) {
      const code = {
        'it overflows': 'char *text = malloc(4); strcpy(text, "four"); free(text);',
        'it is used after free': 'volatile char *volatile text = malloc(4); free((char *)text); text[0] = 1;',
        'it leaks': 'for (int at = 0; at < 9; at++) { char *volatile text = malloc(4); text[0] = 0; }',
      };
      project.header.push(MEMORY);
      const healthy = 'char *text = malloc(5); strcpy(text, "four"); free(text);';
      project.check('library', { name: 'heap', ends: failsIf(fault) }, code[fault] ?? healthy);
    },
  },

  'a script that ignores an exit code': {
    modes: SANITIZED,
    faults: {
      'memory is used after free': { modes: ['asan'], rule: 'A sanitizer reported' },
      'a sum overflows': { modes: ['ubsan'], rule: 'A sanitizer reported' },
    },
    add(project, fault) {
      const code = {
        'memory is used after free':
          'volatile char *volatile text = malloc(4); free((char *)text); text[0] = 1;',
        'a sum overflows': 'volatile int sum = 2147483647; sum += 1;',
      };
      project.header.push(MEMORY);
      const script = '"$probe" library ignored >/dev/null 2>&1; exit 0';
      project.check('library', { name: 'ignored', script }, code[fault] ?? '');
    },
  },
};
