import { appendFileSync } from 'node:fs';

/** Notes something that this run leaves out. global-teardown.js prints the notes, after Jest's own totals. */
export function recordSkipped(line: string) {
  appendFileSync(`${process.env.RUNTIME_CI_TEST_SCRATCH}/skipped`, `${line}\n`);
}
