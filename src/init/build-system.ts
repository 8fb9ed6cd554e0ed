// Guesses how a project is built and tested, from its files. Nothing of the project's is run.
import { UserError } from '../command/errors.js';
import type { ProjectFiles } from './project-files.js';

export interface BuildSystem {
  readonly name: string;
  /** For `defaults` in runtime-ci.yml. */
  readonly settings: Readonly<Record<string, unknown>>;
  readonly hasTests: boolean;
  /** Whether it should cross-compile with nothing but the cross compiler. */
  readonly crossCompiles: boolean;
  readonly cuda?: 'optional' | 'required';
  /** Libraries that it stops without, by the names it gives them. */
  readonly libraries: readonly string[];
}

const PLAIN = { settings: {}, hasTests: true, crossCompiles: false, libraries: [] } as const;
/** These come with the compiler, or are programs that run on the host. */
const NO_LIBRARY = /^(Threads|OpenMP|CUDA\w*|Python\w*|Perl|Git|PkgConfig|Doxygen)$/i;
/** Such as `BUILD_TESTING`, `FOO_BUILD_TESTS` and `ENABLE_FOO_TEST`, but not `FOO_SLOW_TESTS`. */
const TEST_OPTION = /^(?:\w+_)?(?:BUILD|ENABLE|WITH)_(?:\w+_)?(?:UNIT_?)?TEST(?:S|ING)?$|^[a-z0-9]+_TESTS?$/i;
const SPECIAL_TESTS =
  /FUZZ|SLOW|LONG|LARGE|BENCH|PERF|CUDA|GPU|INSTALL|NETWORK|INTEGRATION|DISABLE|SKIP|(^|_)NO_/i;

export async function buildSystemOf(files: ProjectFiles): Promise<BuildSystem> {
  if (files.has('CMakeLists.txt')) return cmake(files);
  if (files.has('MODULE.bazel', 'REPO.bazel', 'WORKSPACE', 'WORKSPACE.bazel')) return bazel(files);
  if (files.has('meson.build')) return meson(files);
  if (files.has('configure', 'configure.ac', 'Makefile', 'makefile', 'GNUmakefile')) return make(files);
  const [nested] = await files.find('*/{CMakeLists.txt,meson.build,Makefile}');
  throw new UserError(
    `${files.folder} has no CMakeLists.txt, Bazel workspace, meson.build, configure script or Makefile. ` +
      (nested ? `Try: runtime-ci init ${nested.split('/')[0] ?? ''}` : "Run this in the project's root."),
  );
}

async function cmake(files: ProjectFiles): Promise<BuildSystem> {
  const all = await files.code(...(await files.find('**/{CMakeLists.txt,*.cmake}')));
  const top = await files.code('CMakeLists.txt');
  const switchedOff = all.matchAll(/\boption\s*\(\s*(\w+)\s+"[^"]*"\s*(?:(?:OFF|FALSE|NO|0)\s*)?\)/gi);
  const testOptions = namesIn(switchedOff).filter(
    (name) => TEST_OPTION.test(name) && !SPECIAL_TESTS.test(name),
  );
  const required = all.matchAll(/\b(?:find_package|pkg_check_modules)\s*\(\s*([\w-]+)[^()]*\bREQUIRED\b/gi);
  const libraries = namesIn(required).filter((name) => !NO_LIBRARY.test(name));
  const optionalCuda = /\b(?:enable_language|check_language|find_package)\s*\(\s*CUDA/i.test(all);
  return {
    name: 'CMake',
    settings: testOptions.length > 0 ? { cmake: { args: testOptions.map((name) => `-D${name}=ON`) } } : {},
    hasTests: /\b(?:add_test|enable_testing|\w+_discover_tests)\s*\(|\binclude\s*\(\s*CTest\b/i.test(all),
    crossCompiles: libraries.length === 0,
    cuda: needsCuda(top) ? 'required' : optionalCuda ? 'optional' : undefined,
    libraries,
  };
}

function needsCuda(cmakeLists: string): boolean {
  const [, words = ''] = /\bproject\s*\(\s*\S+([^()]*)\)/i.exec(cmakeLists.replace(/"[^"]*"/g, '""')) ?? [];
  return /\sCUDA\b/.test(words);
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

function namesIn(matches: Iterable<RegExpMatchArray>): string[] {
  return [...new Set(Array.from(matches, ([, name = '']) => name))];
}
