// What a leg adds to the sanitizers' options. It goes after the project's own, so the last word on each is ours.
import type { Variables } from '../../model/step.js';

/**
 * Each variable names the log, as AddressSanitizer reads several, and a test seldom replaces them all.
 * @limit Sanitizers: The project's own options apply, but not its `log_path`. With `asan` and `ubsan` together, GCC
 * logs only the kind and the line of a UBSan report.
 */
export function sanitizerOptions(logPath: string): Variables {
  const own: Readonly<Record<string, readonly string[]>> = {
    ASAN_OPTIONS: [],
    LSAN_OPTIONS: [],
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
