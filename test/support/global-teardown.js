import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

export default function tearDown() {
  const scratch = process.env.RUNTIME_CI_TEST_SCRATCH;
  printSkipped(`${scratch}/skipped`);
  if (process.env.KEEP_SCRATCH) {
    console.log(`Kept ${scratch}`);
    return;
  }
  // Bazel leaves read-only folders behind.
  spawnSync('chmod', ['-R', 'u+w', scratch]);
  spawnSync('rm', ['-rf', scratch]);
}

function printSkipped(file) {
  if (!existsSync(file)) return;
  const lines = new Set(readFileSync(file, 'utf8').trimEnd().split('\n').sort());
  console.warn('\nSkipped for want of a tool:');
  for (const line of lines) console.warn(`  ${line}`);
  console.warn('scripts/install-test-tools.sh installs the tools.');
}
