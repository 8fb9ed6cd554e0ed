// Guesses the commands of a project that is built with make, from the text of its files.
import { type BuildSystem, PLAIN } from './findings.js';
import { makeTestCommand } from './make-tests.js';
import type { ProjectFiles } from './project-files.js';

const HOST = '${RUNTIME_CI_TRIPLE:+--host="$RUNTIME_CI_TRIPLE"}';
const MAKE = 'make -j"$(nproc)"';
const MODULE = /\bPKG_CHECK_MODULES\(\s*\[?\w+\]?\s*,\s*\[?\s*([\w.+-]+)/g;

export async function make(files: ProjectFiles): Promise<BuildSystem> {
  if (files.has('configure.ac') && files.has('Makefile.am')) return automake(files);
  const rules = await files.code('GNUmakefile', 'makefile', 'Makefile', 'Makefile.in');
  const test = makeTestCommand(rules);
  // A configure script that was written by hand may refuse --host.
  const configure = files.has('configure.ac')
    ? [`./configure ${HOST}`]
    : files.has('configure')
      ? ['./configure']
      : [];
  const { commands, settings } = await bootstrap(files);
  const script = { build: [...commands, ...configure, MAKE], ...(test && { test }) };
  return { ...PLAIN, name: 'make', settings: { ...settings, script }, hasTests: test !== undefined };
}

/** It builds outside the source, so that no leg finds the programs of another. */
async function automake(files: ProjectFiles): Promise<BuildSystem> {
  const configuration = await files.code('configure.ac');
  const rules = await files.code(...(await files.find('**/{*.am,*.mk,Makemodule*}')));
  const hasList = /^\s*TESTS\s*\+?=/m.test(rules);
  const hasTests = hasList || /^check(-local)?\s*:|\bdejagnu\b/m.test(rules);
  const isSerial = /\bserial-tests\b/.test(configuration + rules);
  const libraries = [...new Set(Array.from(configuration.matchAll(MODULE), ([, name = '']) => name))];
  const { commands, settings } = await bootstrap(files);
  const script = {
    build: [
      ...commands,
      'source="$PWD"',
      'cd "$RUNTIME_CI_BUILD_DIR"',
      `"$source/configure" ${HOST}`,
      'make',
    ],
    ...(hasTests && { test: 'make -C "$RUNTIME_CI_BUILD_DIR" check' }),
    ...(hasList && !isSerial && { harness: 'automake' }),
  };
  return {
    name: 'autotools',
    settings: { ...settings, script },
    hasTests,
    crossCompiles: libraries.length === 0,
    libraries,
    guesses: files.has('config.status')
      ? [
          'The legs build outside the source, which configure refuses once it has run there. Run make distclean.',
        ]
      : [],
  };
}

/** What makes `configure`, which a fresh checkout may lack although this folder has it. */
async function bootstrap(
  files: ProjectFiles,
): Promise<{ commands: string[]; settings: BuildSystem['settings'] }> {
  const isIgnored = /^\/?configure\*?\s*$/m.test(await files.code('.gitignore'));
  if (!files.has('configure.ac') || (files.has('configure') && !isIgnored))
    return { commands: [], settings: {} };
  const usesPkgConfig = /\bPKG_(CHECK|PROG|INSTALLDIR)/.test(await files.code('configure.ac'));
  const packages = ['autoconf', 'automake', 'libtool', ...(usesPkgConfig ? ['pkg-config'] : [])];
  return { commands: ['autoreconf --install'], settings: { toolchain: { packages } } };
}
