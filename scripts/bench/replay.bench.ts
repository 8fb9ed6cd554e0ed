// Replays a project's newest commits in order, and adds up each contender's CPU time. The first commit is not counted.
// Every commit gets a new checkout and a new build tree, as on a hosted runner. Only the compiler cache lasts.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import { join, quote } from 'shlex';
import { splitWords } from '../../src/text/split.js';
import { CLI } from './compare.js';

const USAGE =
  'Usage: npm run bench -- replay <clone of a CMake project> [--commits N] [--cmake-args=<arguments>] [--tests <pattern>] [--data <patterns>]';

interface Contender {
  readonly name: string;
  /** A shell script, run in the contender's folder, which holds `source`. */
  readonly script: string;
}

export async function run(args: readonly string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args: [...args],
    allowPositionals: true,
    options: {
      commits: { type: 'string', default: '12' },
      'cmake-args': { type: 'string', default: '' },
      tests: { type: 'string', default: '.' },
      data: { type: 'string' },
    },
  });
  const [clone] = positionals;
  if (!clone) throw new Error(USAGE);
  const { stdout } =
    await execa`git -C ${clone} rev-list --first-parent --reverse -n ${Number(values.commits) + 1} HEAD`;
  const work = mkdtempSync(path.join(tmpdir(), 'runtime-ci-bench-'));
  const config = path.join(work, 'runtime-ci.yml');
  writeFileSync(
    config,
    JSON.stringify({ defaults: { tests: { include: values.tests, data: values.data } } }),
  );
  const all = contenders(values['cmake-args'], values.tests, config);
  const totals = all.map(() => 0);
  try {
    for (const [turn, commit] of stdout.split('\n').entries()) {
      const seconds: number[] = [];
      for (const [at, contender] of all.entries())
        seconds.push(await build(contender, path.join(work, String(at)), path.resolve(clone), commit));
      if (turn > 0) for (const [at, each] of seconds.entries()) totals[at] = (totals[at] ?? 0) + each;
      console.log(`${commit.slice(0, 8)}  ${seconds.map((each) => each.toFixed(1).padStart(7)).join('')}`);
    }
  } finally {
    rmSync(work, { recursive: true });
  }
  for (const [at, { name }] of all.entries())
    console.log(`${name}: ${(totals[at] ?? NaN).toFixed(1)} s of CPU`);
  const [ccache = NaN, leg = NaN] = totals;
  console.log(`A warm leg costs ${(leg / ccache).toFixed(2)}× plain ccache.`);
}

function contenders(cmakeArgs: string, tests: string, config: string): Contender[] {
  const byHand = [
    'export CCACHE_DIR=$PWD/cache',
    'cmake -S source -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_COMPILER_LAUNCHER=ccache ' +
      `-DCMAKE_CXX_COMPILER_LAUNCHER=ccache ${join(splitWords(cmakeArgs))}`,
    'ninja -C build',
    `ctest --test-dir build -j ${availableParallelism()} -R ${quote(tests)}`,
  ].join(' && ');
  const leg = join([
    process.execPath,
    CLI,
    'build',
    'source',
    '--profiles=disk_cache',
    '--cache-dir=cache',
    `--cmake-args=${cmakeArgs}`,
    `--config=${config}`,
  ]);
  return [
    { name: 'cmake, ninja and ctest with plain ccache', script: byHand },
    { name: 'A leg with disk_cache', script: leg },
  ];
}

/** Returns the CPU seconds of the contender and all its children. */
async function build(contender: Contender, folder: string, clone: string, commit: string): Promise<number> {
  const source = path.join(folder, 'source');
  for (const old of [source, path.join(folder, 'build')]) rmSync(old, { recursive: true, force: true });
  await execa`git init -q ${source}`;
  await execa`git -C ${source} fetch -q --depth=1 ${clone} ${commit}`;
  await execa`git -C ${source} checkout -qf FETCH_HEAD`;
  const timed = `TIMEFORMAT='%U %S'; time { (${contender.script}) >log 2>&1; } || { tail -n 30 log; exit 1; }`;
  const { stderr } = await execa({ cwd: folder })`bash -c ${timed}`;
  return stderr.split(' ').reduce((total, part) => total + Number(part), 0);
}
