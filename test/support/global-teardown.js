import { spawnSync } from 'node:child_process';

export default function tearDown() {
  const scratch = process.env.RUNTIME_CI_TEST_SCRATCH;
  if (process.env.KEEP_SCRATCH) {
    console.log(`Kept ${scratch}`);
    return;
  }
  // Bazel leaves read-only folders behind.
  spawnSync('chmod', ['-R', 'u+w', scratch]);
  spawnSync('rm', ['-rf', scratch]);
}
