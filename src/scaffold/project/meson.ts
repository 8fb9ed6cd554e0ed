// Guesses what a Meson project needs, from the text of its files.
import { mesonDefaultOptions } from '../../text/meson-project.js';
import type { BuildSystem } from './build-system.js';
import type { ProjectFiles } from './project-files.js';

const OPTION = /\boption\s*\(\s*'([\w-]+)'((?:'[^']*'|[^'()])*)\)/g;
/** This matches `tests`, `build-tests` and `enable_unit_tests`, but not `slow-tests` or `installed_tests`. */
const TEST_OPTION = /^((build|enable|with)[-_])?(unit[-_]?)?test(s|ing)?$/i;
const DEPENDENCY = /(?<![\w.])dependency\s*\(\s*'([^']+)'([^()]*)/g;
/** Dependencies that come with the compiler or the C library. */
const NO_LIBRARY = /^(threads|openmp|dl|iconv|intl|atomic|cuda)$/;

export async function guessMeson(files: ProjectFiles): Promise<BuildSystem> {
  const code = await files.code(...(await files.find('**/meson.build')));
  const args = argumentsForTests(await files.code('meson.options', 'meson_options.txt'));
  const required = [...code.matchAll(DEPENDENCY)]
    .filter(([, , rest = '']) => !/\b(required\s*:(?!\s*true)|fallback\s*:)/.test(rest))
    .map(([, name = '']) => name)
    .filter((name) => !NO_LIBRARY.test(name) && !files.has(`subprojects/${name}.wrap`));
  const libraries = [...new Set(required)];
  const defaults = mesonDefaultOptions(await files.text('meson.build'));
  // A leg keeps the project's own level, and so already builds as plain Meson does.
  const choosesLevel = defaults.has('buildtype') || defaults.has('optimization');
  // Meson's release keeps assertions unless it is told otherwise.
  const decidesAssertions = defaults.has('b_ndebug');
  const release = { 'build-type': 'release', ...(!decidesAssertions && { args: ['-Db_ndebug=true'] }) };
  return {
    name: 'Meson',
    settings: args.length > 0 ? { meson: { args } } : {},
    ...(!choosesLevel && { debugSettings: { meson: { 'build-type': 'debug' } } }),
    releaseSettings: { meson: release },
    hasTests: /\btest\s*\(/.test(code),
    crossCompiles: libraries.length === 0,
    libraries,
  };
}

function argumentsForTests(options: string): string[] {
  return [...options.matchAll(OPTION)].flatMap(([, name = '', rest = '']) => {
    if (!TEST_OPTION.test(name)) return [];
    if (/\bvalue\s*:\s*'?false\b/.test(rest)) return `-D${name}=true`;
    // A feature that is left to `auto` drops the tests in silence when a library is missing.
    return /\btype\s*:\s*'feature'/.test(rest) && !/'enabled'/.test(rest) ? `-D${name}=enabled` : [];
  });
}
