// Guesses how a project is built and tested, from its files. Nothing of the project's is run.
import { UserError } from '../command/errors.js';
import { BAZEL_MARKERS } from '../config/kinds.js';
import { cmake } from './cmake.js';
import type { BuildSystem } from './findings.js';
import type { ProjectFiles } from './project-files.js';

const PLAIN = { settings: {}, hasTests: true, crossCompiles: false, libraries: [] } as const;

export async function buildSystemOf(files: ProjectFiles): Promise<BuildSystem> {
  if (files.has('CMakeLists.txt')) return cmake(files);
  if (files.has(...BAZEL_MARKERS)) return bazel(files);
  if (files.has('meson.build')) return meson(files);
  if (files.has('configure', 'configure.ac', 'Makefile', 'makefile', 'GNUmakefile')) return make(files);
  const [nested] = await files.find('*/{CMakeLists.txt,meson.build,Makefile}');
  throw new UserError(
    `${files.folder} has no CMakeLists.txt, Bazel workspace, meson.build, configure script or Makefile. ` +
      (nested ? `Try: runtime-ci init ${nested.split('/')[0] ?? ''}` : "Run this in the project's root."),
  );
}

async function bazel(files: ProjectFiles): Promise<BuildSystem> {
  const rules = await files.code(...(await files.find('**/{BUILD,BUILD.bazel}')));
  return { ...PLAIN, name: 'Bazel', hasTests: /_test\s*\(/.test(rules) };
}

async function meson(files: ProjectFiles): Promise<BuildSystem> {
  const hasTests = /\btest\s*\(/.test(await files.code(...(await files.find('**/meson.build'))));
  const build = ['meson setup --buildtype=release meson-build', 'meson compile -C meson-build'];
  const test = { test: 'meson test -C meson-build', junit: 'meson-build/meson-logs/testlog.junit.xml' };
  const settings = { toolchain: { packages: ['meson'] }, script: { build, ...(hasTests && test) } };
  return { ...PLAIN, name: 'Meson', settings, hasTests };
}

async function make(files: ProjectFiles): Promise<BuildSystem> {
  const rules = await files.code('GNUmakefile', 'makefile', 'Makefile', 'Makefile.in');
  const target = files.has('Makefile.am')
    ? 'check'
    : ['check', 'test', 'tests'].find((name) =>
        new RegExp(`^(\\S+ )*${name}( \\S+)* *:(?!=)`, 'm').test(rules),
      );
  const needsAutoconf = files.has('configure.ac') && !files.has('configure');
  const build = [
    ...(needsAutoconf ? ['autoreconf --install'] : []),
    ...(files.has('configure', 'configure.ac') ? ['./configure'] : []),
    'make -j"$(nproc)"',
  ];
  const settings = {
    ...(needsAutoconf && { toolchain: { packages: ['autoconf', 'automake', 'libtool'] } }),
    script: { build, ...(target && { test: `make ${target}` }) },
  };
  return { ...PLAIN, name: 'make', settings, hasTests: target !== undefined };
}
