import type { Result } from '../../../src/result/result.js';

/** A library with one fault of each kind. */
const FAULTS = `#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
volatile int big = INT_MAX;
char *volatile block;
int shared;
void heap(void) { block = (char *)malloc(4); block[4] = 1; free(block); }
void overflow(void) { big += 1; }
void leak(void) { block = (char *)malloc(40); block = 0; }
static void *bump(void *unused) { shared++; return unused; }
void race(void) { pthread_t a, b; pthread_create(&a, 0, bump, 0); pthread_create(&b, 0, bump, 0); pthread_join(a, 0); pthread_join(b, 0); }
`;

const MAIN = `#include <string.h>
#ifdef __cplusplus
extern "C" {
#endif
void heap(void), overflow(void), leak(void), race(void);
#ifdef __cplusplus
}
static void stale() { int *volatile number = new int(1); delete number; *(volatile int *)number = 2; }
#else
static void stale(void) {}
#endif
int main(int count, char **words) {
  const char *fault = words[count - 1];
  if (!strcmp(fault, "heap")) heap();
  if (!strcmp(fault, "overflow")) overflow();
  if (!strcmp(fault, "leak")) leak();
  if (!strcmp(fault, "race")) race();
  if (!strcmp(fault, "stale")) stale();
  return 0;
}
`;

export const SOURCES = {
  'src/faults.c': FAULTS,
  'main.c': MAIN,
  'main.cc': MAIN,
  'hide.sh': '#!/bin/sh\n"$@" >/dev/null 2>&1\nexit 0\n',
  'once.sh': '#!/bin/sh\ntest -e $HOME/tried && exit 0\ntouch $HOME/tried\n"$@"\n',
  'own-options.sh': '#!/bin/sh\nASAN_OPTIONS= LSAN_OPTIONS= UBSAN_OPTIONS= "$@"\nseq 2000\n',
};

export const HEAP = 'src/faults.c:7 AddressSanitizer: heap-buffer-overflow, write of size 1';
export const OVERFLOW = `src/faults.c:8 UndefinedBehaviorSanitizer: signed integer overflow: 2147483647 + 1 cannot be represented in type 'int'`;
/** What GCC logs of it beside another sanitizer. */
export const BARE_OVERFLOW = 'src/faults.c:8 UndefinedBehaviorSanitizer: signed-integer-overflow';
export const LEAK = 'src/faults.c:9 LeakSanitizer: detected memory leaks';
export const STALE = 'main.cc:8 AddressSanitizer: heap-use-after-free, write of size 4';
export const RACE = /^src\/faults.c:10 ThreadSanitizer: data race, (read|write) of size 4$/;

export function described(findings: Result['findings'] = []) {
  return findings.map(({ file, line, message }) => `${file}:${line} ${message}`).join('\n');
}

/** Each failed test's findings, and the status of the others. */
export function outcomes({ tests, message, output }: Result) {
  if (tests.length === 0) return { message, output };
  return Object.fromEntries(
    tests.map(({ id, status, findings }) => [id, status === 'failed' ? described(findings) : status]),
  );
}

/** The tests, each a command in which P is the C program and X the C++ one. */
export function cmakeLists(tests: Record<string, string>, more = '') {
  const commandOf = (words: string) =>
    words
      .replace(/\bP\b/, '$<TARGET_FILE:in_c>')
      .replace(/\bX\b/, '$<TARGET_FILE:in_cxx>')
      .replace(/\S+\.sh/, 'sh ${CMAKE_SOURCE_DIR}/$&');
  return `cmake_minimum_required(VERSION 3.22)
project(sample C CXX)
enable_testing()
add_library(faults SHARED src/faults.c)
link_libraries(faults)
add_executable(in_c main.c)
add_executable(in_cxx main.cc)
${Object.entries(tests)
  .map(([name, words]) => `add_test(NAME ${name} COMMAND ${commandOf(words)})`)
  .join('\n')}
${more}
`;
}
