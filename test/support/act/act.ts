// Runs a repository's real workflow files under act, on this machine, against the local GitHub.
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { globSync } from 'tinyglobby';
import { findProgram } from '../../../src/os/find-program.js';
import type { Event } from '../events.js';
import { addRun, finishJob } from '../github/routes/runs.js';
import type { Repository } from '../github/repository.js';
import { cleanEnvironment, ROOT, scratch, writeFiles } from '../scratch.js';
import { standIns } from './stand-in.js';

/** Where the workflows under test find runtime-ci. */
export const SUITE = 'acme/runtime-ci@v1';
const RUNNER_LABELS = ['ubuntu-latest', 'ubuntu-24.04', 'ubuntu-24.04-arm', 'self-hosted'];

export interface ActOptions {
  token?: string;
  vars?: Record<string, string>;
  env?: Record<string, string>;
  /** The folder for the artifacts and caches, which a run's attempts share. */
  store?: string;
  /** A home folder that several runs share, as the jobs of a self-hosted runner do. */
  home?: string;
  /** An earlier run, whose saved caches this one can restore. */
  cachesOf?: { store: string };
}

/** act does not know `$/`, so it gets the place that GitHub resolves it to. */
export function withSuiteNamed(workflow: string) {
  const [repository, ref] = SUITE.split('@');
  return workflow.replace(/uses: \$\/(\S+)/g, `uses: ${repository}/$1@${ref}`);
}

/** Files by path, as a commit takes them. */
export function filesOf(folder: string, ...patterns: string[]) {
  const names = globSync(patterns, { cwd: folder, dot: true, ignore: ['.git', '**/runtime-ci-output'] });
  return Object.fromEntries(names.map((name) => [name, readFileSync(path.join(folder, name), 'utf8')]));
}

function nameSuiteIn(folder: string) {
  for (const [name, text] of Object.entries(filesOf(folder, '.github/workflows'))) {
    writeFileSync(path.join(folder, name), withSuiteNamed(text));
  }
}

let localRepositories: string[];

/** Maps every action that a workflow may name to a folder, so that act fetches nothing. */
function mappings() {
  if (localRepositories) return localRepositories;
  const suite = scratch();
  for (const name of ['.github', 'actions', 'dist', 'package.json']) {
    cpSync(path.join(ROOT, name), path.join(suite, name), { recursive: true });
  }
  nameSuiteIn(suite);

  const others = scratch();
  const script = JSON.stringify(path.join(ROOT, 'test/support/act/stand-in.js'));
  for (const name of Object.keys(standIns)) {
    writeFiles(path.join(others, name), {
      'action.yml': 'name: stand-in\ndescription: stand-in\nruns: {using: node24, main: main.mjs}\n',
      'main.mjs': `import { standIns } from ${script};\nstandIns['${name}']();\n`,
    });
  }
  const workflows = Object.values(filesOf(suite, '.github/workflows')).join('\n');
  const pinned = workflows.matchAll(/uses: ([\w-]+\/[\w-]+)\S*@([0-9a-f]{40})/g);
  const pairs = [
    `${SUITE}=${suite}`,
    ...Array.from(pinned, ([, name, commit]) => `${name}@${commit}=${others}/${name}`),
  ];
  localRepositories = [...new Set(pairs)].flatMap((pair) => ['--local-repository', pair]);
  return localRepositories;
}

