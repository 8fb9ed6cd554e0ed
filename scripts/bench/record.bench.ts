// Records run after run of a very large suite in a bare repository: the CLI's time and peak memory, and the store's size.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { execa } from 'execa';
import { HISTORY_REF } from '../../src/config/watch.js';
import { countTests } from '../../src/result/tally.js';
import type { Result, TestResult } from '../../src/result/result.js';
import { measured } from './peak.js';

const IDENTITY = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com'];
const REPORTED_EVERY = 10;
/** The last runs, in which every test fails. */
const RED_RUNS = 2;

export async function run([tests = '100000', runs = '60']: readonly string[]): Promise<void> {
  const cwd = mkdtempSync(path.join(tmpdir(), 'runtime-ci-bench-'));
  const git = async (...args: string[]): Promise<string> => (await execa('git', args, { cwd })).stdout;
  try {
    await git('init', '--quiet', '--initial-branch=main');
    await git('init', '--quiet', '--initial-branch=main', '--bare', 'origin.git');
    await git('remote', 'add', 'origin', 'origin.git');
    mkdirSync(path.join(cwd, 'results'));
    let highest = 0;
    for (let number = 1; number <= Number(runs) + RED_RUNS; number++) {
      await git(...IDENTITY, 'commit', '--quiet', '--allow-empty', '-m', `Change ${number}`);
      await git('push', '--quiet', 'origin', 'main');
      const sha = await git('rev-parse', 'HEAD');
      const allFail = number > Number(runs);
      const results = Array.from({ length: Number(tests) }, (_, at) => testOf(at, number, allFail));
      writeFileSync(path.join(cwd, 'results/result.json'), JSON.stringify(resultOf(sha, results)));
      const plan = { version: 1, sha, legs: ['large'], withheld: [], skipped: 0, label: '' };
      const { seconds, megabytes } = await measured(
        ['record', 'results', '--plan', JSON.stringify(plan)],
        cwd,
      );
      highest = Math.max(highest, megabytes);
      if (number > 1 && number % REPORTED_EVERY !== 0 && !allFail) continue;
      const sizes = await git('-C', 'origin.git', 'ls-tree', '--format=%(objectsize)', HISTORY_REF);
      const whole = sizes.split('\n').reduce((sum, size) => sum + Number(size), 0);
      const packed = await git('-C', 'origin.git', 'rev-list', '--objects', '--disk-usage', HISTORY_REF);
      console.log(
        `Run ${number}${allFail ? ', in which every test fails' : ''}: ${seconds.toFixed(1)} s and ${megabytes} MB ` +
          `(at most ${highest} MB so far). The store has ${inMegabytes(whole)}, or ${inMegabytes(Number(packed))} in git.`,
      );
    }
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

function inMegabytes(bytes: number): string {
  return `${(bytes / 2 ** 20).toFixed(2)} MB`;
}

/** Times vary from run to run, and in each run 20 other tests pass only on a retry. */
function testOf(at: number, run: number, fails: boolean): TestResult {
  const name = `Kernels/Suite${at % 997}Test.HandlesTheShapeOfCase/${at}`;
  const seconds = (1 + ((at * 7919) % 2000) + ((at * run) % 50)) / 1000;
  const failure = { cause: 'exit code 1', output: `Expected equality of these values in ${name}` };
  const failed = { status: 'failed' as const, seconds, cause: failure.cause };
  const passed = { status: 'passed' as const, seconds };
  if (fails) return { id: name, name, ...failed, ...failure, attempts: [failed] };
  return (at + run * 37) % 5000 === 0
    ? { id: name, name, ...passed, ...failure, flaky: true, attempts: [failed, passed] }
    : { id: name, name, ...passed, attempts: [passed] };
}

function resultOf(commit: string, tests: TestResult[]): Result {
  const counts = countTests(tests);
  return {
    version: 1,
    leg: 'large',
    status: counts.failed > 0 ? 'failed' : 'passed',
    message: '',
    commit,
    profiles: [],
    reproduce: '',
    seconds: 1,
    stages: [],
    diagnostics: [],
    warnings: [],
    artifacts: [],
    counts,
    tests,
  };
}
