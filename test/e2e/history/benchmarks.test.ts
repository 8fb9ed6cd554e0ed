// What the plan compares benchmarks with, and what `record` makes of a regression.
import { beforeEach, expect, test } from '@jest/globals';
import { manualEvent, pullEvent, pushEvent } from '../../support/events.js';
import { resultOf } from '../../support/recorded-results.js';
import { useProject } from './project.js';

const project = useProject();
beforeEach(() => {
  project.config = 'matrix: [{name: x, benchmarks: [{name: mul, run: ./bench}]}, {name: plain}]';
});

const tip = () => project.repository.resolve('refs/heads/main');
const jobOf = (run, name = 'x') => JSON.parse(run.outputs.matrix).include.find((job) => job.name === name);
const snapshotOf = (run) => JSON.parse(run.outputs.history).legs.find(({ name }) => name === 'x');

/** A whole run of a new commit, whose benchmark is compared with the base that the plan chose. */
async function count(outcome: string, instructions: number) {
  const run = await project.start();
  const base = { commit: jobOf(run).base, instructions: 1000, from: 'build' };
  const grown = [{ name: 'dot', before: 900, after: instructions - 100 }];
  const benchmarks = [{ name: 'mul', outcome, instructions, maxGrowth: 0.03, key: 'k', base, grown }];
  const status = outcome === 'grew' ? 'failed' : 'passed';
  await run
    .upload(resultOf('x', { t: 'p' }, { status, benchmarks }))
    .end({ plain: { t: 'p' } })
    .record();
  return run;
}

test('the first push is compared with the commit before it, in a clone that has it', async () => {
  const before = tip();
  const run = await project.start();
  expect(jobOf(run)).toMatchObject({ base: before, 'fetch-depth': 0 });
  expect(snapshotOf(run).counts).toEqual({ commit: before, list: [] });
  expect(jobOf(run, 'plain').base).toBeUndefined();
  expect(jobOf(run, 'plain')['fetch-depth']).toBe(1);
});

test('a regression has an issue, and the branch is compared with its last green counts until it is mended', async () => {
  const { sha: good } = await count('within', 1000);
  const { sha: bad } = await count('grew', 2000);
  expect(project.issues()).toEqual([`open: x: benchmark:mul is red since ${bad.slice(0, 7)}`]);
  expect(project.repository.issue(1).body).toContain('dot: 900 to 1,900 instructions');

  const counts = { commit: good, list: [{ id: 'mul', key: 'k', instructions: 1000 }] };
  expect(snapshotOf(await project.start(manualEvent(project.repository, {}, 'schedule'))).counts).toEqual(
    counts,
  );
  expect(jobOf(await count('grew', 2000)).base).toBe(good);

  const proposal = await project.start(project.propose({ 'src/b.c': '' }));
  expect(snapshotOf(proposal).counts).toEqual({ commit: tip(), list: [] });
  expect(snapshotOf(proposal).lastGreen).toEqual(counts);

  await count('within', 1000);
  expect(project.issues()).toEqual([expect.stringMatching(/^closed/)]);
});

test('a forced push is compared with what it left of the last green commit', async () => {
  const { repository } = project;
  const start = tip();
  const { sha: green } = await count('within', 1000);
  const forceOnto = async (parents: string[]) => {
    const sha = repository.commit({ message: 'Amend', branch: 'amended', parents, files: { 'src/b.c': '' } });
    repository.git(['update-ref', 'refs/heads/main', sha]);
    return jobOf(await project.start(pushEvent(repository, 'main', { forced: true }))).base;
  };
  expect(await forceOnto([green])).toBe(green);
  expect(await forceOnto([start])).toBe(start);
  expect(await forceOnto([])).toBeUndefined();
});

test('the description of a merged pull request accepts growth on the branch, and that of an open one does not', async () => {
  const { repository } = project;
  await count('within', 1000);
  const { sha } = project.push();
  repository.git(['branch', 'topic']);
  repository.addPull({ body: 'Accept-Growth: other' });
  repository.markMerged(repository.addPull({ body: 'Check bounds.\r\n\r\nAccept-Growth: MUL' }), [sha]);
  expect(snapshotOf(await project.start()).accepted).toEqual(['mul']);
  await count('accepted', 2000);
  expect(snapshotOf(await project.start()).accepted).toBeUndefined();
});

test("a merge queue reads its pull request's description", async () => {
  const { repository } = project;
  const base = tip();
  const sha = repository.commit({ message: 'Change', branch: 'topic', files: { 'src/b.c': '' } });
  const { number } = repository.addPull({ body: 'Accept-Growth: mul' });
  const ref = `refs/heads/gh-readonly-queue/main/pr-${number}-${base}`;
  const group = { head_sha: sha, head_ref: ref, base_sha: base, base_ref: 'refs/heads/main' };
  const run = await project.start({ name: 'merge_group', payload: { merge_group: group }, sha, ref });
  expect(snapshotOf(run)).toMatchObject({ counts: { commit: base }, accepted: ['mul'] });
});

test('descriptions that cannot be read accept nothing, and stop no plan', async () => {
  project.github.inject('repos/compare-commits-with-basehead', {
    status: 403,
    body: { message: 'Resource not accessible by integration' },
  });
  const run = await project.start();
  expect(run.warnings).toEqual([expect.stringContaining('they accept no growth')]);
  expect(snapshotOf(run).accepted).toBeUndefined();
});

test.each([
  ['Draft', 'Done', false],
  ['Accept-Growth: mul', 'Done\n\nAccept-Growth: mul', false],
  ['Draft', 'Accept-Growth: mul', true],
  ['Accept-Growth: mul', null, true],
])('an edit from %j to %j builds whatever the earlier verdict was: %s', async (from, body, builds) => {
  const { repository } = project;
  repository.commit({ message: 'Change', branch: 'topic', files: { 'src/b.c': '' } });
  const event = pullEvent(repository, repository.addPull({ body }), 'edited');
  const edited = { ...event, payload: { ...event.payload, changes: { body: { from } } } };
  const run = await project.start(edited, { 'repeat-verdict': 'true' });
  // The stand-in has no such run, so a plan that looks for the earlier verdict warns.
  expect(run.warnings.some((warning) => warning.includes("the commit's verdict"))).toBe(!builds);
});
