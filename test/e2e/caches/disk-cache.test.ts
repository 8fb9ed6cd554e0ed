import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { CMAKE, cmakeProject, startLeg } from '../../support/legs.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { until } from '../../support/wait.js';

const LISTS = `
  add_executable(app main.c other.c)
  target_include_directories(app PRIVATE first second \${EXTRA_INCLUDE})
  option(BREAK "" OFF)
  if(BREAK)
    target_compile_definitions(app PRIVATE BROKEN)
  endif()
  add_test(NAME app COMMAND app)`;
const MAIN =
  '#include "answer.h"\nint main(void) {\n#ifdef BROKEN\n  return 1;\n#endif\n  return ANSWER;\n}\n';
const LONG_AGO = new Date('2001-01-01');

function cachedProject(moreLists = '', files = {}) {
  const cwd = cmakeProject(LISTS + moreLists, {
    'main.c': MAIN,
    'other.c': 'int other;',
    'second/answer.h': '#define ANSWER 0\n',
    ...files,
  });
  const cache = scratch();
  const state = { RUNTIME_CI_STATE_DIR: scratch() };
  const start = (inputs = {}, job = {}) =>
    startLeg(
      cwd,
      { profiles: 'disk_cache', 'cache-dir': cache, ...inputs },
      { ...job, env: { ...state, ...job['env'] } },
    );
  const run = async (inputs = {}, job = {}) => (await start(inputs, job).finished).result;
  return { cwd, cache, start, run };
}

