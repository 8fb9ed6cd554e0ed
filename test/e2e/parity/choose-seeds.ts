// npm run parity:choose: rewrites seeds.json, after the features have changed.
import { writeFileSync } from 'node:fs';
import { coveringSeeds, goalsMissedBy } from './coverage.js';

const seeds = coveringSeeds();
writeFileSync(new URL('./seeds.json', import.meta.url), JSON.stringify(seeds));
console.log(`Chose ${seeds.length} seeds.`);
for (const goal of goalsMissedBy(seeds)) {
  console.error(`No seed has: ${goal}`);
  process.exitCode = 1;
}
