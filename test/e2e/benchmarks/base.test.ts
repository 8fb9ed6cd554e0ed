import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { runArmLeg } from '../../support/legs.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { commit, git } from '../split/machines.js';
import { BENCH, benchmarksOf, kernel, SCRIPT, scriptProject } from './project.js';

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

  test('a base that is nowhere is an error, and one that does not build is a warning', async () => {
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

  test("the half that builds counts, against the merge base with that commit's submodule", async () => {
    const library = scratch({ 'kernel.c': kernel(1) });
    commit(library);
    const script = { ...SCRIPT, build: `$CC -O2 main.c library/kernel.c -pthread -o ${BENCH}` };
    const { cwd } = scriptProject({}, { 'runtime-ci.yml': stringify({ defaults: { script, ...PLAIN } }) });
    git(cwd, '-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', library, 'library');
    const base = commit(cwd);
    git(cwd, 'branch', 'moved-on', git(cwd, 'commit-tree', '-p', base, '-m', 'Later', 'HEAD~^{tree}'));
    commit(path.join(cwd, 'library'), { 'kernel.c': kernel(2) });
    commit(cwd);
    const file = path.join(scratch(), 'build.tar');
    const { result } = await runArmLeg(cwd, { base: 'moved-on', 'save-build': file });

    expect(result.benchmarks).toMatchObject([
      { outcome: 'grew', base: { commit: base }, grown: [{ file: 'library/kernel.c' }] },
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
