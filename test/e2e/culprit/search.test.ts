import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { globSync } from 'tinyglobby';
import { BAZEL, offlineHome } from '../../support/bazel.js';
import { CMAKE } from '../../support/legs.js';
import { IMAGE, privatePodman, RUN_ARGS } from '../../support/podman.js';
import { runCli } from '../../support/run-cli.js';
import { scratch, writeFiles } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { BREAK, cloneOf, filler, git, historyOf, scripted, searchIn } from './histories.js';

const linesIn = (file: string) => readFileSync(file, 'utf8').split('\n').filter(Boolean);
const contentsOf = (cwd: string) =>
  globSync('**', { cwd, dot: true })
    .sort()
    .map((name) => [name, readFileSync(path.join(cwd, name), 'base64')]);

describeWith([...CMAKE, 'ccache'], 'a search in a CMake project', () => {
  test('finds the break past commits that do not build, runs only what fails, and leaves the checkout alone', async () => {
    const ran = path.join(scratch(), 'ran');
    const lists = `cmake_minimum_required(VERSION 3.22)
project(sum C)
enable_testing()
add_executable(sum main.c sum.c)
add_test(NAME make COMMAND sh -c "./sum > total")
add_test(NAME compare COMMAND grep -x 5 total)
set_tests_properties(compare PROPERTIES DEPENDS make)
add_test(NAME other COMMAND sh -c "echo other >> ${ran}")
`;
    const sum = (body: string) => ({ 'sum.c': `int sum(int a, int b) { return ${body}; }\n` });
    const main = '#include <stdio.h>\nint sum(int, int);\nint main(void) { printf("%d\\n", sum(2, 3)); }\n';
    const { cwd, ids } = historyOf([
      { 'CMakeLists.txt': lists, 'main.c': main, ...sum('a + b') },
      ...filler(3),
      sum('a +'),
      sum('b + a'),
      sum('b * a'),
      ...filler(2),
    ]);
    writeFiles(cwd, { ...sum('unfinished work'), staged: '', untracked: '' });
    git(cwd, 'add', 'staged');
    const before = contentsOf(cwd);

    const env = { RUNTIME_CI_STATE_DIR: scratch() };
    const { exitCode, stdout, stderr } = await runCli(['culprit', '--good', 'HEAD~8', '--json'], {
      cwd,
      env,
    });
    const outputs = JSON.parse(stdout);
    expect({ exitCode, ...outputs }).toMatchObject({
      exitCode: 0,
      status: 'found',
      culprit: ids[6],
      suspects: ids[6],
    });
    expect(stderr).toContain(`${ids[4].slice(0, 7)} does not build.`);
    expect(linesIn(ran)).toHaveLength(1);
    expect(contentsOf(cwd)).toEqual(before);
    const result = path.join(path.dirname(outputs['finding-file']), ids[6].slice(0, 7), 'result.json');
    expect(JSON.parse(readFileSync(result, 'utf8'))).toMatchObject({
      commit: ids[6],
      cache: { hits: expect.any(Number) },
    });

    const broken = await searchIn(cwd, { good: ids[0], bad: ids[4] });
    expect(broken.finding).toMatchObject({ status: 'found', suspects: [ids[4]], symptoms: ['the build'] });
    expect(linesIn(ran)).toHaveLength(1);
  });

  test('blames the commit that adds a failing test, but not one that renames or enables it', async () => {
    const tests = (...lines: string[]) => ({
      'CMakeLists.txt': [
        'cmake_minimum_required(VERSION 3.22)',
        'project(p NONE)',
        'enable_testing()',
        'add_test(fine true)',
        ...lines,
      ].join('\n'),
    });
    const { cwd, ids } = historyOf([
      tests(),
      tests('add_test(new false)'),
      tests('add_test(renamed false)'),
      tests('add_test(off false)', 'set_tests_properties(off PROPERTIES DISABLED ON)'),
      tests('add_test(off false)'),
    ]);
    const between = (good: number, bad: number) => searchIn(cwd, { good: ids[good], bad: ids[bad] });
    const added = await between(0, 1);
    expect(added.outputs).toMatchObject({ status: 'found', culprit: ids[1] });
    expect(added.text).toContain('It lacks the test, and passes the whole leg.');
    expect((await between(0, 2)).outputs).toMatchObject({
      status: 'range',
      culprit: '',
      suspects: `${ids[1]}\n${ids[2]}`,
    });
    expect((await between(3, 4)).outputs).toMatchObject({ status: 'range', culprit: '' });
    expect((await searchIn(cwd, { good: ids[0], tests: 'mistyped' })).error).toMatch(
      /runs no test that matches "mistyped".* such as "fine"/,
    );
  });
});

