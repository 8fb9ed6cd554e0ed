import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { CMAKE, runLeg, scriptedTests } from '../../support/legs.js';
import { runCli } from '../../support/run-cli.js';
import { scratch } from '../../support/scratch.js';
import { describeWith, testOnLinux } from '../../support/tools.js';

const settings = (defaults) => ({ 'runtime-ci.yml': stringify({ defaults }) });

describeWith(CMAKE, 'steps and keep', () => {
  test('before feeds the build, after sees a red leg, and keep copies from both folders', async () => {
    const cwd = scriptedTests(
      'include(${CMAKE_BINARY_DIR}/made.cmake)',
      settings({
        steps: {
          before: `echo 'add_test(bad sh -c "echo trace >bad.log; exit 1")' >"$RUNTIME_CI_BUILD_DIR/made.cmake"`,
          after: 'echo "$RUNTIME_CI_STATUS" >after.log; exit 5',
        },
        keep: ['*.log', 'absent'],
      }),
    );
    symlinkSync(path.join(scratch({ private: 'key' }), 'private'), path.join(cwd, 'link.log'));
    const { result, output } = await runLeg(cwd);
    expect(result).toMatchObject({
      status: 'failed',
      message: '1 of 1 test failed.',
      kept: ['after.log', 'bad.log'],
    });
    expect([output('after.log'), output('bad.log')]).toEqual(['failed\n', 'trace\n']);
    expect(result.warnings).toEqual([
      expect.stringMatching(/^steps.after failed too/),
      expect.stringMatching(/link.log is a link to a file outside the project/),
    ]);
  });

  test.each([
    ['before', 0],
    ['after', 1],
  ])('a failure in steps.%s makes a green leg red', async (hook, passed) => {
    const { result } = await runLeg(
      scriptedTests('add_test(ok true)', settings({ steps: { [hook]: 'false\ntrue' } })),
    );
    expect(result).toMatchObject({
      status: 'failed',
      message: `The ${hook} step failed: exit code 1.`,
      counts: { passed },
    });
  });

  testOnLinux("a leg's own steps follow its profile's, each from the source folder", async () => {
    const cwd = scratch({
      'lib/placeholder': '',
      'runtime-ci.yml': stringify({
        defaults: { source: 'lib', script: { test: 'true' }, keep: 'order' },
        profiles: {
          data: { steps: { before: 'echo profile >"$RUNTIME_CI_REPOSITORY/lib/order"; cd /; exit' } },
        },
        matrix: [{ name: 'a', profiles: 'data', steps: { before: 'echo leg >>order' } }],
      }),
    });
    expect((await runLeg(cwd, { leg: 'a' })).output('order')).toBe('profile\nleg\n');
  });

  testOnLinux('after runs when the leg has timed out', async () => {
    const cwd = scratch(
      settings({
        timeout: 3,
        script: { test: 'sleep 600' },
        steps: { after: 'echo "$RUNTIME_CI_STATUS" >seen' },
        keep: 'seen',
      }),
    );
    const { result, output } = await runLeg(cwd);
    expect([result.message, output('seen')]).toEqual([expect.stringMatching(/timed out/), 'error\n']);
  });

  test('a secret reaches no file in output-dir, and neither the log nor the summary', async () => {
    const cwd = scriptedTests(
      'add_test(tells sh -c "env | tee env.txt; exit 1")',
      settings({ keep: 'env.txt' }),
    );
    const env = { RUNTIME_CI_CACHE_LOGIN: 'user:first-secret', DEPLOY_TOKEN: 'second-secret' };
    const { outputs, output, log, summary } = await runLeg(cwd, {}, { env });
    const files = readdirSync(path.dirname(outputs['result-file'])).sort();
    expect(files).toEqual(['build.log', 'env.txt', 'junit.xml', 'result.json']);
    for (const text of [...files.map(output), summary, log.replace(/^::add-mask::.*/gm, '')]) {
      expect(text).toContain('DEPLOY_TOKEN=***');
      expect(text).not.toMatch(/(first|second)-secret/);
    }
  });
});

describeWith(CMAKE, 'the local loop', () => {
  test("--tests runs some tests, and a red leg's build stays until the next run", async () => {
    const cwd = scriptedTests(
      'add_test(good true)\nadd_test(bad false)',
      settings({ tests: { include: 'bad' } }),
    );
    const env = { RUNTIME_CI_STATE_DIR: scratch(), TMPDIR: scratch() };
    const run = async (...args) => {
      const { all } = await runCli(['build', '--output-dir', 'out', ...args], { cwd, env });
      return { all, ...JSON.parse(readFileSync(path.join(cwd, 'out/result.json'), 'utf8')) };
    };
    const red = await run();
    expect(red.all).toContain(red.buildFolder);
    expect(existsSync(path.join(red.buildFolder, 'CMakeCache.txt'))).toBe(true);

    const green = await run('--tests', '^good$');
    expect(green).toMatchObject({
      status: 'passed',
      tests: [{ id: 'good' }],
      reproduce: expect.stringContaining('--tests'),
    });
    expect([green.buildFolder, existsSync(red.buildFolder)]).toEqual([undefined, false]);
    expect((await run('--tests', 'goood')).message).toMatch(
      /has 2 tests, such as "good", "bad", and the leg's filters/,
    );
  });
});
