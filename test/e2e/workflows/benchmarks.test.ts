import { expect, test } from '@jest/globals';
import { act } from '../../support/act/act.js';
import { manualEvent, pushEvent } from '../../support/events.js';
import { describeWith } from '../../support/tools.js';
import { expectJobs, useGitHub } from './adopted.js';

const { adopt } = useGitHub();
const WORKFLOW = 'runtime-ci.yml';

const rounds = (count: number) => ({
  'bench.c': `int main(void) { for (volatile int at = 0; at < ${count}; at++); }\n`,
});
const PROJECT = {
  ...rounds(100_000),
  Makefile: 'test:\n',
  [WORKFLOW]: `matrix:
  - name: x86
    script:
      build: $CC -g -static bench.c -o "$RUNTIME_CI_BUILD_DIR/bench"
      test: '"$RUNTIME_CI_BUILD_DIR/bench"'
    benchmarks: [{ name: loop, run: '"$RUNTIME_CI_BUILD_DIR/bench"' }]
`,
};

describeWith(['act', 'node24', 'cc', 'valgrind'], 'a benchmark on the default branch', () => {
  test('is red when it grows, gets an issue with its culprit, and is green once a later commit accepts it', async () => {
    const repository = await adopt(PROJECT, '--culprit');
    const push = async (result: string) => {
      const run = await act(repository, WORKFLOW, pushEvent(repository));
      expectJobs(run, { plan: 'success', 'leg x86': result, verdict: result, record: 'success' });
      return run.resultOf('x86');
    };
    const { commit: good } = await push('success');

    const culprit = repository.commit({ message: 'Do more', files: rounds(200_000) });
    repository.commit({ message: 'Explain', files: { 'README.md': 'Loops.' } });
    expect((await push('failure')).benchmarks).toMatchObject([
      { outcome: 'grew', base: { commit: good }, grown: [{ name: 'main', file: 'bench.c' }] },
    ]);

    const [{ workflow, inputs }] = repository.settings.dispatches as { workflow; inputs }[];
    await act(repository, workflow, manualEvent(repository, inputs));
    const [issue] = repository.plainIssues;
    expect(issue.title).toContain(`${culprit.slice(0, 7)}: Do more`);

    repository.commit({ message: 'Keep it\n\nAccept-Growth: loop', files: { 'README.md': 'Loops twice.' } });
    expect((await push('success')).benchmarks).toMatchObject([
      { outcome: 'accepted', base: { commit: good } },
    ]);
    expect(issue.state).toBe('closed');
  });
});
