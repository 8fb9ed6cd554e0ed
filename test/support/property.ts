/** Settings for fast-check: the same cases on every run, and few enough to stay quick. */
export const SEEDED = { seed: 20261225, numRuns: 300 };
