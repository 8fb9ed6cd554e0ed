// Differences that come from the leg's copy of the CTest suite. A seed fails if one of them has gone, so that the
// entry is removed. Everything else about such a seed is compared as usual.
import { applies, type Draw } from './draw.js';
import type { Scope } from './feature.js';
import { EMULATED, SANITIZED } from './modes.js';

interface KnownFailure extends Scope {
  /** The test whose result differs. */
  test: string;
}

export const KNOWN_FAILURES: KnownFailure[] = [
  { test: 'relative-folder', systems: ['cmake'], modes: [...SANITIZED, ...EMULATED] },
  { test: 'last-backslash', systems: ['cmake'], modes: EMULATED },
];

/** The names of the tests that must differ, if the seed's project has them. */
export function knownFailuresOf(drawn: Draw) {
  // A leg does not copy a suite in which a program is missing.
  if (drawn.faults['a program by its path'] === 'it is missing') return [];
  return KNOWN_FAILURES.filter((failure) => applies(failure, drawn)).map(({ test }) => test);
}
