// What a run left out. The workers add to one file, and the teardown prints it after Jest's own summary.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

const file = () => path.join(process.env.RUNTIME_CI_TEST_SCRATCH, 'skipped');

export function recordSkipped(line) {
  appendFileSync(file(), `${line}\n`);
}

export function readSkipped() {
  const lines = existsSync(file()) ? readFileSync(file(), 'utf8').trimEnd().split('\n') : [];
  return [...new Set(lines)].sort();
}
