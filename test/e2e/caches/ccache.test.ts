import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { CMAKE, cmakeProject, copyOfExample, runLeg } from '../../support/legs.js';
import { PULL_REQUEST } from '../../support/pull-request-event.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { freePorts, NGINX, startNginx } from '../../support/servers.js';
import { describeWith } from '../../support/tools.js';

const LOGIN = 'writer:s3cret of/the|cache@100%';

let projects = 0;
/** One source file that no cache has seen. */
function newProject(lists = '', files = {}) {
  return cmakeProject(`add_executable(main main.c)\nadd_test(NAME main COMMAND main)\n${lists}`, {
    'main.c': `int number = ${projects++};\nint main(void) { return 0; }\n`,
    ...files,
  });
}

function elsewhere(project: string) {
  const folder = path.join(scratch(), 'another/work space');
  cpSync(project, folder, { recursive: true });
  return folder;
}

describeWith([...CMAKE, 'ccache', 'make', NGINX], 'ccache with a shared cache', () => {
  let nginx;
  let env;
  const writes = () => nginx.newRequests().filter((request) => request.startsWith('PUT'));
  const push = { profiles: 'public_cache_push' };
  beforeAll(async () => {
    nginx = await startNginx(scratch(), LOGIN);
    env = { RUNTIME_CI_REMOTE_CACHE: nginx.url, RUNTIME_CI_CACHE_LOGIN: LOGIN };
  });
  afterAll(() => nginx.stop());

  test('a second machine with an empty disk and another workspace path gets only hits', async () => {
    const debug = { 'cmake-args': '-DCMAKE_BUILD_TYPE=Debug' };
    const first = await runLeg(copyOfExample(), { ...push, ...debug }, { env });
    expect(first.result).toMatchObject({ status: 'passed', cache: { hits: 0, misses: 8 }, warnings: [] });
    expect(new Set(writes().map((request) => request.split(' ')[1]))).toEqual(new Set(['201']));

    const inputs = { profiles: 'public_cache,disk_cache', 'cache-dir': scratch(), ...debug };
    const second = await runLeg(elsewhere(copyOfExample()), inputs, {
      env: { RUNTIME_CI_REMOTE_CACHE: nginx.url },
    });
    expect(second.result).toMatchObject({ status: 'passed', cache: { hits: 8, misses: 0 } });
    expect(second.summary).toContain('100%');
  });

  test("a hit never brings another machine's paths", async () => {
    const cwd = newProject(
      'add_executable(data data.c)\ntarget_compile_definitions(data PRIVATE ROOT="${CMAKE_SOURCE_DIR}")\n' +
        'add_executable(self self.c)\nadd_test(NAME data COMMAND data)\nadd_test(NAME self COMMAND self)',
      {
        'data.c': '#include <stdio.h>\nint main(void) { return !fopen(ROOT "/data.c", "r"); }\n',
        'self.c': '#include <stdio.h>\nint main(void) { return *__FILE__ == 47 || !fopen(__FILE__, "r"); }\n',
      },
    );
    await runLeg(cwd, push, { env });
    const { result } = await runLeg(elsewhere(cwd), push, { env });
    expect(result).toMatchObject({ status: 'passed', cache: { hits: 2, misses: 1 } });
  });

  test('a leg with both caches sees a changed header, and annotates the real file', async () => {
    const cwd = newProject('', {
      'main.c': '#include "value.h"\nint main(void) { return VALUE; }\n',
      'value.h': '#define VALUE 0\n',
    });
    const inputs = { profiles: 'public_cache,disk_cache', 'cache-dir': scratch() };
    await runLeg(cwd, inputs, { env });
    writeFiles(cwd, { 'value.h': '#define VALUE 1\n' });
    expect((await runLeg(cwd, inputs, { env })).result).toMatchObject({
      counts: { failed: 1 },
      cache: { hits: 0, misses: 1 },
    });
    writeFiles(cwd, { 'value.h': '\n#error broken\n' });
    expect((await runLeg(cwd, inputs, { env })).result.diagnostics[0]).toMatchObject({
      file: 'value.h',
      line: 2,
    });
  });

  test('a script that builds in the repository hits from another path', async () => {
    const cwd = newProject('', { 'runtime-ci.yml': 'defaults: {script: {build: $CC -c "$PWD/main.c"}}' });
    const inputs = { profiles: 'public_cache_push,build_only' };
    await runLeg(cwd, inputs, { env });
    expect((await runLeg(elsewhere(cwd), inputs, { env })).result.cache).toEqual({ hits: 1, misses: 0 });
  });

  test.each([
    ['public_cache', 'public_cache', undefined],
    ['a pull request', 'public_cache_push', PULL_REQUEST],
    ['no_upload, standing first', 'no_upload,public_cache_push', undefined],
  ])('%s reads, and writes nothing', async (_, profiles, event) => {
    writes();
    const { result } = await runLeg(newProject(), { profiles }, { env, event });
    const requests = nginx.newRequests().map((request) => request.split(' ')[0]);
    expect(result).toMatchObject({ status: 'passed', warnings: [] });
    expect(requests).toContain('GET');
    expect(requests).not.toContain('PUT');
  });

  test("nor does a pull request write through the runner's own ccache settings", async () => {
    const store = `${nginx.url.replace('://', '://writer:guess@')}/own|connect-timeout=9000`;
    const HOME = scratch({ '.ccache/ccache.conf': `remote_storage = ${store}` });
    const ownLauncher = { 'cmake-args': '-DCMAKE_C_COMPILER_LAUNCHER=ccache' };
    const setUps = [
      [{ profiles: 'disk_cache' }, { CCACHE_REMOTE_STORAGE: store }],
      [ownLauncher, { CCACHE_REMOTE_STORAGE: store }],
      [ownLauncher, { HOME }],
    ];
    for (const [inputs, runner] of setUps) {
      writes();
      await runLeg(newProject(), inputs, { env: runner, event: PULL_REQUEST });
      expect(writes()).toEqual([]);
      await runLeg(newProject(), inputs, { env: runner });
      expect(writes()).not.toEqual([]);
    }
  });

  test('the login is hidden when the build prints it, in the URL form too', async () => {
    const cwd = scratch({
      'runtime-ci.yml': 'defaults: {script: {build: env; ccache -p; cat $CCACHE_CONFIGPATH; exit 1}}',
    });
    const url = nginx.url.replace('://', `://${encodeURIComponent(LOGIN).replace('%3A', ':')}@`);
    for (const runner of [env, { RUNTIME_CI_REMOTE_CACHE: url }]) {
      const { log, summary, output, outputs } = await runLeg(cwd, push, { env: runner });
      const files =
        ['build.log', 'junit.xml'].map(output).join() + readFileSync(outputs['result-file'], 'utf8');
      expect(files).toContain('secondary_storage = http://writer:***@');
      expect(log.replace(/^::add-mask::.*$/gm, '') + summary + files).not.toContain('s3cret');
    }
  });

  test('a refused login is a warning', async () => {
    const { result } = await runLeg(newProject(), push, {
      env: { ...env, RUNTIME_CI_CACHE_LOGIN: 'writer:wrong' },
    });
    expect(result).toMatchObject({
      status: 'passed',
      warnings: [expect.stringContaining('RUNTIME_CI_CACHE_LOGIN')],
    });
  });

  test('an unreachable cache is a warning in the summary', async () => {
    const [port] = await freePorts(1);
    const { result, summary } = await runLeg(newProject(), push, {
      env: { RUNTIME_CI_REMOTE_CACHE: `http://127.0.0.1:${port}` },
    });
    expect(result.status).toBe('passed');
    expect(summary).toMatch(/is unreachable .*ECONNREFUSED/);
  });

  test('with no remote configured, the profiles warn and the build goes on', async () => {
    const { result } = await runLeg(newProject(), { profiles: 'public_cache,rbe' });
    expect(result).toMatchObject({
      status: 'passed',
      warnings: [
        expect.stringMatching(/^No shared cache is configured/),
        expect.stringMatching(/needs the Bazel driver/),
      ],
    });
  });
});
