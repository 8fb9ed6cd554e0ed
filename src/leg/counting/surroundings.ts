// Gives a benchmark the same surroundings in every folder and job. A program's count moves with the length of its
// arguments and variables, which it scans, and which decide how its stack is aligned.
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { quote } from 'shlex';
import { isInside } from '../../os/files.js';
import { scriptEnvironment } from '../build-systems/script/environment.js';
import { readSelection } from '../model/selection.js';
import type { Step, Variables } from '../model/step.js';
import { remapPaths } from '../relocation/remap.js';
import type { Steps } from '../steps/steps.js';
import { type CountedRun, countingFolder } from './counter.js';
import { GOOGLE_BENCHMARK_ENV } from './google-benchmark.js';

const PATH_BYTES = 128;
const PAGE_BYTES = 4096;
const POINTER_BYTES = 8;

/** @limit Benchmarks: Of the job's variables, a benchmark gets only `PATH`, `HOME`, `LD_LIBRARY_PATH` and those of `container.pass-env`. */
const FROM_JOB = ['PATH', 'HOME', 'LD_LIBRARY_PATH'];

/** A thread that spins while it waits, and a hash with a random seed, count differently each time. */
const STEADYING: Variables = { OMP_WAIT_POLICY: 'passive', PYTHONHASHSEED: '0', ...GOOGLE_BENCHMARK_ENV };

/** @limit Benchmarks: One run of a benchmark may take {seconds}. */
export const TIMEOUT_SECONDS: number = 1800;

/** Makes the part of a step that runs `commands` while they are counted. */
export type BenchmarkCommand = (
  commands: string,
  run: CountedRun,
) => Pick<Step, 'wrapper' | 'command' | 'cwd'>;

export async function prepareSurroundings(steps: Steps, buildFolder: string): Promise<BenchmarkCommand> {
  const { leg, scratch, capabilities } = steps;
  const links = makeLinks(steps, buildFolder);
  const setup = { leg, scratch, capabilities, selection: readSelection({}) };
  const given = {
    ...STEADYING,
    TMPDIR: links.temporary,
    ...(await readJobVariables(steps)),
    ...leg.env,
    ...scriptEnvironment(setup, links.build, { cached: false }),
  };
  const variables = remapPaths(given, leg.repository, links.repository);
  // Without random addresses, Google Benchmark does not start itself again. A container may refuse that to both.
  const fixedAddresses = ['setarch', leg.host.arch, '--addr-no-randomize'];
  const canFix = (await steps.probeIfPresent([...fixedAddresses, 'true'])).exitCode === 0;
  const script = countingFolder(steps, 'start.sh');
  const limit = ['timeout', '-k', '5', String(TIMEOUT_SECONDS)];
  const start = [...limit, ...(canFix ? fixedAddresses : []), 'env', '-i', '/bin/sh', '-e', script];

  return (commands, { prefix, env }) => {
    // The variables are in a file, since a command line is there for all to see.
    const exports = Object.entries(padded({ ...variables, ...env })).map(
      ([name, value]) => `export ${name}=${quote(value)}`,
    );
    writeFileSync(
      script,
      [`cd ${quote(links.source)}`, 'unset OLDPWD', ...exports, 'exec "$@"\n'].join('\n'),
    );
    return {
      wrapper: [...start, ...prefix],
      command: ['bash', '-eo', 'pipefail', '-c', commands],
      cwd: leg.source,
    };
  };
}

/** Paths of a fixed length, which are also the same for the head and the base. */
function makeLinks(
  steps: Steps,
  buildFolder: string,
): Record<'build' | 'repository' | 'source' | 'temporary', string> {
  const { repository, source } = steps.leg;
  const start = countingFolder(steps, 'links');
  const folder = start + '_'.repeat(PATH_BYTES - (Buffer.byteLength(start) % PATH_BYTES));
  rmSync(folder, { recursive: true, force: true });
  const temporary = path.join(folder, 'tmp');
  mkdirSync(temporary, { recursive: true });
  const link = (name: string, target: string): string => {
    symlinkSync(target, path.join(folder, name));
    return path.join(folder, name);
  };
  const root = link('repository', repository);
  return {
    build: link('build', buildFolder),
    repository: root,
    source: isInside(source, repository)
      ? path.join(root, path.relative(repository, source))
      : link('source', source),
    temporary,
  };
}

async function readJobVariables(steps: Steps): Promise<Variables> {
  const names = [...FROM_JOB, ...(steps.leg.settings.container?.['pass-env'] ?? [])];
  const { stdout } = await steps.probe(['env', '-0']);
  const entries = Array.from(
    stdout.matchAll(/([^=\0]+)=([^\0]*)\0/g),
    ([, name = '', value = '']) => [name, value] as const,
  );
  return Object.fromEntries(entries.filter(([name]) => names.includes(name)));
}

/** Fills the variables up to whole pages. The launcher takes its own library out before the program starts. */
function padded(variables: Variables): Variables {
  const bytes = Object.entries(variables)
    .filter(([name]) => name !== 'LD_PRELOAD')
    .reduce((sum, [name, value]) => sum + Buffer.byteLength(`${name}=${value}\0`) + POINTER_BYTES, 0);
  return { ...variables, RUNTIME_CI_PADDING: '_'.repeat(PAGE_BYTES - (bytes % PAGE_BYTES)) };
}
