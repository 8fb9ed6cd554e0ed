// Finds the options that a CMake project's tests and CUDA code hide behind.
import type { CMakeCommand } from './cmake-commands.js';

/** `BUILD_TESTING`, `FOO_BUILD_TESTS` and `ENABLE_FOO_TEST`, but not `FOO_SLOW_TESTS`. */
const TEST_OPTION =
  /^(?:\w+_)?(?:BUILD|ENABLE|WITH)_(?:\w+_)?(?:UNIT_?)?TEST(?:S|ING)?$|^[a-z0-9]+_(?:UNIT_?)?TESTS?$/i;
const SPECIAL_TESTS =
  /FUZZ|SLOW|LONG|LARGE|BENCH|PERF|CUDA|GPU|INSTALL|NETWORK|INTEGRATION|VALGRIND|MEMCHECK|COVERAGE|DISABLE|SKIP|WITHOUT|(^|_)NO_/i;
const CUDA_OPTION = /^(?:[a-z0-9]+_)?(?:(?:BUILD|ENABLE|USE|WITH)_)*CUDA$/i;
const TEST_FOLDER = /(^|\/)(unit[-_]?)?test(s|ing|suite)?\/?$/i;
const ON = /^(ON|TRUE|YES|Y|1)$/i;
const OFF = /^(OFF|FALSE|NO|N|0|)$/i;
const OTHER_SYSTEMS = ['WIN32', 'MSVC', 'MINGW', 'APPLE', 'XCODE', 'IOS', 'ANDROID', 'EMSCRIPTEN'];

type Default = 'on' | 'off' | 'computed';

/** The switches that the project declares, with their defaults. */
function switchesIn(commands: readonly CMakeCommand[]): Map<string, Default> {
  const switches = new Map<string, Default>();
  for (const { name, args } of commands) {
    // Projects wrap `option` and `set` in macros of their own, such as `define_option`.
    const isCached = /(^|_)set$/.test(name) && args[2] === 'CACHE' && args[3] === 'BOOL';
    if (!/(^|_)option$/.test(name) && !isCached) continue;
    const [variable = '', value = ''] = [args[0], args[isCached ? 1 : 2]];
    // With FORCE, the project sets a dependency's option.
    if (!/^\w+$/.test(variable) || args.includes('FORCE')) continue;
    const state = ON.test(value) ? 'on' : OFF.test(value) ? 'off' : 'computed';
    switches.set(variable, (switches.get(variable) ?? state) === state ? state : 'computed');
  }
  return switches;
}

/** The variables that must be true for the tests' folder to be read. */
function testGuards(commands: readonly CMakeCommand[]): string[] {
  return commands
    .filter(
      ({ name, args: [folder = ''] }) =>
        name === 'enable_testing' || (name === 'add_subdirectory' && TEST_FOLDER.test(folder)),
    )
    .flatMap(({ conditions }) => conditions)
    .flatMap((words) => words.filter((_, at) => words[at - 1] !== 'NOT'))
    .map((word) => word.replace(/^\$\{(\w+)\}$/, '$1'));
}

/** `top` holds the commands of the top CMakeLists.txt, and `all` those of the project's other files too. */
export function testOptions(top: readonly CMakeCommand[], all: readonly CMakeCommand[]): string[] {
  const switches = switchesIn(all);
  const given = new Set(all.flatMap(({ name, args }) => (name === 'set' ? (args[0] ?? []) : [])));
  if (all.some(({ name, args }) => name === 'include' && args[0] === 'CTest')) given.add('BUILD_TESTING');
  const guards = testGuards(top).filter((name) =>
    switches.has(name) ? /TEST/i.test(name) : TEST_OPTION.test(name) && !given.has(name),
  );
  const named = [...switches.keys()].filter((name) => TEST_OPTION.test(name));
  const isPlain = (name: string): boolean => !SPECIAL_TESTS.test(name);
  const chosen = guards.some(isPlain) ? guards : named;
  return [...new Set(chosen)].filter((name) => isPlain(name) && switches.get(name) !== 'on');
}

export function cudaOption(commands: readonly CMakeCommand[]): string | undefined {
  const [name, state] = [...switchesIn(commands)].find(([each]) => CUDA_OPTION.test(each)) ?? [];
  return state === 'on' ? undefined : name;
}

/** Leaves out the commands that are for another system, or behind a switch that stays off. */
export function reachable(commands: readonly CMakeCommand[], turnedOn: readonly string[]): CMakeCommand[] {
  const switches = switchesIn(commands);
  const isOff = (word: string): boolean =>
    OTHER_SYSTEMS.includes(word) || (switches.get(word) === 'off' && !turnedOn.includes(word));
  const isFalse = (words: readonly string[]): boolean =>
    words.some((word, at) => isOff(word) && !words.slice(0, at).includes('NOT')) && !words.includes('OR');
  return commands.filter(({ conditions }) => !conditions.some(isFalse));
}
