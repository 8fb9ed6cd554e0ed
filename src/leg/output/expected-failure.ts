import type { TestEnd } from '../../result/test-end.js';
import { signalOf } from '../model/step.js';

/** What the loader, a shell and qemu print about a program that they cannot start. */
const NEVER_STARTED =
  /error while loading shared libraries|Exec format error|cannot execute binary file|^qemu-\w+: (Could not open|unable to find CPU)/m;

/**
 * How a test ended that failed when it was expected to. Meson and automake take any failure for that one, even a
 * program that never started. `exitCode` is as a shell gives it.
 */
export function endOfExpectedFailure(exitCode: number, output: string): TestEnd {
  if (NEVER_STARTED.test(output) || (exitCode === 127 && /not found|No such file/.test(output)))
    return { kind: 'not-started', reason: 'it is expected to fail, but its program did not start' };
  return { kind: 'failed-as-expected', signal: signalOf({ exitCode, signal: null }) };
}
