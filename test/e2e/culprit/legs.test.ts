// The search on legs that are not plain: flaky, down for a while, sharded, instrumented, or on a runner.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { CMAKE } from '../../support/legs.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { Breakages } from './breakages.js';
import { BREAK, cloneOf, filler, git, historyOf, scripted, searchIn } from './histories.js';

/** A command that is true on these of its runs, counted over the whole search. */
const onRuns = (condition: string) => {
  const file = path.join(scratch(), 'runs');
  return `echo >> ${file}; run=$(wc -l < ${file}); [ $((${condition})) = 1 ]`;
};

describeWith(['cc', 'bash'], 'a search', () => {
  test('finds the break of a test that fails one try in three on good code', async () => {
    const flaky = {
      ...scripted({ watch: { quarantine: true } }),
      'check.sh': `! { ${onRuns('run % 3 == 1')}; }`,
    };
    const { cwd, ids } = historyOf([flaky, ...filler(4), BREAK, ...filler(2)]);
    const { finding } = await searchIn(cwd, { good: ids[0] });
    expect(finding).toMatchObject({ status: 'found', suspects: [ids[5]] });
    expect(finding.evidence.filter(({ passes, failures }) => passes > 0 && failures > 0)).not.toEqual([]);
  });

  test('does not blame the commit that it tried while a service was down', async () => {
    const down = scratch();
    const { cwd, ids } = historyOf([
      {
        ...scripted(),
        'build.sh': `if ${onRuns('run == 3')}; then touch ${down}/now; else rm -f ${down}/now; fi`,
        'check.sh': `[ ! -e ${down}/now ]`,
      },
      ...filler(6),
      BREAK,
      ...filler(1),
    ]);
    const { finding } = await searchIn(cwd, { good: ids[0] });
    expect(finding).toMatchObject({ status: 'found', suspects: [ids[7]] });
    expect(finding.evidence.find(({ commit }) => commit === ids[4]).failures).toBeGreaterThan(0);
  });
});

describeWith([...CMAKE, 'ccache', 'gdb'], 'a search in a CMake project', () => {
  const project = (leg: object) => ({
    'runtime-ci.yml': stringify({ matrix: [{ name: 'x86', ...leg }] }),
    'CMakeLists.txt':
      'cmake_minimum_required(VERSION 3.22)\nproject(p C)\nenable_testing()\nadd_executable(b b.c)\nadd_test(a true)\nadd_test(NAME b COMMAND b)\n',
    'b.c': 'int main(void) { return 0; }\n',
  });

  test('follows a crash out of its shard, and takes neither stacks nor coverage', async () => {
    const crash = { 'b.c': 'int main(void) { return *(volatile int *)0; }\n' };
    const { cwd, ids } = historyOf([project({ profiles: 'coverage', shards: 2 }), crash]);
    const { outputs } = await searchIn(cwd, { good: ids[0], leg: 'x86-1of2', tests: '^(b)$' });
    expect(outputs.culprit).toBe(ids[1]);
    const folder = path.join(outputs['finding-file'], '..', ids[1].slice(0, 7));
    const { stages } = JSON.parse(readFileSync(path.join(folder, 'result.json'), 'utf8'));
    expect(stages.map(({ name }) => name).filter((name) => /Test|Diagnose|Coverage/.test(name))).toEqual([
      'Test',
    ]);
    expect(existsSync(path.join(folder, 'coverage.lcov'))).toBe(false);
  });

  test("counts a sanitizer's report as a failure, though the test exits with 0", async () => {
    const overflow = {
      'b.c':
        '#include <unistd.h>\n#include <sys/wait.h>\nint main(int n) { if (!fork()) return n + 2147483647; wait(0); return 0; }\n',
    };
    const { cwd, ids } = historyOf([project({ profiles: 'ubsan' }), overflow]);
    expect((await searchIn(cwd, { good: ids[0], leg: 'x86' })).finding).toMatchObject({
      status: 'found',
      symptoms: ['b'],
    });
  });
});

describeWith(['cc', 'bash'], 'a search on a runner', () => {
  const project = new Breakages();

  test("goes on from another machine's observations, and tries the revert on the tip as it is by then", async () => {
    const { repository, github } = project;
    const marks = scratch();
    const build = `git log -1 --format=%s >> ${marks}/built; [ -e ${marks}/quick ] || [ -e last ] || sleep 600`;
    const [good, culprit, bad] = repository.commits([
      { message: 'Good', files: { ...scripted({ watch: { revert: true } }), 'build.sh': build } },
      { message: 'Break', files: BREAK },
      { message: 'Bad', files: { last: '' } },
    ]);
    project.record('dot', { good, bad, symptoms: ['script.test'] });
    const cwd = cloneOf(repository.gitDir);
    git(cwd, 'remote', 'set-url', 'origin', repository.url);
    const token = github.addToken({ permissions: { contents: 'read' } });
    const job = (inputs = {}) =>
      searchIn(
        cwd,
        { good, bad, token, breakage: 'dot', 'cache-dir': scratch(), ...inputs },
        { host: 'actions', env: github.env(repository) },
      );

    await project.report((await job({ timeout: '5s' })).finding);
    expect(repository.settings.dispatches).toHaveLength(1);
    writeFiles(marks, { quick: '', built: '' });
    const tip = repository.commit({ message: 'Meanwhile', files: { notes: '' } });
    expect((await job()).finding).toMatchObject({
      status: 'found',
      suspects: [culprit],
      revert: 'mends',
      tip,
    });
    // The culprit is reverted on the bad end, and then on the tip.
    expect(readFileSync(`${marks}/built`, 'utf8')).toMatch(
      /^Good\n(Break\n|Good\n)+Revert \w+\nMeanwhile\nRevert \w+\nMeanwhile\n$/,
    );
  });
});
