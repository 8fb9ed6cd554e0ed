// A leg against hand-written cmake, ninja and ctest: cold, and after a change to one file.
import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import { splitWords } from '../../src/text/split.js';
import { CLI, compare, type Contender } from './compare.js';

const USAGE =
  'Usage: npm run bench -- <CMake project> [--change <source file>] [--cmake-args=<arguments>] [--rounds N]';

export async function run(args: readonly string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args: [...args],
    allowPositionals: true,
    options: {
      change: { type: 'string' },
      'cmake-args': { type: 'string', default: '' },
      rounds: { type: 'string', default: '5' },
    },
  });
  if (!positionals[0]) throw new Error(USAGE);
  const work = mkdtempSync(path.join(tmpdir(), 'runtime-ci-bench-'));
  const source = path.join(work, 'source');
  const build = path.join(work, 'build');
  cpSync(positionals[0], source, { recursive: true });
  const inWork = execa({ cwd: work });
  const wipe = (folder: string) => (): Promise<unknown> => inWork`rm -rf ${folder}`;
  const leg = (profiles: string, cache: string) => (): Promise<unknown> =>
    inWork`${process.execPath} ${CLI} build ${source} --profiles=${profiles} --cache-dir=${cache} --cmake-args=${values['cmake-args']}`;

  const byHand: Contender = {
    name: 'cmake, ninja and ctest, from an empty folder',
    prepare: wipe(build),
    async run(): Promise<void> {
      await inWork`cmake -S ${source} -B ${build} -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_EXPORT_COMPILE_COMMANDS=ON ${splitWords(values['cmake-args'])}`;
      await inWork`ninja -C ${build}`;
      await inWork`ctest --test-dir ${build} -j ${availableParallelism()}`;
    },
  };
  try {
    await leg('disk_cache', 'warm')();
    let edits = 0;
    const edit = async (): Promise<void> => {
      const file = values.change ? path.join(source, values.change) : await firstSource(build);
      appendFileSync(file, `\nint runtime_ci_bench_${edits++};\n`);
    };
    const [hand = NaN, cold = NaN, filling = NaN, changed = NaN] = await compare(
      [
        byHand,
        { name: 'a cold leg', run: leg('', 'unused') },
        { name: 'a cold leg that fills disk_cache', prepare: wipe('cold'), run: leg('disk_cache', 'cold') },
        { name: 'a leg after a one-file change', prepare: edit, run: leg('disk_cache', 'warm') },
      ],
      Number(values.rounds),
    );
    console.log(
      `Cold: ${(cold / hand).toFixed(3)}× the time by hand, and ${(filling / hand).toFixed(3)}× while filling the cache.`,
    );
    console.log(
      `One-file change: ${(hand / changed).toFixed(1)}× faster than wiping and rebuilding by hand.`,
    );
  } finally {
    rmSync(work, { recursive: true });
  }
}

async function firstSource(build: string): Promise<string> {
  const commands = JSON.parse(await readFile(path.join(build, 'compile_commands.json'), 'utf8')) as {
    file: string;
  }[];
  const file = commands.find((command) => !command.file.startsWith(build))?.file;
  if (!file) throw new Error(USAGE);
  return file;
}
