import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { join, quote } from 'shlex';
import { scratch } from '../../../support/scratch.js';
import type { Project, Test } from '../project.js';
import { byFolder, scriptOf } from './tests.js';

const EVERY_MAKEFILE = `TEST_EXTENSIONS = .test .tap
TAP_LOG_DRIVER = env AM_TAP_AWK=awk $(SHELL) $(top_srcdir)/tap-driver.sh
AM_TESTS_ENVIRONMENT = export PROBE="$(abs_top_builddir)/probe";
@INCLUDE@ $(srcdir)/project.mk
`;

/**
 * These are the same for every project, so that autoconf and automake run only once. What varies is in each folder's
 * project.mk, which make reads last. The probe is in TESTS to get its rule, and project.mk starts that list anew.
 */
const TEMPLATE = {
  'configure.ac': `AC_INIT([sample], [1])
AC_CONFIG_AUX_DIR([.])
AM_INIT_AUTOMAKE([foreign])
AC_PROG_CC
AC_PROG_RANLIB
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AC_ARG_ENABLE([extra], [Build the extra tests])
AC_SUBST([EXTRA], [$enable_extra])
AC_SUBST([INCLUDE], [include])
AC_CONFIG_FILES([Makefile sub/Makefile])
AC_OUTPUT
`,
  'Makefile.am': `SUBDIRS = . sub
AM_CPPFLAGS = -I$(srcdir)/first -I$(srcdir)/second
noinst_LIBRARIES = libsample.a
libsample_a_SOURCES = library.c
check_PROGRAMS = probe
probe_LDADD = libsample.a
TESTS = probe
check-local:
${EVERY_MAKEFILE}`,
  'sub/Makefile.am': `TESTS =\n${EVERY_MAKEFILE}`,
  // Half of configure's time goes into these answers, which are the same for every GCC.
  'config.site': `ac_cv_objext=o
ac_cv_c_compiler_gnu=yes
ac_cv_prog_cc_g=yes
ac_cv_prog_cc_c11=
am_cv_prog_cc_c_o=yes
am_cv_CC_dependencies_compiler_type=gcc3
`,
};

export function automakeFiles(project: Project) {
  const files: Record<string, string> = {};
  const lines = { '': ['TESTS =', ...project.beforeTargets], sub: [] };
  for (const [folder, tests] of byFolder(project)) {
    for (const test of tests) {
      lines[folder].push(...declaration(test));
      files[`${folder || '.'}/${test.name}.test`] = scriptOf({ ...test, script: linesOf(test) }, '"$PROBE"');
    }
  }
  return {
    ...files,
    'project.mk': `${[...lines[''], ...project.afterTests].join('\n')}\n`,
    'sub/project.mk': `${lines.sub.join('\n')}\n`,
  };
}

/** Automake gives a test neither arguments nor variables of its own, so each is a script. */
function linesOf({ env = {}, script, steps = [] }: Test) {
  const exports = Object.entries(env).map(([name, value]) => `export ${name}=${quote(value)}`);
  return [...exports, script ?? `exec "$probe" ${join(steps)}`].join('\n');
}

function declaration({ name, expectsFailure, condition }: Test) {
  const lines = [`TESTS += ${name}.test`, ...(expectsFailure ? [`XFAIL_TESTS += ${name}.test`] : [])];
  return condition ? [`ifdef ${condition}`, ...lines, 'endif'] : lines;
}

/** The commands that docs/scripts.md gives for such a project. */
export function automakeSettings({ configureOptions }: Project) {
  const build = [
    'source="$PWD"',
    'cd "$RUNTIME_CI_BUILD_DIR"',
    `"$source/configure" \${RUNTIME_CI_TRIPLE:+--host="$RUNTIME_CI_TRIPLE"} ${join(configureOptions)}`,
    'make',
  ];
  return {
    script: { build: build.join('\n'), test: 'make -C "$RUNTIME_CI_BUILD_DIR" check', harness: 'automake' },
  };
}

let template: Promise<string> | undefined;

async function makeTemplate() {
  const cwd = scratch(TEMPLATE);
  await execa('autoreconf', ['--install'], { cwd });
  rmSync(path.join(cwd, 'autom4te.cache'), { recursive: true });
  return cwd;
}

/** Gives a folder the template, with what `autoreconf --install` makes of it. */
export async function bootstrap(folder: string) {
  template ??= makeTemplate();
  cpSync(await template, folder, { recursive: true, preserveTimestamps: true });
}

/** The variables that shorten configure, by hand and in the leg alike. */
export function shortcutsOf(source: string) {
  return { CONFIG_SITE: path.join(source, 'config.site'), CONFIG_SHELL: '/bin/sh' };
}
