import { spawnSync } from 'node:child_process';
import { readSkipped } from './skipped.js';

export default function tearDown() {
  const scratch = process.env.RUNTIME_CI_TEST_SCRATCH;
  const skipped = readSkipped();
  if (skipped.length > 0) {
    console.warn(`\nSkipped for want of a tool:\n${skipped.map((line) => `  ${line}`).join('\n')}`);
    console.warn('scripts/install-test-tools.sh installs the tools.');
  }
  if (process.env.KEEP_SCRATCH) {
    console.log(`Kept ${scratch}`);
    return;
  }
  // Bazel leaves read-only folders behind.
  spawnSync('chmod', ['-R', 'u+w', scratch]);
  spawnSync('rm', ['-rf', scratch]);
}