export async function act(repository: Repository, workflow: string, event: Event, options: ActOptions = {}) {
  const { token = repository.github.addToken(), store = scratch() } = options;
  if (options.cachesOf) cpSync(`${options.cachesOf.store}/caches`, `${store}/caches`, { recursive: true });
  const folder = scratch();
  await execa('git', ['clone', '--quiet', '--shared', repository.gitDir, folder]);
  const sha = event.payload.pull_request?.head.sha ?? event.sha;
  await execa('git', ['checkout', '--quiet', event.sha], { cwd: folder });
  nameSuiteIn(folder);

  const own = scratch({ 'event.json': JSON.stringify(event.payload) });
  const home = options.home ?? scratch();
  if (!existsSync(path.join(home, 'bin'))) {
    mkdirSync(path.join(home, 'bin'));
    symlinkSync(findProgram('node24', process.env), path.join(home, 'bin/node'));
  }
  const run = addRun(repository, { workflow, event: event.name, sha });
  run.jobs = [{ name: 'plan' }];
  const env = {
    ...repository.github.env(repository),
    GITHUB_SHA: event.sha,
    SHA_REF: event.sha,
    GITHUB_REF: event.ref,
    GITHUB_RUN_ID: String(run.id),
    STAND_IN_STORE: store,
    STAND_IN_TOKEN: token,
    ...options.env,
  };
  const repeated = (flag: string, values = {}) =>
    Object.entries(values).flatMap((pair) => [flag, pair.join('=')]);
  const { exitCode, all } = await execa(
    'act',
    [
      event.name,
      '--workflows',
      `.github/workflows/${workflow}`,
      '--eventpath',
      path.join(own, 'event.json'),
      '--json',
      '--no-skip-checkout',
      '--action-offline-mode',
      '--no-cache-server',
      '--container-daemon-socket',
      '-',
      '--secret',
      `GITHUB_TOKEN=${token}`,
      ...RUNNER_LABELS.flatMap((label) => ['--platform', `${label}=-self-hosted`]),
      ...mappings(),
      ...repeated('--env', env),
      ...repeated('--var', options.vars),
    ],
    {
      cwd: folder,
      env: cleanEnvironment({
        HOME: home,
        PATH: `${home}/bin:${process.env.PATH}`,
        ACT_DISABLE_VERSION_CHECK: '1',
        // act's jobs write one map with no lock, which crashes it when two of its threads run at once.
        GOMAXPROCS: '1',
      }),
      extendEnv: false,
      reject: false,
      all: true,
    },
  );
  const { jobs, steps, log } = readLog(all);
  Object.assign(run, { status: 'completed', jobs: [] });
  for (const [name, result] of Object.entries<string>(jobs)) finishJob(run, name, result, steps(name));
  return { exitCode, store, jobs, log, ...readStore(store) };
}

function readLog(output: string) {
  const entries = output.split('\n').map((line) => (line.startsWith('{') ? JSON.parse(line) : { msg: line }));
  // act pads a job's name, and numbers a matrix's.
  const nameOf = ({ job = '', jobID, matrix }) =>
    matrix?.name
      ? `${{ 'split-builds': 'build', 'split-tests': 'test' }[jobID] ?? 'leg'} ${matrix.name}`
      : job.trim().split('/').at(-1);
  const ended = entries.filter(({ jobResult }) => jobResult && jobResult !== 'skipped');
  const countIn = (job: string, matches) =>
    entries.filter((entry) => nameOf(entry) === job && matches(entry)).length;
  const failedItself = (entry) =>
    countIn(nameOf(entry), ({ stepResult }) => stepResult === 'failure') >
    countIn(nameOf(entry), ({ msg }) => msg === 'Failed but continue next step');
  // act keeps one result for a matrix, and so calls a job failed that merely ends after one that did.
  const resultOf = (entry) =>
    !failedItself(entry) && ended.some((other) => other.jobID === entry.jobID && failedItself(other))
      ? 'success'
      : entry.jobResult;
  return {
    /** The jobs that ran, with `success` or `failure`. act skips a job whose runner it lacks, and still exits 0. */
    jobs: Object.fromEntries(ended.map((entry) => [nameOf(entry), resultOf(entry)])),
    steps: (job: string) => [
      ...new Set(entries.flatMap((entry) => (nameOf(entry) === job && entry.step) || [])),
    ],
    log: entries
      .flatMap(({ msg }) => (msg.startsWith('LocalRepositoryCache') ? [] : [msg.trimEnd()]))
      .join('\n'),
  };
}

function readStore(store: string) {
  const namesIn = (kind: string) =>
    existsSync(path.join(store, kind))
      ? readdirSync(path.join(store, kind)).map(decodeURIComponent).sort()
      : [];
  return {
    artifacts: namesIn('artifacts'),
    caches: namesIn('caches'),
    resultOf: (leg: string, attempt = 1) =>
      JSON.parse(
        readFileSync(path.join(store, `artifacts/runtime-ci-result-${leg}-${attempt}/result.json`), 'utf8'),
      ),
  };
}