describeWith([...CMAKE, 'ccache'], 'disk_cache', () => {
  test('one changed file is all that is compiled, and a new checkout compiles nothing', async () => {
    const { cwd, run, start } = cachedProject();
    expect((await run()).cache).toEqual({ hits: 0, misses: 2 });
    writeFiles(cwd, { 'other.c': 'int other = 1;', 'README.md': 'New words.' });
    expect((await run()).cache).toEqual({ hits: 1, misses: 1 });

    const copy = scratch();
    cpSync(cwd, copy, { recursive: true });
    rmSync(cwd, { recursive: true });
    cpSync(copy, cwd, { recursive: true });
    const { result, summary } = await start().finished;
    expect(result).toMatchObject({ status: 'passed', cache: { hits: 2, misses: 0 } });
    expect(summary).toContain('Cache hit rate: 100% (2 of 2)');
  });

  test('a dropped option is gone, and a changed default takes effect', async () => {
    const { cwd, run } = cachedProject();
    expect((await run({ 'cmake-args': '-DBREAK=ON' })).status).toBe('failed');
    expect((await run()).status).toBe('passed');
    const lists = readFileSync(path.join(cwd, 'CMakeLists.txt'), 'utf8');
    writeFiles(cwd, { 'CMakeLists.txt': lists.replace('"" OFF', '"" ON') });
    expect(await run()).toMatchObject({ status: 'failed', cache: { hits: 2 } });
  });

  test.each([
    ['a header of the project', (cwd) => path.join(cwd, 'second')],
    ['a header outside the project', () => scratch()],
  ])('%s, restored with the same size and an older time, is noticed', async (_, folderFor) => {
    const { cwd, run } = cachedProject();
    const folder = folderFor(cwd);
    rmSync(path.join(cwd, 'second/answer.h'));
    const restore = (answer) => {
      writeFiles(folder, { 'answer.h': `#define ANSWER ${answer}\n` });
      utimesSync(path.join(folder, 'answer.h'), LONG_AGO, LONG_AGO);
      return run({ 'cmake-args': `-DEXTRA_INCLUDE=${folder}` });
    };
    expect((await restore(0)).status).toBe('passed');
    expect((await restore(1)).tests).toMatchObject([{ cause: 'exit code 1' }]);
    expect(statSync(path.join(folder, 'answer.h')).mtime.getFullYear()).toBe(LONG_AGO.getFullYear());
  });

  test.each([
    ['a new header that hides an old one', '#include "answer.h"', { 'first/answer.h': '#define ANSWER 2\n' }],
    [
      'a new header that __has_include sees',
      '#if __has_include("new.h")\n#define ANSWER 2\n#else\n#define ANSWER 0\n#endif',
      { 'new.h': '' },
    ],
    [
      'a file that .incbin embeds',
      '__asm__(".data\\nbyte: .incbin \\"SOURCE/byte\\"\\n.text");\nextern char byte;\n#define ANSWER byte',
      { byte: '\x02' },
    ],
  ])('the compiler cache notices %s', async (_, declaration, change) => {
    const { cwd, run } = cachedProject('', { byte: '\0' });
    writeFiles(cwd, {
      'main.c': `${declaration.replace('SOURCE', cwd)}\nint main(void) { return ANSWER; }\n`,
    });
    expect((await run()).status).toBe('passed');
    writeFiles(cwd, change);
    expect((await run()).tests).toMatchObject([{ cause: 'exit code 2' }]);
  });

  test('what CMake found out once is found out again: a header that was absent, a variable', async () => {
    const include = scratch();
    const { run } = cachedProject(`
      include(CheckIncludeFile)
      check_include_file(later.h HAVE_LATER)
      set(MODE $ENV{MODE} CACHE STRING "")
      add_test(NAME "header=\${HAVE_LATER},mode=\${MODE}" COMMAND true)`);
    const found = async (MODE) =>
      (await run({}, { env: { CPATH: include, MODE } })).tests.map(({ name }) => name);
    expect(await found('a')).toContain('header=,mode=a');
    expect(await found('b')).toContain('header=,mode=b');
    writeFiles(include, { 'later.h': '' });
    expect(await found('b')).toContain('header=1,mode=b');
  });

  test('a file outside the project that a command reads without saying so is noticed', async () => {
    const outside = scratch({ code: '0' });
    const { run } = cachedProject(`
      add_custom_command(OUTPUT code COMMAND cp ${outside}/code code)
      add_custom_target(copied ALL DEPENDS code)
      add_test(NAME copy COMMAND grep 0 code)`);
    expect((await run()).status).toBe('passed');
    writeFiles(outside, { code: '1' });
    expect((await run()).status).toBe('failed');
  });

  test('a workspace that is reached through a link gets hits', async () => {
    const { cwd, run } = cachedProject();
    const link = path.join(scratch(), 'link');
    symlinkSync(cwd, link);
    await run({}, { env: { PWD: link } });
    writeFiles(cwd, { 'other.c': 'int other = 1;' });
    expect((await run({}, { env: { PWD: link } })).cache).toEqual({ hits: 1, misses: 1 });
  });

  test('a new compiler behind the same path is noticed', async () => {
    const { run } = cachedProject();
    const tools = scratch({ gcc: '#!/bin/sh\nexec /usr/bin/gcc "$@"\n' });
    const job = { env: { CC: path.join(tools, 'gcc') } };
    expect((await run({}, job)).status).toBe('passed');
    writeFiles(tools, { gcc: '#!/bin/sh\nexec /usr/bin/gcc -DBROKEN "$@"\n' });
    expect((await run({}, job)).tests).toMatchObject([{ cause: 'exit code 1' }]);
  });

  test("neither a removed target's program nor what a test wrote outlives its run", async () => {
    const onlyOnce =
      '\nadd_test(NAME fresh COMMAND sh -c "mkdir made-by-a-test")\nadd_test(NAME by-path COMMAND ./tool)\n';
    const { cwd, run } = cachedProject(`${onlyOnce}add_executable(tool tool.c)`, {
      'tool.c': 'int main(void) { return 0; }',
    });
    await run();
    expect(await run()).toMatchObject({ status: 'passed', cache: { hits: 3 } });
    const lists = readFileSync(path.join(cwd, 'CMakeLists.txt'), 'utf8');
    writeFiles(cwd, { 'CMakeLists.txt': lists.replace('add_executable(tool tool.c)', '') });
    expect((await run()).tests).toContainEqual(
      expect.objectContaining({ name: 'by-path', cause: 'its program is missing' }),
    );
  });

  test('neither a compile error nor a build that was killed spoils the next', async () => {
    const gate = scratch();
    const pause = `\nadd_custom_target(pause ALL COMMAND sh -c "[ ! -e ${gate}/on ] || { touch ${gate}/paused; sleep 600; }" VERBATIM)`;
    const { cwd, run, start } = cachedProject(pause);
    writeFiles(cwd, { 'other.c': 'not C' });
    expect((await run()).status).toBe('failed');
    writeFiles(cwd, { 'other.c': 'int other;' });
    expect(await run()).toMatchObject({ status: 'passed' });

    writeFiles(gate, { on: '' });
    const doomed = start();
    await until(() => existsSync(path.join(gate, 'paused')));
    doomed.child.kill('SIGKILL');
    await doomed.finished;
    rmSync(path.join(gate, 'on'));
    expect(await run()).toMatchObject({
      status: 'passed',
      cache: { hits: 2 },
    });
  });

  test('two jobs at once get a tree each', async () => {
    const meeting = scratch();
    const meet = `\nadd_test(NAME meet COMMAND sh -c "pwd >${meeting}/$$; until [ $(ls ${meeting} | wc -l) = 2 ]; do sleep 0.1; done")`;
    const { run } = cachedProject(meet);
    const results = await Promise.all([run({ 'output-dir': scratch() }), run({ 'output-dir': scratch() })]);
    expect(results.map(({ status }) => status)).toEqual(['passed', 'passed']);
    expect(
      new Set(readdirSync(meeting).map((name) => readFileSync(path.join(meeting, name), 'utf8'))).size,
    ).toBe(2);
  });

  test("a fork's build writes nothing that a trusted build reads", async () => {
    const { cache, run } = cachedProject();
    const repo = (name) => ({ repo: { full_name: name } });
    const pullRequestFrom = (head) => ({
      event: { name: 'pull_request', payload: { pull_request: { head: repo(head), base: repo('us/app') } } },
    });
    await run({}, pullRequestFrom('them/app'));
    expect(readdirSync(path.join(cache, 'v1'))).toEqual([expect.stringMatching(/^fork-/)]);
    expect((await run()).cache).toMatchObject({ hits: 0 });
    expect((await run({}, pullRequestFrom('us/app'))).cache).toEqual({ hits: 2, misses: 0 });
  });

  test('no build tree is kept, nor one that the restored cache held', async () => {
    const { cache, run } = cachedProject('\nmessage(STATUS "${TOK}")');
    writeFiles(cache, { 'v1/trusted/ccache/runtime-ci/tree-0123/configured/CMakeCache.txt': 'TOK=earlier' });
    expect((await run({ 'cmake-args': '-DTOK=private-value' })).status).toBe('passed');
    const { exitCode } = await execa('grep', ['-rE', 'private-value|TOK', cache], { reject: false });
    expect(exitCode).toBe(1);
  });

  test('an object that holds a secret is not cached', async () => {
    const { run } = cachedProject('\ntarget_compile_definitions(app PRIVATE KEY="$ENV{LICENSE_KEY}")', {
      'other.c': 'const char *key = KEY;',
    });
    const job = { env: { LICENSE_KEY: 'k3y-0f-th3-l1c3nce' } };
    await run({}, job);
    expect(await run({}, job)).toMatchObject({ status: 'passed', cache: { hits: 1, misses: 1 } });
  });

  test('the compiler cache is capped', async () => {
    const config = 'defaults: {cache: {max-size: 2M}}';
    const { run } = cachedProject(
      '\nadd_custom_target(cap ALL COMMAND sh -c "ccache -k max_size; false" VERBATIM)',
      { 'runtime-ci.yml': config },
    );
    expect((await run()).output).toMatch(/^2\.[01] ?Mi?B?$/m);
  });
});
