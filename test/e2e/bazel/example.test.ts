// Each Bazel start costs many seconds, so a test here checks all that one leg can show.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { BAZEL, offlineHome } from '../../support/bazel.js';
import { PULL_REQUEST } from '../../support/pull-request-event.js';
import { copyOfExample, runArmLeg, runLeg } from '../../support/legs.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { NGINX, startNginx } from '../../support/servers.js';
import { describeWith } from '../../support/tools.js';

const LOGIN = 'writer:s3cret-of/the-cache';

describeWith([...BAZEL, NGINX], 'the example with Bazel, on two machines that share a cache', () => {
  let nginx;
  let first;
  const machine = (rc = '') => ({
    HOME: offlineHome(rc),
    RUNTIME_CI_REMOTE_CACHE: nginx.url,
    RUNTIME_CI_CACHE_LOGIN: LOGIN,
  });
  const inputs = { driver: 'bazel', package: 'library', profiles: 'public_cache_push' };
  beforeAll(async () => {
    nginx = await startNginx(scratch(), LOGIN);
  });
  afterAll(() => nginx.stop());

  test('the first passes, keeps its profile, packages the library and fills the cache', async () => {
    const cwd = copyOfExample();
    const before = readdirSync(cwd);
    const env = machine('common --announce_rc');
    const rcFiles = () =>
      [cwd, env.HOME].map((folder) => readFileSync(path.join(folder, '.bazelrc'), 'utf8'));
    const rcBefore = rcFiles();
    first = await runLeg(cwd, inputs, { env });
    const { result, outputs, summary, log, output } = first;

    expect(result).toMatchObject({ status: 'passed', counts: { passed: 3, skipped: 2 }, warnings: [] });
    expect(first.testNamed('//:matmul_neon_test').cause).toBe('not compatible with this platform');
    expect(result.tests.filter(({ cached }) => cached)).toEqual([]);
    expect(existsSync(path.join(outputs['result-file'], '../profile.json.gz'))).toBe(true);
    expect(result.slowestActions).toHaveLength(10);
    expect(result.slowestActions.map(({ name }) => name).join()).toContain('Compiling ');
    expect(summary).toContain('Slowest actions');

    const { stdout } = await execa('tar', ['-tzf', outputs.artifacts.split('\n')[0]]);
    expect(stdout).toBe('LICENSE\ninclude/\ninclude/tensor_runtime.h\nlib/\nlib/libtensor_runtime.so');
    expect(readdirSync(cwd).sort()).toEqual([...before, 'runtime-ci-output'].sort());
    expect(rcFiles()).toEqual(rcBefore);

    expect(nginx.newRequests()).toContainEqual(expect.stringMatching(/^PUT 201 \/ac\//));
    const shown =
      log.replace(/^::add-mask::.*$/gm, '') + summary + output('build.log') + output('result.json');
    expect(shown).not.toMatch(new RegExp(`s3cret|${Buffer.from(LOGIN).toString('base64')}`));
  });

  test('a pull request on the second hits from another path, and writes nothing whatever its rc says', async () => {
    const cwd = copyOfExample();
    // One test is new, so there is something that could be written.
    writeFiles(cwd, {
      'more/BUILD': 'sh_test(name = "new", srcs = ["new.sh"])',
      'more/new.sh': '#!/bin/sh\n',
    });
    const env = machine('build --remote_upload_local_results=true');
    const { result, testNamed, summary } = await runLeg(cwd, inputs, { env, event: PULL_REQUEST });

    expect(result.status).toBe('passed');
    // The new test's own two: running it, and writing its XML.
    expect(result.cache).toEqual({ hits: first.result.cache.misses, misses: 2 });
    expect([testNamed('//:api_test').cached, testNamed('//more:new').cached]).toEqual([true, undefined]);
    expect(summary).toContain('Test results taken from the cache: 3');
    expect(result.artifacts).toEqual(first.result.artifacts);
    expect(nginx.newRequests().filter((request) => request.startsWith('PUT'))).toEqual([]);
  });
});

describeWith(
  [...BAZEL, 'aarch64-linux-gnu-g++', 'qemu-aarch64'],
  'the example with Bazel for aarch64',
  () => {
    const cwd = copyOfExample();
    const env = { HOME: offlineHome() };
    const inputs = { driver: 'bazel', profiles: 'disk_cache', 'cache-dir': scratch() };
    const cpus = 'cortex-a53,neoverse-n1';

    test('it passes on each CPU model, also through a script', async () => {
      const { result, testNamed } = await runArmLeg(cwd, { ...inputs, cpus }, { env });
      expect(result).toMatchObject({
        status: 'passed',
        counts: { passed: 9, skipped: 1 },
        hardware: { arch: 'aarch64', execution: 'emulated' },
      });
      expect(testNamed('//:matmul_dotprod_test', 'cortex-a53').cause).toBe('this CPU lacks the kernel');
      expect(testNamed('//:matmul_dotprod_test', 'neoverse-n1')).toMatchObject({ status: 'passed' });
      expect(result.tests.filter(({ cached }) => cached)).toEqual([]);
    });

    test('a rerun takes the results from the cache, and is green although nothing is emulated', async () => {
      const { result } = await runArmLeg(cwd, { ...inputs, cpus }, { env });
      expect(result).toMatchObject({
        status: 'passed',
        counts: { passed: 9, skipped: 1 },
        cache: { misses: 0 },
      });
      expect(result.tests.filter(({ cached }) => !cached)).toEqual([]);
    });

    test('with its feature check removed, the illegal instruction is explained; and the disk cache keeps to its cap', async () => {
      const file = 'src/kernels/registry.c';
      const source = readFileSync(path.join(cwd, file), 'utf8');
      writeFiles(cwd, {
        [file]: source.replace('getauxval(AT_HWCAP) & HWCAP_ASIMDDP', 'true'),
        'runtime-ci.yml': 'defaults: {bazel: {targets: "//:matmul_test"}, cache: {max-size: 1K}}',
      });
      const { result, testNamed } = await runArmLeg(cwd, { ...inputs, cpus }, { env });
      expect(result.status).toBe('failed');
      expect(testNamed('//:matmul_test', 'cortex-a53').cause).toMatch(
        /^killed by SIGILL: `sdot` in `\w+` \(libtensor_runtime.so\) needs dotprod, which cortex-a53 lacks; passes on neoverse-n1$/,
      );
      const diskCache = path.join(inputs['cache-dir'], 'v1/trusted/bazel');
      const kept = readdirSync(diskCache, { recursive: true, encoding: 'utf8' }).map((name) =>
        statSync(path.join(diskCache, name)),
      );
      expect(kept.length).toBeGreaterThan(10);
      expect(kept.reduce((bytes, facts) => bytes + (facts.isFile() ? facts.size : 0), 0)).toBeLessThanOrEqual(
        1024,
      );
    });
  },
);
