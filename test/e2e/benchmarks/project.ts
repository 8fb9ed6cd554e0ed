import { commit } from '../split/machines.js';
import { scratch } from '../../support/scratch.js';
import { stringify } from 'yaml';

export const BENCH = '"$RUNTIME_CI_BUILD_DIR/bench"';

/** A function whose loop runs `factor` times as often as it is asked to. */
export const kernel = (factor: number) => `#include <assert.h>
int kernel(int rounds) {
  volatile int sum = 0;
  for (int i = 0; i < ${factor} * rounds; i++) sum += 1;
  return sum;
}
`;

/** Every mode but the plain one calls the kernel three times in all, or ends badly. */
export const MAIN = `#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
int kernel(int rounds);
static void *work(void *unused) { kernel(10000); return unused; }
static int is(char **words, const char *mode) { return words[1] && strcmp(words[1], mode) == 0; }
int main(int count, char **words) {
  work(NULL);
  if (is(words, "threads")) {
    pthread_t other;
    pthread_create(&other, NULL, work, NULL);
    work(NULL);
    pthread_join(other, NULL);
  }
  if (is(words, "children") && fork() == 0) {
    work(NULL);
    execle(words[0], words[0], NULL, (char *[]){NULL});
  }
  if (is(words, "crash")) abort();
  if (is(words, "unsteady")) {
    FILE *runs = fopen(words[2], "a");
    kernel(1000 * ftell(runs));
    fputc('.', runs);
  }
  while (wait(NULL) > 0) {}
  return is(words, "exit") ? 3 : 0;
}
`;

export const SCRIPT = {
  build: `$CC -O2 main.c kernel.c -pthread -o ${BENCH}`,
  test: BENCH,
};

/** A repository that a script builds, and its first commit. */
export function scriptProject(settings: object, files: Record<string, string> = {}) {
  const cwd = scratch({
    'main.c': MAIN,
    'kernel.c': kernel(1),
    'runtime-ci.yml': stringify({ defaults: { script: SCRIPT, ...settings } }),
    ...files,
  });
  return { cwd, base: commit(cwd) };
}

export function benchmarksOf(modes: string[]) {
  return modes.map((mode) => ({ name: mode, run: `${BENCH} ${mode}` }));
}
