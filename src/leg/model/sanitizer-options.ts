// What a leg adds to the sanitizers' options. It goes after the project's own, so the last word on each is ours.
import path from 'node:path';
import type { Environment } from '../../os/environment.js';
import type { Leg } from './leg.js';
import type { Variables } from './step.js';

/** Tells a suite where its tests' sanitizers must write. */
export interface ReportLogs {
  /** Whether the test is meant to provoke a report. */
  isExpected(name: string): boolean;
  /** The options to append for one test. */
  optionsOf(test: { readonly id: string; readonly name: string }, variant: string | undefined): Variables;
  /** A step's `env`, with the options for whatever it starts that has none from `optionsOf`. */
  forWholeRun(env: Variables): Variables;
  /** Those among `optionsOf` that preload AddressSanitizer, for a suite that sets the others itself. */
  preloadOf(test: { readonly id: string }): Variables;
  /** Takes reports that were printed, and belong to no one test. */
  addPrinted(reports: readonly string[]): void;
}

export function reportFolder(scratch: string): string {
  return path.join(scratch, 'sanitizer-reports');
}

/**
 * Each variable names the log, as AddressSanitizer reads several, and a test seldom replaces them all.
 * @limit Sanitizers: The project's own options apply, but not its `log_path`. With `asan` and `ubsan` together, GCC
 * logs only the kind and the line of a UBSan report.
 */
export function sanitizerOptions({ target }: Pick<Leg, 'target'>, logPath: string): Variables {
  const isEmulated = target.emulation !== undefined && !target.board;
  const own: Readonly<Record<string, readonly string[]>> = {
    // The CUDA driver maps memory where AddressSanitizer keeps a gap.
    ASAN_OPTIONS: target.cuda ? ['protect_shadow_gap=0'] : [],
    LSAN_OPTIONS: isEmulated ? ['detect_leaks=0'] : [],
    MSAN_OPTIONS: [],
    TSAN_OPTIONS: ['second_deadlock_stack=1'],
    // Beside another sanitizer, GCC's writes only its summary to the log.
    UBSAN_OPTIONS: ['print_stacktrace=1', 'print_summary=1', 'report_error_type=1'],
  };
  return Object.fromEntries(
    Object.entries(own).map(([name, options]) => [
      name,
      [...options, 'allow_addr2line=1', `log_path="${logPath}"`].join(':'),
    ]),
  );
}

export function appendOptions(own: Environment, options: Variables): Variables {
  return Object.fromEntries(
    Object.entries(options).map(([name, ours]) => [name, own[name] ? `${own[name]}:${ours}` : ours]),
  );
}
