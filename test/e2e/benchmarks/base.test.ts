import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { runArmLeg } from '../../support/legs.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { commit, git } from '../split/machines.js';
import { BENCH, benchmarksOf, kernel, MAIN, SCRIPT, scriptProject } from './project.js';

const PLAIN = { benchmarks: benchmarksOf(['plain']) };

describeWith(['node24', 'cc', 'aarch64-linux-gnu-gcc', 'qemu-aarch64'], 'the base of benchmarks', () => {
  test("a recorded count spares the base's build only under its key, and while it shows no growth", async () => {
    const { cwd, base } = scriptProject(PLAIN);
    const [{ key, instructions }] = (await runArmLeg(cwd)).result.benchmarks;
    const against = async (known: object) => {
      const counts = { commit: base, list: [{ id: 'plain@cortex-a53', key, instructions, ...known }] };
      const history = JSON.stringify({ version: 1, legs: [{ name: 'aarch64', counts }] });
      return (await runArmLeg(cwd, { base, history })).result.benchmarks[0];
    };

    expect(await against({})).toMatchObject({ outcome: 'within', base: { from: 'history' } });
    expect(await against({ instructions: 100 })).toMatchObject({
      outcome: 'within',
      base: { from: 'build', instructions },
    });
    commit(cwd, { 'kernel.c': kernel(2) });
    expect(await against({ key: 'other', instructions: 1e9 })).toMatchObject({ outcome: 'grew' });
  });

  test("a shallow clone fetches the event's base and the line that accepts growth, and stays as it was", async () => {
    const { cwd: origin, base } = scriptProject(PLAIN);
    writeFiles(origin, { 'kernel.c': kernel(2) });
    git(origin, 'commit', '--quiet', '--all', '--message=Check twice\n\nAccept-Growth: Plain');
    const head = commit(origin);
    const cwd = scratch();
    git(cwd, 'clone', '--quiet', '--depth=1', `file://${origin}`, '.');
    const payload = { pull_request: { base: { sha: base }, head: { sha: head }, body: null } };
    const { result } = await runArmLeg(cwd, {}, { event: { name: 'pull_request', payload } });

    expect(result.status).toBe('passed');
    expect(result.benchmarks).toMatchObject([
      { outcome: 'accepted', base: { commit: base }, grown: [{ name: 'kernel' }] },
    ]);
    expect(git(cwd, 'rev-list', '--all', '--count')).toBe('1');
  });

  test('a base that is nowhere is an error, and one with a compile error is a warning', async () => {
    const { cwd, base } = scriptProject(PLAIN, { 'kernel.c': 'no C' });
    commit(cwd, { 'kernel.c': kernel(1) });

    expect((await runArmLeg(cwd, { base: 'mian' })).result).toMatchObject({
      status: 'error',
      message: expect.stringContaining('base is "mian", which this clone lacks'),
    });
    expect((await runArmLeg(cwd, { base })).result).toMatchObject({
      status: 'passed',
      diagnostics: [],
      benchmarks: [{ outcome: 'counted' }],
      warnings: [expect.stringMatching(/could not be compared with \w+: the base does not build/)],
    });
  });

  test('a base that fails for another reason is an error, unless a line or the last green count stands in', async () => {
    const { cwd, base } = scriptProject({ ...PLAIN, steps: { before: 'ls downloaded' } });
    writeFiles(cwd, { downloaded: '' });
    const { result } = await runArmLeg(cwd, { base });
    expect(result).toMatchObject({ status: 'error', output: expect.stringContaining('downloaded') });
    expect(result.message).toMatch(/could not be compared[^]*\nAccept-Growth: plain$/);

    const [{ key, instructions }] = result.benchmarks;
    const against = async (count: number) => {
      const lastGreen = {
        commit: 'a'.repeat(40),
        list: [{ id: 'plain@cortex-a53', key, instructions: count }],
      };
      const history = JSON.stringify({ version: 1, legs: [{ name: 'aarch64', lastGreen }] });
      return (await runArmLeg(cwd, { base, history })).result;
    };
    expect(await against(instructions)).toMatchObject({
      status: 'passed',
      benchmarks: [{ outcome: 'within', base: { commit: 'a'.repeat(40) } }],
    });
    expect((await against(instructions / 2)).status).toBe('error');

    git(cwd, 'commit', '--quiet', '--allow-empty', '--message=Accept-Growth: plain');
    expect((await runArmLeg(cwd, { base })).result).toMatchObject({
      status: 'passed',
      warnings: [expect.stringContaining('could not be compared')],
    });
  });

  test('only a new benchmark may fail on the base, and a count that collapses is remarked on', async () => {
    const { cwd, base } = scriptProject({ benchmarks: benchmarksOf(['plain', 'changed']) });
    const run = `${BENCH} exit`;
    const benchmarks = [...PLAIN.benchmarks, { name: 'changed', run }, { name: 'added', run }];
    commit(cwd, {
      'main.c': MAIN.replace('? 3', '? 0'),
      'kernel.c': kernel(0),
      'runtime-ci.yml': stringify({ defaults: { script: SCRIPT, benchmarks } }),
    });
    const { result } = await runArmLeg(cwd, { base });

    expect(result).toMatchObject({
      status: 'error',
      message: expect.stringMatching(/fails on the base \(exit code 3\)[^]*\nAccept-Growth: changed$/),
      warnings: [
        expect.stringMatching(/^plain on cortex-a53 fell by 9/),
        expect.stringMatching(/^added on cortex-a53 could not be compared with \w+: it is new/),
      ],
    });
  });

  test("the half that builds counts, against the merge base with that commit's submodule", async () => {
    const library = scratch({ 'kernel.c': kernel(1) });
    commit(library);
    // With no line tables, as in a leg that makes packages, the function is looked up in the source.
    const script = { ...SCRIPT, build: `$CC -O2 -g0 main.c library/kernel.c -pthread -o ${BENCH}` };
    const { cwd } = scriptProject({}, { 'runtime-ci.yml': stringify({ defaults: { script, ...PLAIN } }) });
    git(cwd, '-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', library, 'library');
    const base = commit(cwd);
    git(cwd, 'branch', 'moved-on', git(cwd, 'commit-tree', '-p', base, '-m', 'Later', 'HEAD~^{tree}'));
    commit(path.join(cwd, 'library'), { 'kernel.c': kernel(2) });
    commit(cwd, { 'kernel.c': '' });
    const file = path.join(scratch(), 'build.tar');
    const { result } = await runArmLeg(cwd, { base: 'moved-on', 'save-build': file });

    expect(result.benchmarks).toMatchObject([
      { outcome: 'grew', base: { commit: base }, grown: [{ file: 'library/kernel.c', line: 2 }] },
    ]);
    expect(existsSync(file)).toBe(false);
  });

  test("reaches the result of the half that tests, with the head's count", async () => {
    const { cwd } = scriptProject(
      {},
      { 'runtime-ci.yml': stringify({ defaults: { script: SCRIPT, ...PLAIN } }) },
    );
    const file = path.join(scratch(), 'build.tar');
    const { result: saved } = await runArmLeg(cwd, { base: 'HEAD', 'save-build': file });
    const { result: tested } = await runArmLeg(cwd, { 'use-build': file });
    expect(saved.benchmarks).toMatchObject([{ outcome: 'within' }]);
    expect(tested).toMatchObject({ status: 'passed', benchmarks: saved.benchmarks });
  });
});
