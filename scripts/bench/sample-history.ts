// Makes a repository with a week of made-up commits and results, which the real code records.
import { execFileSync } from 'node:child_process';
import { HISTORY_REF } from '../../src/config/watch.js';
import type { Log } from '../../src/io/io.js';
import type { Result, TestResult } from '../../src/result/result.js';
import { countTests } from '../../src/result/tally.js';
import type { CommitLine } from '../../src/watch/history/commit-line.js';
import { recordRun } from '../../src/watch/history/record.js';
import { type Breakage, EMPTY_STATE, type State } from '../../src/watch/history/state.js';

const LEGS = [
  'arm64-neon',
  'arm64-sve',
  'armv7',
  'asan',
  'cuda-sm90',
  'riscv64',
  'wheel',
  'x86-clang',
  'x86-gcc',
];
const COMMITS = 32;
const HOURS_APART = 4;
/** The commits at which something happens. */
const AT = {
  buildBreak: 7,
  revert: 10,
  newCompiler: 12,
  slowTest: 18,
  costlierKernel: 22,
  fullDisk: 15,
  testBreak: 28,
};
const SUBJECTS = new Map([
  [AT.buildBreak, 'Pack int4 weights at load time (#412)'],
  [AT.slowTest, 'Check every stride in the convolution tests (#431)'],
  [AT.costlierKernel, 'Handle NaN in softmax (#438)'],
  [AT.testBreak - 1, 'Cache the thread pool between calls (#445)'],
  [AT.testBreak, 'Unroll the SVE dot product (#447)'],
]);
const CHORES = ['Tidy the allocator', 'Document the dispatch', 'Test empty tensors', 'Update the bindings'];

/** `origin` becomes a bare repository. `url` is the address that the issues' links get. */
export async function makeSampleHistory(
  origin: string,
  url: string,
  legCount: number = LEGS.length,
): Promise<void> {
  const git = (args: readonly string[], input?: string): string =>
    execFileSync('git', ['--git-dir', origin, ...args], { input, encoding: 'utf8' }).trim();
  git(['init', '--quiet', '--bare', '--initial-branch=main']);
  const commit = (ref: string, message: string, time: number, files: Iterable<[string, string]>): string => {
    const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;
    const parent = ref === 'refs/heads/main' && ids.length > 0 ? `from ${ids.at(-1) ?? ''}\n` : '';
    const changes = Array.from(files, ([file, text]) => `M 100644 inline ${file}\n${data(text)}`).join('');
    const committer = `committer Sample <sample@example.com> ${Math.round(time / 1000)} +0000\n`;
    git(['fast-import', '--quiet'], `commit ${ref}\n${committer}${data(message)}${parent}${changes}`);
    return git(['rev-parse', ref]);
  };
  const ids: string[] = [];
  const timeOf = (at: number): number => Date.now() - (COMMITS - at) * (HOURS_APART * 60 + 7) * 60_000;
  for (let at = 0; at < COMMITS; at++) {
    const revert = `Revert "${SUBJECTS.get(AT.buildBreak) ?? ''}"\n\nThis reverts commit ${ids[AT.buildBreak] ?? ''}.`;
    const message =
      at === AT.revert ? revert : (SUBJECTS.get(at) ?? `${CHORES[at % CHORES.length] ?? ''} (#${500 + at})`);
    const file: [string, string] =
      at === AT.revert ? [`change-${AT.buildBreak}`, ''] : [`change-${at}`, `${message}\n`];
    ids.push(commit('refs/heads/main', message, timeOf(at), [file]));
  }

  const legs = Array.from({ length: legCount }, (_, at) => {
    const round = Math.floor(at / LEGS.length);
    return `${LEGS[at % LEGS.length] ?? ''}${round > 0 ? `-${round}` : ''}`;
  });
  const files = new Map<string, string>();
  const state = await recordAll(ids, legs, files);
  const breakages = state.breakages.map((breakage, at) => withFinding(breakage, url, 414 + 35 * at));
  const flaky = state.flaky.map((test) => ({
    ...test,
    issue: { number: 427, url: `${url}/issues/427`, digest: '' },
  }));
  commit(
    HISTORY_REF,
    'Record',
    Date.now(),
    files.set('state.json', JSON.stringify({ ...state, breakages, flaky })),
  );
}

