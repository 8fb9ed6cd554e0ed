import type { TestResult } from '../../result/result.js';
import type { Job } from '../job.js';

/** The tests of one run, each under a key that is the same in the next. */
export type Attempt = Map<string, TestResult>;

/** Runs tests, then again while some fail and retries are left, and adds the results to the job's findings. */
export async function withRetries(job: Job, run: (retry: number) => Promise<Attempt>): Promise<void> {
  const tests = await run(0);
  job.findings.addTests(tests.values());
  const failed = (): [string, TestResult][] => [...tests].filter(([, { status }]) => status === 'failed');

  for (let retry = 1; retry <= (job.leg.settings.tests?.retries ?? 0) && failed().length > 0; retry++) {
    const again = await run(retry);
    const allPassed = again.size > 0 && [...again.values()].every(({ status }) => status !== 'failed');
    for (const [key, test] of failed()) {
      // A command that crashed is a test only in the run in which it did.
      const passed = again.has(key)
        ? again.get(key)?.status === 'passed'
        : allPassed && test.name === COMMAND_AS_TEST;
      // It keeps the cause and the output of its failure, which are what its owner needs.
      if (passed) Object.assign(test, { status: 'passed', flaky: true });
    }
    const unseen = [...again].filter(([key]) => !tests.has(key));
    for (const [key, test] of unseen) tests.set(key, test);
    job.findings.addTests(unseen.map(([, test]) => test));
  }
}

/** The name under which the script driver's command itself counts as a test. */
export const COMMAND_AS_TEST: string = 'script.test';
