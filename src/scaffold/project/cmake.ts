// Guesses what a CMake project needs, from the text of its files.
import type { BuildSystem } from './build-system.js';
import type { ProjectFiles } from './project-files.js';

interface CMakeCommand {
  /** The name is in lower case. */
  readonly name: string;
  /** A quoted argument has lost its quotes. */
  readonly args: readonly string[];
  /** The words of each `if` that must hold for the command to run. */
  readonly conditions: readonly (readonly string[])[];
}

/** Packages that come with the compiler, or are programs that run on the host. */
const NO_LIBRARY = /^(Threads|OpenMP|CUDA\w*|Python\w*|Perl|Git|PkgConfig|Doxygen)$/i;
const DEBIAN_PACKAGES: ReadonlyMap<string, readonly string[]> = new Map([
  ['benchmark', ['libbenchmark-dev']],
  ['blas', ['libopenblas-dev']],
  ['bzip2', ['libbz2-dev']],
  ['catch2', ['catch2']],
  ['cmocka', ['libcmocka-dev']],
  ['curl', ['libcurl4-openssl-dev']],
  ['doctest', ['doctest-dev']],
  ['eigen3', ['libeigen3-dev']],
  ['expat', ['libexpat1-dev']],
  ['fmt', ['libfmt-dev']],
  ['gflags', ['libgflags-dev']],
  ['gtest', ['libgtest-dev', 'libgmock-dev']],
  ['jpeg', ['libjpeg-dev']],
  ['lapack', ['liblapack-dev']],
  ['liblzma', ['liblzma-dev']],
  ['libxml2', ['libxml2-dev']],
  ['openssl', ['libssl-dev']],
  ['png', ['libpng-dev']],
  ['protobuf', ['libprotobuf-dev', 'protobuf-compiler']],
  ['sqlite3', ['libsqlite3-dev']],
  ['zlib', ['zlib1g-dev']],
  ['zstd', ['libzstd-dev']],
]);

export async function guessCMake(files: ProjectFiles): Promise<BuildSystem> {
  const top = parseCMake(await files.text('CMakeLists.txt'));
  const others: CMakeCommand[][] = [];
  for (const name of await files.find('**/{CMakeLists.txt,*.cmake}')) {
    if (name !== 'CMakeLists.txt') others.push(parseCMake(await files.text(name)));
  }
  // A nested project is mostly a sample or a test that looks for the installed library itself.
  const own = [top, ...others.filter((file) => !file.some(({ name }) => name === 'project'))].flat();

  const options = findTestOptions(top, own);
  const libraries = findRequiredPackages(dropUnreachable(own, options)).filter(
    (name) => !NO_LIBRARY.test(name),
  );
  const packages = new Set(libraries.flatMap((name) => DEBIAN_PACKAGES.get(name.toLowerCase()) ?? []));
  const needsCuda = top.some(({ name, args }) => name === 'project' && args.slice(1).includes('CUDA'));
  const cuda = needsCuda ? 'required' : own.some(looksForCuda) ? 'optional' : undefined;
  const cudaSwitch = cuda && findCudaOption(own);
  return {
    name: 'CMake',
    settings: {
      ...(options.length > 0 && { cmake: { args: options.map((name) => `-D${name}=ON`) } }),
      ...(packages.size > 0 && { toolchain: { packages: [...packages] } }),
    },
    hasTests: [top, ...others].flat().some(addsTests),
    crossCompiles: libraries.length === 0,
    cuda,
    libraries: libraries.filter((name) => !DEBIAN_PACKAGES.has(name.toLowerCase())),
    debugSettings: { cmake: { 'build-type': 'Debug' } },
    releaseSettings: { cmake: { 'build-type': 'Release' } },
    ...(cudaSwitch && { gpuSettings: { cmake: { args: [`-D${cudaSwitch}=ON`] } } }),
    guesses: [
      ...(options.length > 0 ? [`The tests need ${options.join(' and ')} turned on.`] : []),
      ...(cudaSwitch ? [`The gpu leg needs ${cudaSwitch} turned on.`] : []),
      ...(packages.size > 0 ? [`The build needs the packages ${[...packages].join(', ')}.`] : []),
    ],
  };
}

function findRequiredPackages(commands: readonly CMakeCommand[]): string[] {
  const names = commands
    .filter(({ name, args }) => /^(find_package|pkg_check_modules)$/.test(name) && args.includes('REQUIRED'))
    .map(({ args: [first = ''] }) => first);
  return [...new Set(names)].filter((name) => /^[\w-]+$/.test(name));
}

function looksForCuda({ name, args: [first = ''] }: CMakeCommand): boolean {
  return /^(enable_language|check_language|find_package)$/.test(name) && /^CUDA/i.test(first);
}

function addsTests({ name, args }: CMakeCommand): boolean {
  return (
    /^(add_test|enable_testing|\w+_discover_tests)$/.test(name) || (name === 'include' && args[0] === 'CTest')
  );
}

/** This matches `BUILD_TESTING`, `FOO_BUILD_TESTS` and `ENABLE_FOO_TEST`, but not `FOO_SLOW_TESTS`. */
const TEST_OPTION =
  /^(?:\w+_)?(?:BUILD|ENABLE|WITH)_(?:\w+_)?(?:UNIT_?)?TEST(?:S|ING)?$|^[a-z0-9]+_(?:UNIT_?)?TESTS?$/i;
