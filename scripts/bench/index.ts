// `npm run bench -- <name> [arguments]` runs the benchmark in <name>.bench.ts.
// Anything else is taken as a CMake project, for the leg benchmark.
import { existsSync } from 'node:fs';

interface Benchmark {
  run(args: readonly string[]): Promise<void>;
}

const args = process.argv.slice(2);
const named =
  /^[\w-]+$/.test(args[0] ?? '') && existsSync(new URL(`${args[0] ?? ''}.bench.ts`, import.meta.url));
const benchmark = (await import(`./${named ? (args[0] ?? '') : 'leg'}.bench.ts`)) as Benchmark;
await benchmark.run(named ? args.slice(1) : args);
