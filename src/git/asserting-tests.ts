// CMake's Release defines NDEBUG, under which a test that checks with assert() cannot fail.
import type { Git } from './git.js';

const TEST_SOURCES = ['test', 'check'].flatMap((word) =>
  ['c', 'cc', 'cpp', 'cxx', 'cu'].map((ending) => `:(icase)*${word}*.${ending}`),
);
const OTHERS_CODE = [
  'third?party',
  '3rdparty',
  'extern',
  'vendor',
  'deps/',
  'googletest',
  'gtest',
  'catch',
  'unity',
].map((name) => `:(exclude,icase)*${name}*`);
const CALLS_ASSERT = '^([^/*"]*[^[:alnum:]_./*"])?assert *[(]';
const KEEPS_ASSERTS = '[-/]U *NDEBUG|undef +NDEBUG|REPLACE.*NDEBUG';

/**
 * A test's source under `git`'s folder that calls assert(), in a project that does nothing to keep such calls.
 * @limit CMake: Tests that rely on `assert` are looked for only in a git repository, among sources with `test` or
 * `check` in their paths. A project that undefines `NDEBUG` anywhere is taken to have seen to them.
 */
export async function assertingTest(git: Git): Promise<string | undefined> {
  const first = async (pattern: string, places: readonly string[]): Promise<string | undefined> => {
    const args = ['grep', '--untracked', '-lzIE', '-e', pattern, '--', ...places, ...OTHERS_CODE];
    return (await git.attempt(args)).stdout.split('\0').find(Boolean);
  };
  const found = await first(CALLS_ASSERT, TEST_SOURCES);
  const places = ['*CMakeLists.txt', '*.cmake', ':(icase)*test*', ':(icase)*check*'];
  return found && !(await first(KEEPS_ASSERTS, places)) ? found : undefined;
}