const SPECIAL_TESTS =
  /FUZZ|SLOW|LONG|LARGE|BENCH|PERF|CUDA|GPU|INSTALL|NETWORK|INTEGRATION|VALGRIND|MEMCHECK|COVERAGE|DISABLE|SKIP|WITHOUT|(^|_)NO_/i;
const CUDA_OPTION = /^(?:[a-z0-9]+_)?(?:(?:BUILD|ENABLE|USE|WITH)_)*CUDA$/i;
const TEST_FOLDER = /(^|\/)(unit[-_]?)?test(s|ing|suite)?\/?$/i;
const ON = /^(ON|TRUE|YES|Y|1)$/i;
const OFF = /^(OFF|FALSE|NO|N|0|)$/i;
const OTHER_SYSTEMS = ['WIN32', 'MSVC', 'MINGW', 'APPLE', 'XCODE', 'IOS', 'ANDROID', 'EMSCRIPTEN'];

type SwitchDefault = 'on' | 'off' | 'computed';

/** The switches that the project declares, with their defaults. */
function findSwitches(commands: readonly CMakeCommand[]): Map<string, SwitchDefault> {
  const switches = new Map<string, SwitchDefault>();
  for (const { name, args } of commands) {
    // Projects wrap `option` and `set` in macros of their own, such as `define_option`.
    const isCached = /(^|_)set$/.test(name) && args[2] === 'CACHE' && args[3] === 'BOOL';
    if (!/(^|_)option$/.test(name) && !isCached) continue;
    const variable = args[0] ?? '';
    const value = args[isCached ? 1 : 2] ?? '';
    // With FORCE, the project sets a dependency's option.
    if (!/^\w+$/.test(variable) || args.includes('FORCE')) continue;
    const state = ON.test(value) ? 'on' : OFF.test(value) ? 'off' : 'computed';
    switches.set(variable, (switches.get(variable) ?? state) === state ? state : 'computed');
  }
  return switches;
}

/** The variables that must be true for the tests' folder to be read. */
function findTestGuards(commands: readonly CMakeCommand[]): string[] {
  return commands
    .filter(
      ({ name, args: [folder = ''] }) =>
        name === 'enable_testing' || (name === 'add_subdirectory' && TEST_FOLDER.test(folder)),
    )
    .flatMap(({ conditions }) => conditions)
    .flatMap((words) => words.filter((_, at) => words[at - 1] !== 'NOT'))
    .map((word) => word.replace(/^\$\{(\w+)\}$/, '$1'));
}

/**
 * The options that hide the project's tests.
 * `top` holds the commands of the top CMakeLists.txt, and `all` those of the project's other files too.
 */
function findTestOptions(top: readonly CMakeCommand[], all: readonly CMakeCommand[]): string[] {
  const switches = findSwitches(all);
  const given = new Set(all.flatMap(({ name, args }) => (name === 'set' ? (args[0] ?? []) : [])));
  if (all.some(({ name, args }) => name === 'include' && args[0] === 'CTest')) given.add('BUILD_TESTING');
  const guards = findTestGuards(top).filter((name) =>
    switches.has(name) ? /TEST/i.test(name) : TEST_OPTION.test(name) && !given.has(name),
  );
  const named = [...switches.keys()].filter((name) => TEST_OPTION.test(name));
  const isPlain = (name: string): boolean => !SPECIAL_TESTS.test(name);
  const chosen = guards.some(isPlain) ? guards : named;
  return [...new Set(chosen)].filter((name) => isPlain(name) && switches.get(name) !== 'on');
}

function findCudaOption(commands: readonly CMakeCommand[]): string | undefined {
  const [name, state] = [...findSwitches(commands)].find(([each]) => CUDA_OPTION.test(each)) ?? [];
  return state === 'on' ? undefined : name;
}

/** Leaves out the commands that are for another system, or behind a switch that stays off. */
function dropUnreachable(commands: readonly CMakeCommand[], turnedOn: readonly string[]): CMakeCommand[] {
  const switches = findSwitches(commands);
  const isOff = (word: string): boolean =>
    OTHER_SYSTEMS.includes(word) || (switches.get(word) === 'off' && !turnedOn.includes(word));
  const isFalse = (words: readonly string[]): boolean =>
    words.some((word, at) => isOff(word) && !words.slice(0, at).includes('NOT')) && !words.includes('OR');
  return commands.filter(({ conditions }) => !conditions.some(isFalse));
}

const TOKEN = /#\[(=*)\[[^]*?\]\1\]|#.*|"(?:[^"\\]|\\[^])*"|[()]|[^\s()"#]+/g;

/** Reads the commands of a CMake file, well enough to guess from. */
export function parseCMake(text: string): CMakeCommand[] {
  const commands: CMakeCommand[] = [];
  const conditions: string[][] = [];
  let name = '';
  let args: string[] = [];
  let depth = 0;
  for (const [token] of text.matchAll(TOKEN)) {
    if (token.startsWith('#')) continue;
    if (token === '(') {
      depth++;
    } else if (depth === 0) {
      name = token.toLowerCase();
      args = [];
    } else if (token !== ')') {
      args.push(token.replace(/^"|"$/g, ''));
    } else if (--depth === 0) {
      if (['elseif', 'else', 'endif'].includes(name)) conditions.pop();
      commands.push({ name, args, conditions: [...conditions] });
      if (['if', 'elseif', 'else'].includes(name)) conditions.push(name === 'else' ? [] : args);
    }
  }
  return commands;
}
