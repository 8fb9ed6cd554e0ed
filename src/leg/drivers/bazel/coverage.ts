// Bazel does not know of the notes that a compiler writes beside an object, so a sandbox or a cache would lose them.
// `bazel coverage` knows, but needs Java and a download, and leaves out the files that no test links.
import { countsFolder, measuresCoverage } from '../../model/coverage-flags.js';
import type { LegSetup } from '../../model/setup.js';

/**
 * They go after the project's options.
 * @limit Coverage: Bazel keeps no `.gcno` file in a cache, so a leg with coverage compiles locally and cold.
 */
export function coverageArguments(setup: LegSetup, verb: 'build' | 'test'): string[] {
  if (!measuresCoverage(setup.leg)) return [];
  const { scratch } = setup;
  const forTests = [
    ...['--nocache_test_results', '--strategy=TestRunner=sandboxed,local'],
    ...[`--test_env=GCOV_PREFIX=${countsFolder(setup)}`, '--test_env=GCOV_PREFIX_STRIP=0'],
    ...[`--sandbox_add_mount_pair=${scratch}`, `--sandbox_writable_path=${scratch}`],
  ];
  return [
    ...['--strategy=CppCompile=local', '--disk_cache=', '--noremote_accept_cached'],
    ...(verb === 'test' ? forTests : []),
  ];
}
