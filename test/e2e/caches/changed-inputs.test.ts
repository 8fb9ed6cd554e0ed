import { chmodSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { globSync } from 'tinyglobby';
import { stringify } from 'yaml';
import { CMAKE, cmakeProject, runLeg, scriptedTests } from '../../support/legs.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

const APP = 'add_executable(app main.c)\nadd_test(NAME app COMMAND app)\n';
const returning = (value, before = '') => `${before}\nint main(void) { return ${value}; }\n`;

function cached(cwd: string) {
  const cache = scratch();
  const run = async (job = {}) =>
    (await runLeg(cwd, { profiles: 'disk_cache', 'cache-dir': cache }, job)).result;
  const area = path.join(cache, 'v1/trusted');
  const keepOnlyWhatGitHubRestores = () => {
    for (const name of readdirSync(area))
      if (name !== 'ccache') rmSync(path.join(area, name), { recursive: true });
  };
  return { cwd, cache, run, keepOnlyWhatGitHubRestores };
}

const FALLS_THROUGH = (comment) =>
  returning('0', `int f(int a) { switch (a) { case 1: a++; ${comment}\ndefault: return a; } }`);
const INCLUDES = returning(
  'byte',
  'extern char byte;\n__asm__(".data\\nbyte: .include \\"v.inc\\"\\n.text");',
);

/** Each is a first state, and an edit after which a cold build fails. */
const TRAPS: [string, Record<string, string>, Record<string, string>][] = [
  ['a comment', { 'main.c': FALLS_THROUGH('/* fall through */') }, { 'main.c': FALLS_THROUGH('') }],
  ['what the assembler includes', { 'main.c': INCLUDES, 'v.inc': '.byte 0\n' }, { 'v.inc': '.byte 1\n' }],
  [
    'a header that hides another',
    { 'main.c': returning('R', '#include <r.h>'), 'a/other': '', 'b/r.h': '#define R 0\n' },
    { 'a/r.h': '#define R 1\n' },
  ],
];
const LOOSE = {
  CCACHE_DIRECT: '1',
  CCACHE_SLOPPINESS: 'system_headers,file_stat_matches',
  CCACHE_IGNOREHEADERS: '/tmp',
};

describeWith([...CMAKE, 'ccache'], "whatever the runner's ccache settings", () => {
  test.each(TRAPS)('a hosted CMake leg notices %s', async (_, first, edit) => {
    const isCacheable = !('v.inc' in first);
    const lists = `${APP}include_directories(a b)\ntarget_compile_options(app PRIVATE -Wextra -Werror -Wa,-I\${CMAKE_SOURCE_DIR})`;
    const { cwd, run, keepOnlyWhatGitHubRestores } = cached(cmakeProject(lists, first));
    expect((await run({ env: LOOSE })).status).toBe('passed');
    keepOnlyWhatGitHubRestores();
    expect((await run({ env: LOOSE })).cache).toEqual(
      isCacheable ? { hits: 1, misses: 0 } : { hits: 0, misses: 1 },
    );
    keepOnlyWhatGitHubRestores();
    writeFiles(cwd, edit);
    expect((await run({ env: LOOSE })).status).toBe('failed');
  });

  test.each([
    ...TRAPS,
    [
      'what an assembler file includes',
      {
        'main.c': returning('byte', 'extern char byte;'),
        'x.s': '.data\n.globl byte\nbyte: .include "v.inc"\n',
        'v.inc': '.byte 0\n',
      },
      { 'v.inc': '.byte 1\n' },
    ],
  ])('a script notices %s', async (_, first, edit) => {
    const build = 'for f in main.c x.s; do $CC -Wextra -Werror -Ia -Ib -c $f -o $f.o; done; $CC *.o -o app';
    const config = stringify({ defaults: { script: { build, test: './app' } } });
    const { cwd, run } = cached(scratch({ 'runtime-ci.yml': config, 'x.s': '', ...first }));
    expect((await run({ env: LOOSE })).status).toBe('passed');
    writeFiles(cwd, edit);
    expect((await run({ env: LOOSE })).status).toBe('failed');
  });
});

describeWith([...CMAKE, 'ccache', 'nvcc'], 'a CUDA source', () => {
  test('is compiled again for a change that only one pass sees', async () => {
    const source = (value) => `#ifndef __CUDA_ARCH__\nint host() { return ${value}; }\n#endif\n`;
    const lists =
      'set(CMAKE_CUDA_COMPILER_LAUNCHER ccache)\nenable_language(CUDA)\nadd_library(k OBJECT k.cu)\nadd_test(a true)';
    const { cwd, run } = cached(scriptedTests(lists, { 'k.cu': source('1') }));
    expect((await run()).status).toBe('passed');
    writeFiles(cwd, { 'k.cu': source('undeclared') });
    expect((await run()).status).toBe('failed');
  });
});

describeWith([...CMAKE, 'ccache'], 'a warm leg', () => {
  test('ignores files that nothing read, and follows a link that now leads elsewhere', async () => {
    const files = {
      'main.c': returning('V', '#include <v.h>'),
      'v1/v.h': '#define V 0\n',
      'v2/v.h': '#define V 1\n',
    };
    const { cwd, run } = cached(cmakeProject(`${APP}include_directories(SYSTEM current)`, files));
    symlinkSync('v1', path.join(cwd, 'current'));
    await run();
    writeFiles(cwd, { configure: '#!/bin/sh', 'arm/neon.c': '', 'v2/v.h': '#define V 2\n' });
    expect((await run()).cache).toEqual({ hits: 1, misses: 0 });
    rmSync(path.join(cwd, 'current'));
    symlinkSync('v2', path.join(cwd, 'current'));
    expect((await run()).tests).toMatchObject([{ cause: 'exit code 2' }]);
  });

  test("follows a per-job variable that a command reads, and a command's mode", async () => {
    const lists =
      'add_custom_command(OUTPUT out COMMAND ${CMAKE_SOURCE_DIR}/gen)\nadd_custom_target(g ALL DEPENDS out)\nadd_test(one grep 1 out)';
    const { cwd, run } = cached(scriptedTests(lists, { gen: '#!/bin/sh\necho $GITHUB_RUN_ID >out' }));
    const statusIn = async (GITHUB_RUN_ID) => (await run({ env: { GITHUB_RUN_ID } })).status;
    expect([await statusIn('1'), await statusIn('2'), await statusIn('1')]).toEqual([
      'passed',
      'failed',
      'passed',
    ]);
    chmodSync(path.join(cwd, 'gen'), 0o644);
    expect(await statusIn('1')).toBe('failed');
  });

  test.each([
    ['a folder that is no longer made', ['mkdir out', 'touch out/b'], [':', 'touch out/b'], 'failed'],
    [
      'a folder that only a later command makes',
      [':', 'mkdir -p out'],
      ['touch out/a', 'mkdir -p out'],
      'failed',
    ],
    ['a file that is no longer removed', ['touch bad', 'rm bad'], ['touch bad', ':'], 'failed'],
    [
      'a file that a command consumes',
      ['touch tmp', 'mv tmp final'],
      ['touch tmp', 'mv tmp other'],
      'passed',
    ],
  ])('has what a cold one has of %s', async (_, first, second, status) => {
    const lists = `add_custom_command(OUTPUT a COMMAND sh -e \${CMAKE_SOURCE_DIR}/a.sh COMMAND touch a)
      add_custom_command(OUTPUT b DEPENDS a COMMAND sh -e \${CMAKE_SOURCE_DIR}/b.sh COMMAND touch b)
      add_custom_target(both ALL DEPENDS b)
      add_test(clean sh -c "test ! -e bad")
      file(GLOB_RECURSE UNUSED *.c)`;
    const { cwd, run } = cached(scriptedTests(lists, { 'a.sh': first[0], 'b.sh': first[1] }));
    await run();
    expect((await run()).status).toBe('passed');
    const changed = first[0] === second[0] ? { 'b.sh': second[1] } : { 'a.sh': second[0] };
    writeFiles(cwd, changed);
    expect((await run()).status).toBe(status);
  });

  test('gives no stale object to a test that compiles', async () => {
    const lists =
      'add_library(x EXCLUDE_FROM_ALL x/x.c)\ninclude_directories(b)\nadd_test(x cmake --build . --target x)';
    const { cwd, run } = cached(cmakeProject(lists, { 'x/x.c': '#include "v.h"', 'b/v.h': 'int v;' }));
    const job = { env: { HOME: scratch() } };
    expect((await run(job)).status).toBe('passed');
    writeFiles(cwd, { 'x/v.h': '#error' });
    expect((await run(job)).status).toBe('failed');
  });

  test('counts what a precompiled header keeps out of the cache', async () => {
    const files = { 'main.c': returning('P'), 'p.h': '#define P 0\n' };
    const { cwd, run } = cached(cmakeProject(`${APP}target_precompile_headers(app PRIVATE p.h)`, files));
    expect((await run()).cache).toEqual({ hits: 0, misses: 2 });
    writeFiles(cwd, { 'p.h': '#define P 1\n' });
    expect(await run()).toMatchObject({ status: 'failed', cache: { hits: 0, misses: 2 } });
  });

  test('passes when the build runs LeakSanitizer', async () => {
    const lists = `${APP}target_link_options(app PRIVATE -fsanitize=address)\nadd_custom_command(TARGET app POST_BUILD COMMAND app)`;
    expect(await cached(cmakeProject(lists, { 'main.c': returning('0') })).run()).toMatchObject({
      status: 'passed',
    });
  });

  test('compiles again when the stored files are damaged', async () => {
    const { cache, run } = cached(cmakeProject(APP, { 'main.c': returning('0') }));
    await run();
    const files = globSync('**', { cwd: cache, absolute: true });
    expect(files.length).toBeGreaterThan(2);
    for (const file of files) writeFileSync(file, '{"complete": true}');
    expect(await run()).toMatchObject({ status: 'passed', cache: { hits: 0, misses: 1 } });
  });
});

describeWith([...CMAKE, 'ccache', 'git'], 'on GitHub', () => {
  test('a scheduled run is cold, and drops a cache that gave another verdict', async () => {
    const outside = scratch({ value: '0' });
    const lists = `${APP}add_test(zero grep 0 ${outside}/value)`;
    const { cwd, run } = cached(cmakeProject(lists, { 'main.c': returning('0') }));
    await execa({
      cwd,
      shell: true,
    })`git init -q && git add . && git -c user.name=a -c user.email=a@example.com commit -qm first`;
    await run();
    expect(await run()).toMatchObject({ status: 'passed', cache: { hits: 1 } });
    writeFiles(outside, { value: '1' });
    expect(await run({ event: { name: 'schedule', payload: {} } })).toMatchObject({
      status: 'failed',
      cache: { hits: 0, misses: 1 },
      warnings: [
        expect.stringMatching(
          /^THE CACHE MAY HAVE CHANGED A VERDICT: this commit passed with the cache and failed without/,
        ),
      ],
    });
    expect(await run()).toMatchObject({ status: 'failed', cache: { hits: 0 } });
  });

  test("a fork on a hosted runner gets hits from master's cache", async () => {
    const { run, keepOnlyWhatGitHubRestores } = cached(cmakeProject(APP, { 'main.c': returning('0') }));
    const env = { RUNNER_ENVIRONMENT: 'github-hosted' };
    await run({ env });
    keepOnlyWhatGitHubRestores();
    const pull = { head: { repo: { full_name: 'them/app' } }, base: { repo: { full_name: 'us/app' } } };
    expect(
      (await run({ env, event: { name: 'pull_request', payload: { pull_request: pull } } })).cache,
    ).toMatchObject({ hits: 1, misses: 0 });
  });
});
