// Checks that the project's code was compiled with the leg's sanitizers.
import type { Sanitizer } from '../../config/kinds.js';
import { LegError } from '../model/failure.js';
import { type Binary, readBinaries } from './binary.js';
import type { BuildOutputs, Offender } from './build-outputs.js';
import { type BuildRules, hasFlag } from './build-rules.js';
import { searchRange } from './formats/file-range.js';

/**
 * What a binary shows of one sanitizer. `linked` is a program that holds the sanitizer's runtime, which defines every
 * name that checked code would call. `absent` lacks the mark, and `never-given` is known not to have got the flag.
 */
type SanitizerState = 'on' | 'linked' | 'turned-off' | 'never-given' | 'absent' | 'unknown';

/** Compiling leaves these names, and linking with the flag does not. `address` marks even an object with no code. */
const MARKS: Readonly<Record<Sanitizer, RegExp>> = {
  address: /__asan_(version_mismatch_check|report_)/,
  undefined: /__ubsan_handle_/,
  thread: /__tsan_func_entry/,
};
/** `thread` leaves this in every object. In a linked file it may come from the start files. */
const THREAD_OBJECT_MARK = /__tsan_init/;
const RUNTIME = /__sanitizer_set_report_path/;
/** GCC's debug information names the compiler and its flags. */
const RECORDED_FLAGS = /GNU C[\w+]* [\d.]+ [^\0]*?(-[^\0]*)\0/;
const RECORDED_SANITIZER_FLAGS = /GNU C[\w+]* [\d.]+ [^\0]*?(-f(?:no-)?sanitize=[^\0]*)\0/;

/** Throws if a sanitizer checks nothing at all. */
export function checkSomeSanitized(outputs: BuildOutputs, sanitizers: readonly Sanitizer[]): void {
  const { binaries } = outputs;
  // One command that compiles and links leaves no objects to judge by.
  const hasObjects = binaries.some(({ kind, lto }) => kind === 'object' && !lto);
  const proofs: readonly SanitizerState[] = hasObjects ? ['on'] : ['on', 'linked'];
  const unused = sanitizers.filter(
    (name) => !binaries.some((binary) => proofs.includes(readState(binary, name))),
  );
  if (unused.length === 0) return;
  throw new LegError(
    `Nothing in the build was compiled with -fsanitize=${unused.join()}, so nothing was checked. ` +
      'Check that the project compiles C or C++, and does not turn the flag off. A script finds the flag in $CC and ' +
      '$CXX: it must use them, as in make CC="$CC", and leave its programs in the build or the source folder.',
  );
}

/**
 * Throws if any of the project's C and C++ sources lacks a sanitizer that the project did not turn off.
 * @limit Sanitizers: `ubsan` leaves no mark in code that needs no check, so a file that lacks it is noticed only if GCC
 * compiled it with debug information. With GCC's `-flto`, only the linked files show a sanitizer.
 */
export function checkEverySanitized(
  outputs: BuildOutputs,
  rules: BuildRules,
  sanitizers: readonly Sanitizer[],
): void {
  for (const sanitizer of sanitizers) {
    const offenders = rules.withoutTools(
      outputs.binaries.flatMap((binary) => findOffender(outputs, rules, binary, sanitizer) ?? []),
      (program) => ['on', 'linked'].includes(readState(program, sanitizer)),
    );
    if (offenders.length === 0) continue;
    throw new LegError(
      `Some code was compiled without -fsanitize=${sanitizer}, so its faults would pass: ${outputs.describe(offenders)}. ` +
        'Have its rule use $CC or $CXX, or pass $CFLAGS or $CXXFLAGS on to it. ' +
        `To leave it unchecked, compile it with -fno-sanitize=${sanitizer}.`,
    );
  }
}

/** Whether any of `files` has a sanitizer. This is for a leg that asked for none. */
export function anySanitized(files: readonly string[]): boolean {
  const anyMark = new RegExp([...Object.values(MARKS), RUNTIME].map(({ source }) => source).join('|'));
  // A linked file names the runtime's functions among its dynamic symbols, which are the shorter table.
  return files.some((file) =>
    readBinaries(file).some(({ symbolNames, member }) => !member && searchRange(symbolNames[0], anyMark)),
  );
}

function findOffender(
  outputs: BuildOutputs,
  rules: BuildRules,
  binary: Binary,
  sanitizer: Sanitizer,
): Offender | undefined {
  // What neither GCC nor clang compiled is assembly, data or another language.
  if (binary.compilers.length === 0) return undefined;
  const state = readState(binary, sanitizer);
  if (state !== 'absent' && state !== 'never-given') return undefined;
  const sources = outputs
    .findJudgedSources(binary, (object) => readState(object, sanitizer) !== 'on')
    .filter(({ language }) => language !== 'cuda')
    .filter((source) => state === 'never-given' || !rules.turnsOff(sanitizer, binary, source));
  return sources.length > 0 ? { binary, sources } : undefined;
}

function readState(binary: Binary, sanitizer: Sanitizer): SanitizerState {
  const hasSymbol = (pattern: RegExp): boolean =>
    binary.symbolNames.some((names) => searchRange(names, pattern));
  const isObject = binary.kind === 'object';
  if (hasSymbol(isObject && sanitizer === 'thread' ? THREAD_OBJECT_MARK : MARKS[sanitizer]))
    return !isObject && hasRuntime(binary) ? 'linked' : 'on';
  if (binary.lto === 'gcc' || (sanitizer === 'thread' && hasSymbol(THREAD_OBJECT_MARK))) return 'unknown';

  const flags = searchRange(binary.debugStrings, RECORDED_SANITIZER_FLAGS)?.[1] ?? '';
  const lastMention = flags.split(' ').findLast((flag) => {
    return hasFlag(flag, '-fsanitize', sanitizer) || hasFlag(flag, '-fno-sanitize', sanitizer);
  });
  if (lastMention) return lastMention.startsWith('-fno-') ? 'turned-off' : 'on';
  // In a linked file, the flags may be those of the start files.
  if (isObject && searchRange(binary.debugStrings, RECORDED_FLAGS)) return 'never-given';
  return sanitizer === 'undefined' ? 'unknown' : 'absent';
}

/** A runtime that is linked in exports its functions, so the first table of names has them. */
function hasRuntime({ symbolNames }: Binary): boolean {
  return searchRange(symbolNames[0], RUNTIME) !== undefined;
}
