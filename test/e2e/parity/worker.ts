// Runs the seeds that long-run.ts sends, one at a time.
import { draw } from './draw.js';
import { runSeed } from './run-seed.js';

process.on('message', async (seed: number) => {
  process.send({ failure: await runSeed(draw(seed)) });
});
