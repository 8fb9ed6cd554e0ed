// A leg in two halves against the same leg in one job: the time on the machine that tests, and the CPU time of shards.
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import { join } from 'shlex';
import { resultFormat } from '../../src/result/result.js';
import { CLI } from './compare.js';

const USAGE =
  'Usage: npm run bench -- split <clone of a CMake project> [--cmake-args=<arguments>] [--tests <pattern>]';
const SHARDS = 4;

interface Timing {
  readonly seconds: number;
  readonly cpuSeconds: number;
  /** The time that CTest itself took. */
  readonly testSeconds: number;
}

export async function run(args: readonly string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args: [...args],
    allowPositionals: true,
    options: { 'cmake-args': { type: 'string', default: '' }, tests: { type: 'string' } },
  });
  const [clone] = positionals;
  if (!clone) throw new Error(USAGE);
  const work = mkdtempSync(path.join(tmpdir(), 'runtime-ci-bench-'));
  const file = path.join(work, 'build.tar.gz');
  const defaults = { cmake: { args: values['cmake-args'] }, tests: { include: values.tests } };
  writeFileSync(
    path.join(work, 'runtime-ci.yml'),
    JSON.stringify({ defaults, matrix: [{ name: 'leg', shards: SHARDS }] }),
  );
  const leg = (name: string, ...more: string[]): Promise<Timing> =>
    time(path.resolve(clone), work, [`--leg=${name}`, ...more]);
  try {
    const whole = await leg('leg');
    const build = await leg('leg', `--save-build=${file}`);
    const tests = await leg('leg', `--use-build=${file}`);
    let cpuSeconds = build.cpuSeconds;
    for (let index = 1; index <= SHARDS; index++)
      cpuSeconds += (await leg(`leg-${index}of${SHARDS}`, `--use-build=${file}`)).cpuSeconds;

    const fixed = (value: number): string => value.toFixed(1);
    console.log(`The saved build has ${fixed(statSync(file).size / 2 ** 20)} MiB.`);
    console.log(
      `The machine that tests: ${fixed(tests.seconds)} s, against ${fixed(whole.seconds)} s in one job.`,
    );
    console.log(
      `The test job takes ${fixed(tests.seconds - tests.testSeconds)} s more than its ${fixed(tests.testSeconds)} s of tests.`,
    );
    console.log(
      `A build and ${SHARDS} shards cost ${(cpuSeconds / whole.cpuSeconds).toFixed(2)}× the ${fixed(whole.cpuSeconds)} CPU seconds of one job.`,
    );
  } finally {
    rmSync(work, { recursive: true });
  }
}

async function time(clone: string, work: string, args: readonly string[]): Promise<Timing> {
  const command = [
    process.execPath,
    CLI,
    'build',
    clone,
    '--config=runtime-ci.yml',
    '--output-dir=out',
    ...args,
  ];
  const timed = `TIMEFORMAT='%R %U %S'; time { ${join(command)} >log 2>&1; } || { tail -n 30 log; exit 1; }`;
  const { stderr } = await execa({ cwd: work })`bash -c ${timed}`;
  const [seconds = NaN, user = NaN, system = NaN] = stderr.split(' ').map(Number);
  const { stages } = resultFormat.parse(JSON.parse(readFileSync(path.join(work, 'out/result.json'), 'utf8')));
  return {
    seconds,
    cpuSeconds: user + system,
    testSeconds: stages.find(({ name }) => name === 'Test')?.seconds ?? 0,
  };
}