async function recordAll(
  ids: readonly string[],
  legs: readonly string[],
  files: Map<string, string>,
): Promise<State> {
  const line: CommitLine = {
    branch: 'main',
    tip: ids.at(-1) ?? '',
    position: (commit) => ids.indexOf(commit ?? ''),
    between: (good, bad) =>
      Promise.resolve({ suspects: [], suspectCount: ids.indexOf(bad) - ids.indexOf(good) }),
  };
  let state = EMPTY_STATE;
  for (const [at, commit] of ids.entries()) {
    const draft = {
      state,
      read: (file: string) => Promise.resolve(files.get(file)),
      write: (file: string, text: string) => Promise.resolve(void files.set(file, text)),
      keepOnly: () => undefined,
    };
    // The GPU's leg is skipped for changes that do not touch its paths.
    const entries = legs
      .filter((leg) => !leg.startsWith('cuda') || at % 3 === 0)
      .map((leg) => ({ leg, attempt: 1, mayFail: false, load: () => Promise.resolve(resultOf(leg, at)) }));
    const run = {
      commit,
      id: String(9000 + at),
      entries,
      quarantine: true,
      ref: HISTORY_REF,
      now: new Date().toISOString(),
    };
    state = await recordRun(draft, run, line, { warn: console.warn } as Log);
  }
  return state;
}

/** Adds what a search and the job that reports it would have stored. */
function withFinding(breakage: Breakage, url: string, number: number): Breakage {
  const revert = { number: number + 1, url: `${url}/pull/${number + 1}` };
  return {
    ...breakage,
    issue: { number, url: `${url}/issues/${number}`, digest: '' },
    finding: { culprit: breakage.parts[0].bad, author: 'author', revert, markdown: '' },
  };
}

function resultOf(leg: string, at: number): Result {
  const isUnbuilt = /^(armv7|riscv)/.test(leg) && at >= AT.buildBreak && at < AT.revert;
  const isError = leg === 'asan' && at === AT.fullDisk;
  const tests = isUnbuilt || isError ? [] : testsOf(leg, at);
  const counts = countTests(tests);
  const failed = isUnbuilt || counts.failed > 0 ? 'failed' : 'passed';
  const wheelBytes = 4_200_000 + 3000 * at + (at >= AT.buildBreak && at < AT.revert ? 600_000 : 0);
  return {
    version: 1,
    leg,
    status: isError ? 'error' : failed,
    message: isError ? 'The disk is full.' : "src/pack.c:88: unknown type name '__int128'",
    profiles: [],
    reproduce: `runtime-ci build --leg ${leg}`,
    seconds: 1,
    stages: [],
    diagnostics: [],
    warnings: [],
    artifacts: leg.startsWith('wheel')
      ? [{ path: 'tensor-1.4.0-cp312-abi3-linux_x86_64.whl', bytes: wheelBytes, sha256: '' }]
      : [],
    benchmarks: /^(arm64|x86)/.test(leg) ? benchmarksOf(leg, at) : undefined,
    counts,
    tests,
  };
}

function testsOf(leg: string, at: number): TestResult[] {
  const passing = (name: string, seconds: number): TestResult => ({
    id: name,
    name,
    status: 'passed',
    seconds,
  });
  const cause = 'test/dot.c:41: dot_f16(a, b, 33) gave 17.5, and not 18';
  const isBroken = leg.startsWith('arm64-sve') && at >= AT.testBreak;
  const isFlaky = leg.startsWith('asan') && at % 7 === 3;
  return [
    { ...passing('dot_f16', 0.2), ...(isBroken && { status: 'failed', cause }) },
    passing('conv2d_strides', (leg.startsWith('riscv') && at >= AT.slowTest ? 60 : 3) + (at % 4) / 10),
    { ...passing('thread_pool_shutdown', 0.4), flaky: isFlaky || undefined },
  ];
}

function benchmarksOf(leg: string, at: number): Result['benchmarks'] {
  const isArm = leg.startsWith('arm');
  const isNewer = leg.startsWith('x86-gcc') && at >= AT.newCompiler;
  const scale = (1 + leg.length / 20) * (isNewer ? 0.96 : 1);
  const counts = {
    matmul: 8_400_000 * (isArm && at >= AT.slowTest - 4 ? 0.88 : 1),
    softmax: 610_000 * (at >= AT.costlierKernel ? 1.064 : 1),
  };
  return Object.entries(counts).map(([name, instructions]) => ({
    name,
    cpu: isArm ? 'neoverse-v1' : undefined,
    outcome: name === 'softmax' && at === AT.costlierKernel ? 'accepted' : 'within',
    instructions: Math.round(instructions * scale),
    maxGrowth: 0.03,
    key: isNewer ? 'newer' : 'older',
  }));
}
