// npm run parity -- FIRST[-LAST] [WORKERS] [SYSTEM]: runs a range of seeds, and goes on after a failure.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import setUp from '../../support/global-setup.js';
import tearDown from '../../support/global-teardown.js';
import { draw, faultsOf, SYSTEMS } from './draw.js';

const PROGRESS_EVERY = 50;

const range = /^(\d+)(?:-(\d+))?$/.exec(process.argv[2] ?? '');
// A seed spends some of its time waiting, for a timeout or for its files to age.
const workers = Number(process.argv[3] ?? availableParallelism() + 1);
const first = Number(range?.[1]);
const last = Number(range?.[2] ?? first);
const system = process.argv[4];
if (!(first <= last && workers >= 1) || (system && !(system in SYSTEMS))) {
  console.error('Usage: npm run parity -- FIRST[-LAST] [WORKERS] [cmake|meson|automake]');
  process.exit(2);
}

const seeds = Array.from({ length: last - first + 1 }, (_, index) => first + index).filter(
  (seed) => !system || draw(seed).system === system,
);
const started = performance.now();
const failed: number[] = [];
const totals = new Map<string, number>();
let next = 0;
let done = 0;

function record(seed: number, failure?: string) {
  const drawn = draw(seed);
  for (const key of [drawn.system, drawn.mode, faultsOf(drawn).length > 0 ? 'faulty' : 'healthy'])
    totals.set(key, (totals.get(key) ?? 0) + 1);
  if (failure) {
    failed.push(seed);
    console.log(`${failure}\n`);
  }
  done++;
  if (done % PROGRESS_EVERY === 0) {
    const seconds = Math.round((performance.now() - started) / 1000);
    console.log(`${done} of ${seeds.length} seeds in ${seconds} s, ${failed.length} failed.`);
  }
}

/** Gives seeds to one worker, and replaces it if it dies. */
async function work() {
  const worker = fork(fileURLToPath(new URL('./worker.ts', import.meta.url)));
  const exited = once(worker, 'exit');
  const death = exited.then(() => [{ hasDied: true }]);
  while (next < seeds.length) {
    const seed = seeds[next++];
    worker.send(seed);
    const [{ failure, hasDied }] = await Promise.race([once(worker, 'message'), death]);
    record(seed, hasDied ? `Seed ${seed} ended its worker. To rerun it: npm run parity -- ${seed}` : failure);
    if (hasDied) return work();
  }
  worker.disconnect();
  await exited;
}

setUp();
await Promise.all(Array.from({ length: Math.min(workers, seeds.length) }, work));
await tearDown();

console.log(
  [...totals]
    .map(([key, count]) => `${key} ${count}`)
    .sort()
    .join(', '),
);
const seconds = Math.round((performance.now() - started) / 1000);
const verdict =
  failed.length > 0
    ? `These failed: ${failed.sort((left, right) => left - right).join(' ')}`
    : 'None failed.';
console.log(`Ran ${done} in ${seconds} s. ${verdict}`);
process.exitCode = failed.length > 0 ? 1 : 0;
