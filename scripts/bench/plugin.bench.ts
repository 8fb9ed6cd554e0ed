// What counting with the plugin costs, against the same program under plain qemu.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { execa } from 'execa';
import { writeProgramSources } from '../../src/os/native-sources.js';
import { compare } from './compare.js';

/** The plugin works once for each block, so the shortest blocks cost most. */
const WORKLOADS: Readonly<Record<string, string>> = {
  'a loop of floats': `
    static float x[4096], y[4096];
    int main(int count, char **words) {
      for (int round = 0; round < 20000; round++)
        for (int i = 0; i < 4096; i++) y[i] += x[i] * count + 0.5f;
      return y[7] < 0;
    }`,
  'a sort': `
    #include <stdlib.h>
    static int numbers[1000000];
    static int order(const void *a, const void *b) { return *(int *)a - *(int *)b; }
    int main(void) {
      for (int i = 0; i < 1000000; i++) numbers[i] = rand() / 2;
      qsort(numbers, 1000000, sizeof *numbers, order);
    }`,
  'a loop of four integer instructions': `
    int main(int count, char **words) {
      unsigned hash = count;
      for (unsigned i = 0; i < 400000000; i++) hash = hash * 31 + i;
      return hash == 1;
    }`,
};

export async function run([rounds = '5', version = '1']: readonly string[]): Promise<void> {
  const cwd = mkdtempSync(path.join(tmpdir(), 'runtime-ci-bench-'));
  const inFolder = execa({ cwd });
  try {
    writeProgramSources('plugin', cwd);
    mkdirSync(path.join(cwd, 'records'));
    await inFolder`cc -O2 -fPIC -fvisibility=hidden -shared -pthread -DPLUGIN_VERSION=${version} plugin.c -o plugin.so`;
    for (const [name, source] of Object.entries(WORKLOADS)) {
      writeFileSync(path.join(cwd, 'program.c'), source);
      await inFolder`aarch64-linux-gnu-gcc -O3 -static program.c -o program`;
      const under = (options: readonly string[]) => (): Promise<unknown> =>
        inFolder`qemu-aarch64 -cpu cortex-a53 ${options} ./program`;
      const [plain = NaN, counted = NaN] = await compare(
        [
          { name: `${name}, under plain qemu`, run: under([]) },
          { name: `${name}, counted`, run: under(['-plugin', './plugin.so,folder=records']) },
        ],
        Number(rounds),
      );
      console.log(`Counting ${name}: ${(counted / plain).toFixed(2)}× the time.`);
    }
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
