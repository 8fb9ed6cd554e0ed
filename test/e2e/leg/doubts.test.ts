import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { CMAKE, runLeg, scriptedTests } from '../../support/legs.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';

const project = (defaults, files = {}) => scratch({ 'runtime-ci.yml': stringify({ defaults }), ...files });
const GOOD = '<testsuite><testcase name="a"/></testsuite>';

describeWith(CMAKE, 'a script leg is not green', () => {
  test('when a crash is followed by a retry that skips every case', async () => {
    const skipped = '<testsuite><testcase name="a"><skipped/></testcase></testsuite>';
    const test = `test -e $HOME/tried || { touch $HOME/tried; exit 139; }; echo '${skipped}' >r.xml`;
    const { result } = await runLeg(project({ tests: { retries: 1 }, script: { test, junit: 'r.xml' } }));
    expect(result).toMatchObject({ status: 'failed', counts: { passed: 0, failed: 1 } });
  });

  test('when a retry does not write again the file that a crash cut short', async () => {
    const test = `echo '${GOOD}' >r1.xml; test -e r2.xml || { echo '<testsuite><testcase' >r2.xml; exit 1; }`;
    const { result } = await runLeg(
      project({ tests: { retries: 1 }, script: { test, junit: ['r*.xml', 'never.xml'] } }),
    );
    expect(result.status).toBe('failed');
    expect(result.warnings).toContain('script.junit: nothing matches "never.xml".');
  });

  test.each([
    ['is empty', ''],
    ['is cut short', '<?xml version="1.0"?>'],
    ['counts more than it holds', '<testsuite tests="2"><testcase name="b"/></testsuite>'],
    ['has a failed status', '<testsuite><testcase name="b" status="FAILED"/></testsuite>'],
  ])('when one JUnit file of two %s', async (_, xml) => {
    const test = `echo '${GOOD}' >a.xml; printf %s '${xml}' >b.xml`;
    expect((await runLeg(project({ script: { test, junit: '*.xml' } }))).result.status).toBe('failed');
  });

  test("when make finds another leg's programs up to date", async () => {
    const cwd = project(
      { script: { build: 'make app', test: './app' } },
      { 'app.c': 'int main(void) { return BAD; }' },
    );
    const run = async (flag) => (await runLeg(cwd, {}, { env: { CFLAGS: flag } })).result;
    expect((await run('-DBAD=0')).status).toBe('passed');
    expect(await run('-DBAD=1')).toMatchObject({
      status: 'error',
      message: expect.stringMatching(/may have used another's code: app /),
    });
  });
});

describeWith(CMAKE, 'a leg on a troubled machine', () => {
  test('names no commit when git cannot tell it', async () => {
    const cwd = project({ script: { test: 'true' } }, { '.git': 'gitdir: /nowhere' });
    const { result } = await runLeg(cwd, {}, { env: { GITHUB_SHA: 'a'.repeat(40) } });
    expect([result.commit, result.warnings]).toEqual([undefined, [expect.stringMatching(/git cannot tell/)]]);
  });

  test('needs no HOME, and no cache folder unless it keeps a cache', async () => {
    const cwd = project({ script: { build: 'true', test: 'true' } }, { file: '' });
    for (const inputs of [{}, { 'cache-dir': `${cwd}/file/cache` }])
      expect((await runLeg(cwd, inputs, { env: { HOME: undefined } })).result.status).toBe('passed');
    const { result } = await runLeg(cwd, { profiles: 'disk_cache', 'cache-dir': `${cwd}/file/cache` });
    expect(result).toMatchObject({
      status: 'error',
      message: expect.stringMatching(/^Cannot create the folder .*file.cache/),
    });
    expect(result.message).not.toMatch(/ENOTDIR|This is a bug/);
  });
});

describeWith([...CMAKE, 'unshare'], 'a disk that fills during the tests', () => {
  test('is an error that says so', async () => {
    const small = scratch();
    const cwd = scriptedTests('add_test(fills sh -c "cat /dev/zero >big; true")', {
      'runtime-ci.yml': 'defaults: {min-free-disk: 1M}',
    });
    const wrapper = [
      'unshare',
      '--map-root-user',
      '--mount',
      'sh',
      '-c',
      'mount -t tmpfs -o size=8m small "$0" && exec "$@"',
      small,
    ];
    const { result } = await runLeg(cwd, {}, { wrapper, env: { RUNNER_TEMP: small } });
    expect(result).toMatchObject({ status: 'error', message: expect.stringMatching(/disk.* is full/) });
  });
});
