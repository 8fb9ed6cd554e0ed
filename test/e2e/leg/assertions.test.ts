import { expect, test } from '@jest/globals';
import { execaSync } from 'execa';
import { CMAKE, runLeg } from '../../support/legs.js';
import { runCli } from '../../support/run-cli.js';
import { scratch } from '../../support/scratch.js';
import { assertingTest } from '../../../src/git/asserting-tests.js';
import { Git } from '../../../src/git/git.js';
import { describeWith } from '../../support/tools.js';

const FAILING = '#include <assert.h>\nint main(void) { assert(1 == 2); }\n';
const LISTS = `cmake_minimum_required(VERSION 3.22)
project(sum C)
enable_testing()
add_executable(sum tests/sum.c)
add_test(sum sum)
`;

function repository(files: Record<string, string>) {
  const cwd = scratch(files);
  execaSync('git', ['init', '--quiet', cwd]);
  return cwd;
}

describeWith([...CMAKE, 'git'], 'a test that checks with assert()', () => {
  const project = () => repository({ 'CMakeLists.txt': LISTS, 'tests/sum.c': FAILING });
  const warning = expect.stringContaining('tests/sum.c checks with assert()');

  test('gets a warning under the default build type, and none under a chosen one', async () => {
    expect((await runLeg(project())).result.warnings).toContainEqual(warning);
    const chosen = await runLeg(project(), { 'cmake-args': '-DCMAKE_BUILD_TYPE=Release' });
    expect(chosen.result.warnings).not.toContainEqual(warning);
  });

  test('can fail in the legs that init writes', async () => {
    const cwd = project();
    expect((await runCli(['init'], { cwd })).stdout).toContain('so the legs build as Debug');
    expect((await runLeg(cwd, { leg: 'x86' })).result.status).toBe('failed');
  });

  test.each([
    [{ 'Unit Tests/a.cpp': '\tassert (x);\r\n' }, 'Unit Tests/a.cpp'],
    [{ 'check_sum.c': 'assert(x);' }, 'check_sum.c'],
    [{ 'src/sum.c': FAILING }, undefined],
    [{ 'third_party/z/test.c': FAILING }, undefined],
    [{ 'test.c': 'static_assert(1, ""); my_assert(x); // assert(x)\n * assert(x)' }, undefined],
    [{ 'test.c': `#undef NDEBUG\n${FAILING}` }, undefined],
    [{ 'test.c': FAILING, 'CMakeLists.txt': 'add_compile_options(-UNDEBUG)' }, undefined],
  ])('among %j is %j', async (files, found) => {
    expect(await assertingTest(new Git(repository(files), process.env))).toBe(found);
  });
});
