import { expect, test } from '@jest/globals';
import { act } from '../../support/act/act.js';
import { labelEvent, pullEvent, pushEvent } from '../../support/events.js';
import { scratch } from '../../support/scratch.js';
import { describeWith } from '../../support/tools.js';
import { expectJobs, useGitHub } from './adopted.js';

const { adopt } = useGitHub();
const WORKFLOW = 'runtime-ci.yml';

/** The builds are one line of shell, since what is tested is which of them start. */
const project = (matrix: string, test = 'true') => ({
  [WORKFLOW]: `defaults: {script: {build: 'true', test: '${test}'}}\nmatrix: ${matrix}\n`,
});

describeWith(
  ['act', 'node24', 'cmake', 'aarch64-linux-gnu-gcc', 'qemu-aarch64'],
  'the workflow that init writes',
  () => {
    test('passes as it is on a CMake project whose tests are off by default', async () => {
      const repository = await adopt({
        'CMakeLists.txt': `cmake_minimum_required(VERSION 3.16)
project(sum C)
option(SUM_BUILD_TESTS "Build the tests" OFF)
if(SUM_BUILD_TESTS)
  enable_testing()
  add_executable(check check.c)
  add_test(check check)
endif()
`,
        'check.c': 'int main(void) { return 0; }\n',
      });
      const run = await act(repository, WORKFLOW, pushEvent(repository));
      expectJobs(run, { plan: 'success', 'leg x86': 'success', 'leg arm64': 'success', verdict: 'success' });
      expect(run.resultOf('arm64')).toMatchObject({
        counts: { passed: 1 },
        hardware: { execution: 'emulated' },
      });
    });

    test("holds a fork's pull request until the label, and ignores any other label", async () => {
      const repository = await adopt(project('[{name: hosted}, {name: own, runs-on: [self-hosted, ARM64]}]'));
      const fork = repository.github.addRepository('outsider/runtime', { parent: repository });
      const head = fork.commit({ message: 'Change', branch: 'topic', files: { 'a.c': '' } });
      const pull = repository.addPull({ headRepository: fork });
      const asFork = { token: repository.github.addToken({ permissions: { contents: 'read' } }) };

      const waiting = await act(repository, WORKFLOW, pullEvent(repository, pull, 'opened'), asFork);
      expectJobs(waiting, { plan: 'success', 'leg hosted': 'success', verdict: 'failure' });
      expect(waiting.log).toMatch(/withheld from a fork: own\. .* adds the label "kokoro:force-run"/);

      expectJobs(
        await act(repository, WORKFLOW, labelEvent(repository, pull, 'triager', 'docs'), asFork),
        {},
      );

      const labelled = labelEvent(repository, pull, 'triager');
      fork.commit({ message: 'After the label', branch: 'topic', files: { 'b.c': '' } });
      const run = await act(repository, WORKFLOW, labelled, asFork);
      expectJobs(run, { plan: 'success', 'leg hosted': 'success', 'leg own': 'success', verdict: 'success' });
      expect(run.resultOf('own').commit).toBe(head);
    });

    test('is green when a change needs no leg, and red when the plan fails', async () => {
      const repository = await adopt(project('[{name: only, paths: src}]'));
      repository.commit({ message: 'Document', files: { 'README.md': '' } });
      expectJobs(await act(repository, WORKFLOW, pushEvent(repository)), {
        plan: 'success',
        verdict: 'success',
      });

      repository.commit({ message: 'Mistype', files: { [WORKFLOW]: 'matirx: []' } });
      expectJobs(await act(repository, WORKFLOW, pushEvent(repository)), {
        plan: 'failure',
        verdict: 'failure',
      });
    });

    test("turns green in a second attempt, beside the first one's artifacts", async () => {
      const repository = await adopt(project('[{name: flaky}]', 'test "$GITHUB_RUN_ATTEMPT" = 2'));
      const [event, store] = [pushEvent(repository), scratch()];
      const attempt = (number: string) =>
        act(repository, WORKFLOW, event, { store, env: { GITHUB_RUN_ATTEMPT: number } });
      expectJobs(await attempt('1'), { plan: 'success', 'leg flaky': 'failure', verdict: 'failure' });
      expectJobs(await attempt('2'), { plan: 'success', 'leg flaky': 'success', verdict: 'success' });
    });
  },
);
