// Each change here leaves every source file as it was, and makes a build with no cache red.
import { mkdirSync, rmdirSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { stringify } from 'yaml';
import { CMAKE, cmakeProject, runLeg, scriptedTests } from '../../support/legs.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

const APP = 'add_executable(app main.c)\nadd_test(NAME app COMMAND app)\n';
const RETURNS_R = '#include "r.h"\nint main(void) { return R; }\n';
/** A warning changes nothing in the preprocessed text. */
const HAS_UNUSED = 'int main(void) { int unused; return 0; }\n';
const STRICT = '-Werror=unused-variable';

function cached(cwd: string) {
  const cache = scratch();
  const run = async (env = {}) =>
    (await runLeg(cwd, { profiles: 'disk_cache', 'cache-dir': cache }, { env })).result;
  const directHits = async () => {
    const env = { CCACHE_DIR: path.join(cache, 'v1/trusted/ccache') };
    const { stdout } = await execa('ccache', ['--print-stats'], { env });
    return Number(/^direct_cache_hit\t(\d+)/m.exec(stdout)[1]);
  };
  return { cwd, run, directHits };
}

function scriptProject(build: string, files: Record<string, string>) {
  return scratch({
    'runtime-ci.yml': stringify({ defaults: { script: { build, test: 'true' } } }),
    ...files,
  });
}

describeWith([...CMAKE, 'ccache', 'clang', 'meson'], 'the compiler cache', () => {
  test.each([
    ['CMake', () => cmakeProject(`${APP}include_directories(a b)`)],
    [
      'Meson',
      () =>
        scratch({
          'meson.build':
            "project('p', 'c')\ntest('app', executable('app', 'main.c', include_directories: ['a', 'b']))",
        }),
    ],
  ])('skips the preprocessor under %s until a name changes', async (_, project) => {
    const { cwd, run, directHits } = cached(project());
    writeFiles(cwd, { 'main.c': RETURNS_R, 'a/other': '', 'b/r.h': '#define R 0\n' });
    await run();
    expect([(await run()).cache, await directHits()]).toEqual([{ hits: 1, misses: 0 }, 1]);
    writeFiles(cwd, { 'a/unrelated.h': '' });
    expect([(await run()).cache, await directHits()]).toEqual([{ hits: 1, misses: 0 }, 1]);
    writeFiles(cwd, { 'a/r.h': '#define R 1\n' });
    expect((await run()).status).toBe('failed');
  });

  test('notices a header that a generator now writes without declaring it', async () => {
    const lists = `${APP}include_directories(\${CMAKE_BINARY_DIR} b)
      add_custom_target(generate sh \${CMAKE_SOURCE_DIR}/generate.sh)
      add_dependencies(app generate)`;
    const files = { 'main.c': RETURNS_R, 'b/r.h': '#define R 0\n', 'generate.sh': '' };
    const { cwd, run } = cached(cmakeProject(lists, files));
    expect((await run()).status).toBe('passed');
    writeFiles(cwd, { 'generate.sh': 'echo "#define R 1" >r.h' });
    expect((await run()).status).toBe('failed');
  });

  test.each(
    [
      ['that __has_include names by its path', '#if __has_include("OUTSIDE/r.h")\n#error\n#endif\n'],
      ['beside a header that is included by its path', '#include "OUTSIDE/first.h"\n'],
      ['in a folder of CPATH', '#if __has_include(<sub/r.h>)\n#error\n#endif\n', 'sub/r.h'],
    ].map(([title, text, name]) => ({ title, text, name })),
  )('notices a new file outside the project $title', async ({ text, name }) => {
    const outside = scratch({ 'first.h': '#include "r.h"\n' });
    const files = { 'main.c': `${text.replace('OUTSIDE', outside)}int main(void) {}`, 'b/r.h': '' };
    const { run } = cached(cmakeProject(`${APP}include_directories(b)`, files));
    const env = { CPATH: name && outside };
    expect((await run(env)).status).toBe('passed');
    writeFiles(outside, { [name ?? 'r.h']: '#error\n' });
    expect((await run(env)).status).toBe('failed');
  });

  test('follows a link outside the project that now leads to other system headers', async () => {
    const outside = scratch({ '1/r.h': '#define R 0\n', '2/r.h': '#define R 1\n' });
    const current = path.join(outside, 'current');
    symlinkSync('1', current);
    const { run } = cached(
      cmakeProject(`${APP}include_directories(SYSTEM ${current})`, { 'main.c': RETURNS_R }),
    );
    expect((await run()).status).toBe('passed');
    rmSync(current);
    symlinkSync('2', current);
    expect((await run()).status).toBe('failed');
  });

  test('hits after a change to a constant that a source does not use', async () => {
    const header = (version, result) => `#define VERSION "${version}"\n#define R ${result}\n`;
    const { cwd, run } = cached(cmakeProject(APP, { 'main.c': RETURNS_R, 'r.h': header('1.9', 0) }));
    await run();
    writeFiles(cwd, { 'r.h': header('1.10', 0) });
    expect(await run()).toMatchObject({ status: 'passed', cache: { hits: 1, misses: 0 } });
    writeFiles(cwd, { 'r.h': header('1.10', 1) });
    expect((await run()).status).toBe('failed');
  });

  test.each([
    ['a header', { 'n.h': '#ifndef N\n#define N 4\n#endif\n' }],
    ['a flag', { flags: '-DN=4' }],
  ])('notices a macro of %s that only a pragma uses', async (_, edit) => {
    const { cwd, run } = cached(
      scriptProject('$CC $(cat flags) -c main.c', {
        'main.c':
          '#include "n.h"\n#pragma pack(N)\n_Static_assert(sizeof(struct { char a; int b; }) == 5, "");',
        'n.h': '#ifndef N\n#define N 1\n#endif\n',
        flags: '',
      }),
    );
    expect((await run({ CC: 'clang' })).status).toBe('passed');
    writeFiles(cwd, edit);
    expect((await run({ CC: 'clang' })).status).toBe('failed');
  });

  test('notices a header that takes the place of a folder', async () => {
    const files = { 'main.c': RETURNS_R, 'b/r.h': '#define R 0\n' };
    const { cwd, run } = cached(cmakeProject(`${APP}include_directories(a b)`, files));
    mkdirSync(path.join(cwd, 'a/r.h'), { recursive: true });
    expect((await run()).status).toBe('passed');
    rmdirSync(path.join(cwd, 'a/r.h'));
    writeFiles(cwd, { 'a/r.h': '#define R 1\n' });
    expect((await run()).status).toBe('failed');
  });

  test('notices a header that a broken link now leads to', async () => {
    const outside = scratch();
    const files = { 'main.c': RETURNS_R, 'a/other': '', 'b/r.h': '#define R 0\n' };
    const { cwd, run } = cached(cmakeProject(`${APP}include_directories(a b)`, files));
    symlinkSync(path.join(outside, 'r.h'), path.join(cwd, 'a/r.h'));
    expect((await run()).status).toBe('passed');
    writeFiles(outside, { 'r.h': '#define R 1\n' });
    expect((await run()).status).toBe('failed');
  });

  test('notices an edit to a copy of a header, which #pragma once had GCC skip', async () => {
    const header = '#pragma once\n#define R 0\n';
    const files = { 'main.c': `#include "first.h"\n${RETURNS_R}`, 'first.h': header, 'r.h': header };
    const { cwd, run, directHits } = cached(cmakeProject(APP, files));
    for (const name of ['first.h', 'r.h']) utimesSync(path.join(cwd, name), 1e9, 1e9);
    await run();
    expect([(await run()).status, await directHits()]).toEqual(['passed', 1]);
    writeFiles(cwd, { 'r.h': '#error\n' });
    expect((await run()).status).toBe('failed');
  });

  test('notices that a header in the build folder is no longer a copy that GCC skips', async () => {
    const lists = `${APP}file(COPY $ENV{FROM}/r.h DESTINATION copy)
      include_directories(\${CMAKE_BINARY_DIR}/copy)`;
    const files = {
      'main.c': `#include "good/r.h"\n${RETURNS_R}`,
      'good/r.h': '#pragma once\n#define R 0\n',
      'bad/r.h': '#error\n',
    };
    const { run, directHits } = cached(cmakeProject(lists, files));
    await run({ FROM: 'good' });
    expect([(await run({ FROM: 'good' })).status, await directHits()]).toEqual(['passed', 1]);
    expect((await run({ FROM: 'bad' })).status).toBe('failed');
  });

  test('notices a precompiled header that GCC now finds by itself', async () => {
    const build = 'test ! -f other.h || gcc -g1 other.h -o r.h.gch; $CC -c main.c';
    const { cwd, run } = cached(scriptProject(build, { 'main.c': RETURNS_R, 'r.h': '#define R 0\n' }));
    expect((await run()).status).toBe('passed');
    writeFiles(cwd, { 'other.h': '#define R undeclared\n' });
    expect((await run()).diagnostics[0].message).toContain('undeclared');
  });

  test('notices that an include folder has gone', async () => {
    const outside = path.join(scratch(), 'include');
    mkdirSync(outside);
    const lists = `${APP}target_compile_options(app PRIVATE -I${outside} -Wmissing-include-dirs -Werror)`;
    const { run } = cached(cmakeProject(lists, { 'main.c': 'int main(void) {}' }));
    expect((await run()).status).toBe('passed');
    rmdirSync(outside);
    expect((await run()).status).toBe('failed');
  });

  test("notices clang's CCC_OVERRIDE_OPTIONS, and hits whatever other variables do", async () => {
    const { run, directHits } = cached(cmakeProject(APP, { 'main.c': HAS_UNUSED }));
    await run({ CC: 'clang', BUILD_NUMBER: '1' });
    await run({ CC: 'clang', BUILD_NUMBER: '2' });
    expect(await directHits()).toBe(1);
    expect((await run({ CC: 'clang', CCC_OVERRIDE_OPTIONS: `# +${STRICT}` })).status).toBe('failed');
  });

  test.each([
    ['a variable', 'exec gcc $EXTRA "$@"', { EXTRA: STRICT }, {}],
    ['a file', 'exec gcc $(cat flags) "$@"', {}, { flags: STRICT }],
    [
      'a variable that starts another tool',
      'gcc "$@" && case $* in *-c*) $LINT ;; esac',
      { LINT: 'false' },
      {},
    ],
  ])("notices %s that a compiler's wrapper reads", async (_, wrapper, env, edit) => {
    const CC = path.join(scratch({ gcc: `#!/bin/sh\n${wrapper}\n` }), 'gcc');
    const { cwd, run } = cached(scriptProject('$CC -c main.c', { 'main.c': HAS_UNUSED, flags: '' }));
    await run({ CC });
    expect(await run({ CC })).toMatchObject({ status: 'passed', cache: { hits: 1, misses: 0 } });
    writeFiles(cwd, edit);
    expect((await run({ CC, ...env })).status).toBe('failed');
  });

  test('notices a variable that a wrapper reads for one file alone, under CMake', async () => {
    const wrapper = '#!/bin/sh\ncase $* in *main.c*) exec gcc $EXTRA "$@" ;; esac\nexec gcc "$@"\n';
    const CC = path.join(scratch({ gcc: wrapper }), 'gcc');
    const { run } = cached(cmakeProject(APP, { 'main.c': HAS_UNUSED }));
    expect((await run({ CC })).status).toBe('passed');
    expect((await run({ CC, EXTRA: STRICT })).status).toBe('failed');
  });

  test.each([
    ['a file that an option names', '$CC -Wa,@options -c main.c', { options: '--no-such-option' }],
    ['another assembler', '$CC -Btools/ -c main.c', { 'tools/as': '#!/bin/sh\nexit 1\n' }],
    ['an included file, when ccache is started by its path', '/usr/bin/ccache cc -c x.s', { 'v.inc': 'bad' }],
  ])('notices %s', async (_, build, edit) => {
    const { cwd, run } = cached(
      scriptProject(build, {
        'main.c': HAS_UNUSED,
        options: '--noexecstack',
        'tools/as': '#!/bin/sh\nexec as "$@"\n',
        'x.s': '.include "v.inc"\n',
        'v.inc': '',
      }),
    );
    expect((await run()).status).toBe('passed');
    writeFiles(cwd, edit);
    expect((await run()).status).toBe('failed');
  });

  test('serves a project that looks for ccache itself', async () => {
    const lists = `find_program(CCACHE ccache)\nset(CMAKE_C_COMPILER_LAUNCHER \${CCACHE})\n${APP}`;
    const { run, directHits } = cached(cmakeProject(lists, { 'main.c': HAS_UNUSED }));
    await run();
    expect([(await run()).cache, await directHits()]).toEqual([{ hits: 1, misses: 0 }, 1]);
  });
});

describeWith([...CMAKE, 'ccache', 'nvcc'], 'the compiler cache, for CUDA,', () => {
  test('notices NVCC_APPEND_FLAGS', async () => {
    const lists = `add_custom_target(k ALL ccache nvcc -c \${CMAKE_SOURCE_DIR}/k.cu -o k.o)\nadd_test(a true)`;
    const { run } = cached(scriptedTests(lists, { 'k.cu': '__global__ void k() { int unused; }\n' }));
    await run();
    expect(await run()).toMatchObject({ status: 'passed', cache: { hits: 1, misses: 0 } });
    expect((await run({ NVCC_APPEND_FLAGS: '-Werror all-warnings' })).status).toBe('failed');
  });
});
