import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { BAZEL, bazelProject, offlineHome } from '../../support/bazel.js';
import { CMAKE, runLeg } from '../../support/legs.js';
import { IMAGE, privatePodman, RUN_ARGS } from '../../support/podman.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { BOARD, startBoard } from '../../support/sshd.js';
import { describeWith } from '../../support/tools.js';
import { CMAKE_LISTS, NATIVE, runsIn, SOURCES } from './project.js';

const config = (defaults) => ({ 'runtime-ci.yml': stringify({ defaults }) });
const project = (defaults = {}, more = '') =>
  scratch({ ...SOURCES, 'CMakeLists.txt': CMAKE_LISTS + more, ...config(defaults) });

async function measure(cwd, inputs = {}, job = {}) {
  const { result, output } = await runLeg(cwd, { profiles: 'coverage', ...inputs }, job);
  expect(result).toMatchObject({ status: 'passed', warnings: [] });
  expect(result.coverage.lcov).toBe(output('coverage.lcov'));
  return runsIn(output('coverage.lcov'));
}

describeWith([...CMAKE, 'gcov', 'clang', 'llvm-cov'], 'coverage', () => {
  test("clang's lines are GCC's", async () => {
    expect(await measure(project({ toolchain: { cc: 'clang', cxx: 'clang++' } }))).toEqual(NATIVE);
  });

  test('a warm leg holds no counts of an earlier run, nor of a program that the build ran', async () => {
    const large = 'add_test(NAME large COMMAND main large)\n';
    const cwd = project({}, `${large}add_custom_command(TARGET main POST_BUILD COMMAND main large)`);
    const warm = { profiles: 'coverage,disk_cache', 'cache-dir': scratch() };
    expect(await measure(cwd, warm)).toEqual({ ...NATIVE, always: 2, scalar: 2, large: 1 });
    expect(await measure(cwd, { ...warm, tests: 'small' })).toEqual(NATIVE);
    writeFiles(cwd, { 'CMakeLists.txt': CMAKE_LISTS });
    expect(await measure(cwd, warm)).toEqual(NATIVE);
  });

  test('a red leg has the counts of its first run, and a leg without coverage removes the file', async () => {
    const cwd = project({}, 'add_test(NAME crash COMMAND sh -c "./main large; kill -SEGV $$")');
    const { result, output, outputs } = await runLeg(cwd, { profiles: 'coverage', 'output-dir': 'out' });
    expect(result.status).toBe('failed');
    expect(runsIn(output('coverage.lcov'))).toMatchObject({ always: 2, large: 1 });
    await runLeg(cwd, { tests: 'small', 'output-dir': 'out' });
    expect(existsSync(path.join(path.dirname(outputs['result-file']), 'coverage.lcov'))).toBe(false);
  });

  test('a script counts in the source folder, and one that drops the flags is told so', async () => {
    const scripted = (cc) =>
      project({ script: { build: `${cc} -c src/*.c main.c && ${cc} main.o kernel.o`, test: './a.out' } });
    const cwd = scripted('$CC');
    for (let run = 0; run < 2; run++) expect(await measure(cwd)).toEqual(NATIVE);
    const { result } = await runLeg(scripted('gcc'), { profiles: 'coverage' });
    expect(result).toMatchObject({ status: 'passed', coverage: { compiled: 0 } });
    expect(result.warnings).toEqual([expect.stringContaining('No file of the repository was compiled')]);
  });

  describeWith(['meson'], 'under Meson', () => {
    test('the lines are the same', async () => {
      const build = `project('sample', 'c')
static_library('unlinked', 'src/unlinked.c')
test('small', executable('main', 'main.c', link_with: shared_library('kernel', 'src/kernel.c')))`;
      expect(await measure(scratch({ ...SOURCES, 'meson.build': build }))).toEqual(NATIVE);
    });
  });

  describeWith(BAZEL, 'under Bazel', () => {
    test('counts come out of the sandbox', async () => {
      const rules = `cc_library(name = "kernel", srcs = ["src/kernel.c"])
cc_library(name = "unlinked", srcs = ["src/unlinked.c"])
cc_test(name = "small", srcs = ["main.c"], deps = [":kernel"])`;
      expect(await measure(bazelProject(rules, SOURCES), {}, { env: { HOME: offlineHome() } })).toEqual(
        NATIVE,
      );
    });
  });

  describeWith(['podman', 'runc'], 'in a container', () => {
    test("the image's gcov reads them", async () => {
      const { env } = await privatePodman();
      const cwd = project({ container: { image: IMAGE, engine: 'podman', args: RUN_ARGS } });
      expect(await measure(cwd, {}, { env })).toEqual(NATIVE);
    });
  });

  describeWith(BOARD, 'on a board', () => {
    test('counts come back, and the board keeps none for the next run', async () => {
      const board = await startBoard();
      try {
        const cwd = project({ board: board.settings });
        const warm = { profiles: 'coverage,disk_cache', 'cache-dir': scratch() };
        for (let run = 0; run < 2; run++) expect(await measure(cwd, warm)).toEqual(NATIVE);
      } finally {
        await board.stop();
      }
    });
  });
});
