import { setFlagsFromString } from 'node:v8';

/**
 * On a large machine V8 lets garbage grow to several times the live data, in memory that the compilers want.
 * An action cannot pass flags to Node, so this one is set as the process runs.
 * @limit Legs: A leg's own memory stays under 300 MB with 100,000 tests or 1 GB of output. CTest itself holds each
 * running test's output in memory.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--optimize-for-size');
}
