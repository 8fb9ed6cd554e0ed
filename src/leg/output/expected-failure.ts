import type { TestEnd } from '../../result/test-end.js';
import { signalOf } from '../model/step.js';
import { isLoaderStatus } from '../model/windows-status.js';

/** What the loader, a shell and qemu print about a program that they cannot start. */
const NEVER_STARTED =
  /error while loading shared libraries|Exec format error|cannot execute binary file|^\S+: \S+: version `[^']+' not found \(required by |^dyld\[\d+\]: (Library not loaded|Symbol not found)|^qemu-\w+: (Could not open|unable to find CPU)/m;

/** A shell, `env` and Valgrind say this, and exit with 126 or 127. */
const REFUSED = /not found|No such file|Permission denied|bad interpreter/;

/**
 * How a test ended that failed when it was expected to. A harness takes any failure for that one, even a
 * program that never started. `exitCode` is as a shell gives it.
 */
export function endOfExpectedFailure(exitCode: number, output: string): TestEnd {
  if (
    NEVER_STARTED.test(output) ||
    isLoaderStatus(exitCode) ||
    ([126, 127].includes(exitCode) && REFUSED.test(output))
  )
    return { kind: 'not-started', reason: 'it is expected to fail, but its program did not start' };
  return { kind: 'failed-as-expected', signal: signalOf({ exitCode, signal: null }) };
}
