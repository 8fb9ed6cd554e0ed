import { existsSync } from 'node:fs';
import path from 'node:path';
import { describe, test } from '@jest/globals';
import { findProgram } from '../../src/os/find-program.js';
import { recordSkipped } from './skipped.js';

/** Where scripts/install-test-tools.sh puts what it does not install on the machine, one folder each. */
export const TOOLS = process.env.RUNTIME_CI_TEST_TOOLS;

/** The machine's own nvcc, or the one that is installed when it has none. */
export const NVCC = findProgram('nvcc', process.env) ?? `${TOOLS}/cuda/bin/nvcc`;

/** For a test of something that the portable host refuses or leaves out. `npm run test:portable` skips it. */
export const testOnLinux = process.env.RUNTIME_CI_TEST_HOST === 'portable' ? test.skip : test;

/** For a test of a project's own `CMAKE_BUILD_TYPE`, which a multi-config generator ignores. */
export const testWithNinja = process.env.RUNTIME_CI_TEST_GENERATOR ? test.skip : test;

function findAbsent(needs: string[]) {
  const absent = needs.filter(
    (need) => need !== 'root' && !(path.isAbsolute(need) ? existsSync(need) : findProgram(need, process.env)),
  );
  // The tests of containers are written for rootful Podman.
  return ['podman', 'root'].some((need) => needs.includes(need)) && process.getuid() !== 0
    ? [...absent, 'root']
    : absent;
}

/**
 * A suite that needs real programs, by name, or files, by absolute path. Without one of them it is skipped, and
 * named at the end of the run. In CI it fails.
 */
export function describeWith(needs: string[], title: string, suite: () => void) {
  const absent = findAbsent(needs);
  if (absent.length === 0) {
    describe(title, suite);
    return;
  }
  const reason = `"${title}" needs ${absent.join(', ')}.`;
  if (process.env.CI) {
    test(title, () => {
      throw new Error(`${reason} Run scripts/install-test-tools.sh`);
    });
  } else {
    recordSkipped(reason);
    test.skip(reason, () => {});
  }
}