describeWith(['cc', 'bash'], 'a search', () => {
  test('blames nobody for a flake, a broken good end or a hidden break, and says which it was', async () => {
    const once = path.join(scratch(), 'once');
    const { cwd, ids } = historyOf([
      scripted(),
      { 'check.sh': `[ -e ${once} ] || { touch ${once}; exit 1; }` },
      { 'build.sh': 'exit 1' },
      { 'build.sh': '', ...BREAK },
      ...filler(1),
    ]);
    const between = async (good: number, bad: number) => {
      const { exitCode, outputs, text } = await searchIn(cwd, { good: ids[good], bad: ids[bad] });
      expect({ exitCode, culprit: outputs.culprit }).toEqual({ exitCode: 0, culprit: '' });
      expect(text).toContain('Nobody is blamed');
      return [outputs.status, outputs.suspects];
    };
    expect(await between(0, 1)).toEqual(['flaky', '']);
    expect(await between(3, 4)).toEqual(['environment', '']);
    expect(await between(0, 4)).toEqual(['range', `${ids[2]}\n${ids[3]}`]);
  });

  test('counts a merge as one commit, and gives the ends of a search inside it, from a shallow clone', async () => {
    const { origin, ids } = historyOf([scripted(), ...filler(1)]);
    const side = origin.commits([
      { message: 'Harmless', branch: 'topic', parents: [ids[0]], files: { a: '' } },
      { message: 'Harmful', branch: 'topic', files: BREAK },
    ]);
    const merge = origin.commit({ message: 'Merge', parents: [ids[1], side[1]], files: { a: '', ...BREAK } });
    const cwd = cloneOf(`file://${origin.gitDir}`, '--depth=1');
    const before = contentsOf(cwd);
    const { finding, text } = await searchIn(cwd, { good: ids[0] });
    expect(finding).toMatchObject({ status: 'found', suspects: [merge] });
    expect(text).toContain(`--good ${ids[0]} --bad ${side[1]}`);
    expect((await searchIn(cwd, finding.merged)).outputs.culprit).toBe(side[1]);
    expect(contentsOf(cwd)).toEqual(before);
  });

  test("moves submodules with each commit, and leaves none of a build's files to the next", async () => {
    const inner = historyOf([{ 'check.sh': '' }, BREAK]);
    const { cwd } = historyOf([
      {
        ...scripted(),
        'build.sh': '[ -e built ] || cp inner/check.sh built',
        'check.sh': 'sh built',
        '.gitignore': 'built',
      },
    ]);
    const commit = (at: number) => {
      git(path.join(cwd, 'inner'), 'checkout', '--quiet', inner.ids[at]);
      git(
        cwd,
        '-c',
        'user.name=a',
        '-c',
        'user.email=a@example.com',
        'commit',
        '--all',
        '--allow-empty',
        '-m',
        'Move',
      );
      return git(cwd, 'rev-parse', 'HEAD');
    };
    git(
      cwd,
      '-c',
      'protocol.file.allow=always',
      'submodule',
      'add',
      `file://${inner.origin.gitDir}`,
      'inner',
    );
    const ids = [0, 0, 1, 1].map(commit);
    rmSync(inner.origin.gitDir, { recursive: true });
    expect(await searchIn(cwd, { good: ids[0] })).toMatchObject({
      error: undefined,
      outputs: { culprit: ids[2] },
    });
  });

  test('that runs out of time, or whose machine fails, goes on where it stopped', async () => {
    const marks = scratch({ 'hang-at-4': '' });
    const build = `at=$(cat at); echo $at >> ${marks}/built; [ ! -e ${marks}/hang-at-$at ] || sleep 600`;
    const { cwd, ids } = historyOf(
      Array.from({ length: 9 }, (_, at) => ({
        ...(at === 0 && { ...scripted(), 'build.sh': build }),
        at: `${at}`,
        ...(at === 6 && BREAK),
      })),
    );
    const inputs = { good: ids[0], 'cache-dir': scratch() };
    const first = await searchIn(cwd, { ...inputs, timeout: '8s' });
    expect(first).toMatchObject({
      exitCode: 2,
      outputs: { status: 'unfinished', culprit: '', suspects: ids.slice(1).join('\n') },
    });
    expect(first.error).toContain('The time was up');

    rmSync(`${marks}/hang-at-4`);
    writeFileSync(`${marks}/built`, '');
    const down = await searchIn(cwd, inputs, { env: { RUNTIME_CI_STATE_DIR: '/dev/null/state' } });
    expect(down).toMatchObject({ exitCode: 2, outputs: { status: 'unfinished' } });
    expect((await searchIn(cwd, inputs)).finding).toMatchObject({
      status: 'found',
      suspects: [ids[6]],
      builds: 8,
    });
    expect(linesIn(`${marks}/built`)).toEqual(['4', '6', '5', '6', '5', '7']);
  });

  test.each<[string, Record<string, string>]>([
    ['mends', { notes: '' }],
    ['conflict', { 'check.sh': 'exit 2' }],
    ['recovered', { 'check.sh': 'exit 0' }],
    ['does-not-mend', { 'build.sh': 'grep exit check.sh' }],
  ])('with watch.revert tries the revert on the tip: %s', async (revert, later) => {
    const { cwd, ids } = historyOf([scripted({ watch: { revert: true } }), BREAK, later]);
    const { finding } = await searchIn(cwd, { good: ids[0], bad: ids[1] });
    expect(finding).toMatchObject({ status: 'found', revert, tip: ids[2] });
  });

  test('names what is wrong with its inputs', async () => {
    const { cwd, ids } = historyOf([scripted({ matrix: [{ name: 'arm64' }] }), BREAK]);
    const errorFor = async (inputs) => (await searchIn(cwd, { good: ids[0], ...inputs })).error;
    expect(await errorFor({ good: '' })).toContain('--good is empty');
    expect(await errorFor({ good: 'HEAD~1..HEAD' })).toContain('Give one commit');
    expect(await errorFor({ good: 'v9' })).toContain('there is no such commit');
    expect(await errorFor({ good: 'main' })).toContain('the same commit');
    expect(await errorFor({ good: ids[1], bad: ids[0] })).toContain('not swapped');
    expect(await errorFor({ leg: 'arm65' })).toContain('The nearest is "arm64"');
    expect(await errorFor({ tests: '(' })).toContain('not a regular expression');
  });
});

