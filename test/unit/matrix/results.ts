import { runCommand } from '../../support/in-process.js';
import { scratch } from '../../support/scratch.js';

export const SHA = 'a'.repeat(40);
const host = { arch: 'x86_64', cpu: 'EPYC', features: [], cores: 2 };
export const hardware = {
  arch: 'x86_64',
  execution: 'native',
  host,
  emulatedCpus: [],
  cudaCapabilities: [],
  gpus: [],
};

const NO_TESTS = { passed: 0, failed: 0, skipped: 0, flaky: 0 };

/** Unless `fields` lists the tests, there are as many as it counts. */
export function result(
  leg: string,
  fields: { status?: string; counts?: object; [other: string]: unknown } = {},
) {
  const counts = fields.counts ?? { ...NO_TESTS, passed: fields.status === 'built' ? 0 : 5 };
  const tests = ['passed', 'failed', 'skipped'].flatMap((status) =>
    Array.from({ length: counts[status] }, (_, index) => ({
      name: `${status} ${index}`,
      status,
      seconds: 1,
    })),
  );
  return JSON.stringify({
    version: 1,
    leg,
    status: 'passed',
    message: 'All passed.',
    commit: SHA,
    attempt: 1,
    profiles: [],
    reproduce: `runtime-ci build --leg ${leg}`,
    seconds: 12,
    hardware,
    stages: [],
    diagnostics: [],
    counts,
    warnings: [],
    artifacts: [],
    tests,
    ...fields,
  });
}

export function verdict(plan: object, results: Record<string, string>, inputs = {}) {
  const whole = {
    version: 1,
    sha: SHA,
    attempt: 1,
    legs: [],
    withheld: [],
    skipped: 0,
    label: 'go',
    ...plan,
  };
  const files = Object.entries(results).map(([folder, text]) => [`results/${folder}/result.json`, text]);
  const cwd = scratch(Object.fromEntries(files));
  return runCommand('verdict', { plan: JSON.stringify(whole), results: 'results', ...inputs }, { cwd });
}
