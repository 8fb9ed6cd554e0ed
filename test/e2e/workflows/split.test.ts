import { expect, test } from '@jest/globals';
import { act } from '../../support/act/act.js';
import { labelEvent, manualEvent, pullEvent, pushEvent } from '../../support/events.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { expectJobs, useGitHub } from './adopted.js';

const { adopt } = useGitHub();
const WORKFLOW = 'runtime-ci.yml';

const sum = (total: number) => `int main(int count, char **words) { return 2 + 2 != ${total}; }\n`;
const PROJECT = {
  'CMakeLists.txt': `cmake_minimum_required(VERSION 3.22)
project(sum C)
enable_testing()
add_executable(sum sum.c)
add_test(first sum)
add_test(second sum)
`,
  'sum.c': sum(4),
  [WORKFLOW]: `matrix:
  - name: gpu
    build-on: ubuntu-24.04
    runs-on: [self-hosted, gpu]
    shards: 2
    tests: { data: [] }
`,
};
const START = { plan: 'success', 'build gpu': 'success', 'split-plan': 'success' };
const shards = (result: string) => ({ 'test gpu-1of2': result, 'test gpu-2of2': result });

describeWith(['act', 'node24', 'cmake', 'unshare'], 'a leg with build-on', () => {
  test('goes green, starts no test job for the docs, goes red for a bug, and finds its commit', async () => {
    const repository = await adopt(PROJECT, '--culprit');
    const home = scratch();
    const push = () => act(repository, WORKFLOW, pushEvent(repository), { home });
    const first = await push();
    expectJobs(first, { ...START, ...shards('success'), verdict: 'success', record: 'success' });
    const { commit } = first.resultOf('gpu-1of2');

    repository.commit({ message: 'Explain', files: { 'README.md': 'Sums.' } });
    const docs = await push();
    expectJobs(docs, { ...START, verdict: 'success', record: 'success' });
    expect(docs.log).toMatch(/2 of 2 legs green, 2 by a reused pass/);
    expect(docs.log).toContain(`the pass of 2 tests at ${commit.slice(0, 7)}`);

    const bug = repository.commit({ message: 'Break', files: { 'sum.c': sum(5) } });
    expectJobs(await push(), { ...START, ...shards('failure'), verdict: 'failure', record: 'success' });

    const [{ workflow, inputs }] = repository.settings.dispatches as { workflow; inputs }[];
    const search = await act(repository, workflow, manualEvent(repository, inputs));
    expectJobs(search, {
      plan: 'success',
      'split-build': 'success',
      'split-search': 'success',
      report: 'success',
    });
    expect(repository.plainIssues[0].title).toContain(`${bug.slice(0, 7)}: Break`);
  });

  test("builds a fork's code on the hosted runner, and stops no other leg by failing to", async () => {
    const other = "  - { name: other, build-on: ubuntu-24.04, script: { build: 'false', test: 'true' } }\n";
    const repository = await adopt({
      ...PROJECT,
      [WORKFLOW]: PROJECT[WORKFLOW].replace('    shards: 2\n', '') + other,
    });
    const fork = repository.github.addRepository('outsider/runtime', { parent: repository });
    fork.commit({ message: 'Change', branch: 'topic', files: { 'a.c': '' } });
    const pull = repository.addPull({ headRepository: fork });
    const asFork = {
      token: repository.github.addToken({ permissions: { actions: 'read', contents: 'read' } }),
    };
    const common = { ...START, 'build other': 'failure', verdict: 'failure' };

    const waiting = await act(repository, WORKFLOW, pullEvent(repository, pull, 'opened'), asFork);
    expectJobs(waiting, common);
    expect(waiting.log).toMatch(/1 leg did not pass: other\. 1 leg withheld from a fork: gpu\./);
    expectJobs(await act(repository, WORKFLOW, labelEvent(repository, pull, 'triager'), asFork), {
      ...common,
      'test gpu': 'success',
    });
  });
});