describeWith(['podman', 'runc', 'cc'], 'a search in a container', () => {
  test('lets the build ask git', async () => {
    const { env } = await privatePodman();
    const defaults = {
      script: { build: 'git log -1', test: 'sh check.sh' },
      container: { image: IMAGE, engine: 'podman', args: RUN_ARGS },
    };
    const { cwd, ids } = historyOf([
      { ...scripted(), 'runtime-ci.yml': stringify({ defaults }) },
      ...filler(1),
    ]);
    const { outputs, warnings, error } = await searchIn(cwd, { good: ids[0] }, { env });
    expect({ error, status: outputs.status }).toEqual({ status: 'flaky' });
    expect(
      readFileSync(path.join(outputs['finding-file'], '..', ids[1].slice(0, 7), 'build.log'), 'utf8'),
    ).toContain('Change 1');
    expect(warnings).toEqual([expect.stringContaining('Put ccache in the image')]);
  });
});

test('a break that a later commit mended is not blamed for the next', async () => {
  const { cwd, ids } = historyOf([
    { ...scripted(), 'check.sh': 'sh a.sh && sh b.sh', 'a.sh': '', 'b.sh': '' },
    ...filler(1),
    { 'a.sh': 'exit 1\n' },
    ...filler(3),
    { 'a.sh': 'exit 0\n' },
    { 'b.sh': 'exit 1\n' },
    ...filler(1),
  ]);
  expect((await searchIn(cwd, { good: ids[0] })).outputs.culprit).toBe(ids[7]);
});

test('a break that was mended in another file is not blamed for the next', async () => {
  const changes = Array.from({ length: 33 }, (_, at) => ({ notes: `${at}` }));
  const { cwd, ids } = historyOf(
    Object.assign(changes, {
      0: { ...scripted(), 'check.sh': '[ ! -e b ] && { [ ! -e a ] || [ -e mend ]; }' },
      10: { a: '' },
      26: { mend: '' },
      29: { b: '' },
    }),
  );
  const { finding } = await searchIn(cwd, { good: ids[0] });
  expect([finding.status, finding.suspects, finding.untried]).toEqual(['found', [ids[29]], undefined]);
});

test('a good commit on a release branch stands for its merge base', async () => {
  const { origin, ids } = historyOf([scripted(), ...filler(1), BREAK, ...filler(2)]);
  const release = (branch: string, from: number) =>
    origin.commit({ message: 'Release', branch, parents: [ids[from]], files: { 'check.sh': 'true' } });
  const early = release('r1', 1);
  const late = release('r2', 2);
  const cwd = cloneOf(`file://${origin.gitDir}`);
  const { finding, text } = await searchIn(cwd, { good: 'origin/r1' });
  expect(finding).toMatchObject({ status: 'found', suspects: [ids[2]], good: ids[1], offBranch: early });
  expect(text).toContain(`began at the merge base, ${ids[1].slice(0, 7)}`);
  expect((await searchIn(cwd, { good: late })).text).toContain('mended on the other branch alone');
});

describeWith(BAZEL, 'a search in a Bazel project', () => {
  test("takes no pass from Bazel's cache", async () => {
    const marks = scratch();
    const { cwd, ids } = historyOf([
      {
        WORKSPACE: '',
        BUILD:
          'genrule(name = "g", srcs = ["t.txt"], outs = ["t.sh"], cmd = "cp $< $@", executable = 1)\nsh_test(name = "t", srcs = ["t.sh"], tags = ["no-sandbox"])',
        't.txt': `#!/bin/sh\necho ran >> ${marks}/good`,
      },
      { 't.txt': '#!/bin/sh\nexit 1' },
    ]);
    const { finding } = await searchIn(cwd, { good: ids[0] }, { env: { HOME: offlineHome() } });
    expect(finding).toMatchObject({ status: 'found', symptoms: ['//:t'] });
    expect(linesIn(`${marks}/good`)).toHaveLength(2);
  });
});
