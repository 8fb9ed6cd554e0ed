// Does what its first argument says. A comment at the end of a line names the test that must be red there.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int *volatile null;
static char *volatile no_text;
static void (*volatile no_function)(void);
static volatile int zero;
static _Thread_local volatile int first_local = 7, second_local;

static int recurse(int depth) {
  volatile char frame[512] = {0};
  return frame[zero] + (zero ? 0 : recurse(depth + 1)) + frame[zero];
}

static int has_arguments(int count, char **given) {
  const char *expected[] = {"two words", "a,b", "", "say \"so\"", "back\\", "é"};
  // Windows gives a program its arguments in a code page of its own.
  for (int i = 0; i < 5; i++) {
    if (count != 6 || strcmp(given[i], expected[i]) != 0) return 0;
  }
  return 1;
}

static int holds(const char *name, const char *text) {
  char line[32] = "";
  FILE *file = fopen(name, "r");
  return file && fgets(line, sizeof line, file) && strcmp(line, text) == 0;
}

static int uses_files(const char *absolute) {
  FILE *file = fopen("../written.txt", "w");
  if (!file || fputs("written\n", file) < 0 || fclose(file) != 0) return 0;
  return holds("../written.txt", "written\n") && holds("data.txt", "data\n") && holds(absolute, "data\n");
}

static int count_input(void) {
  int count = 0;
  while (getchar() != EOF) count++;
  return count;
}

#define IS(word) (strcmp(argv[1], word) == 0)

int main(int argc, char **argv) {
  if (IS("arguments")) return !has_arguments(argc - 2, argv + 2);
  if (IS("files")) return !uses_files(argv[2]);
  if (IS("variable")) return strcmp(getenv("GREETING"), "hello there") != 0;
  if (IS("input")) return count_input() != 5;
  if (IS("locals")) return first_local != 7 || second_local != 0;
  if (IS("exit")) exit(atoi(argv[2]));
  if (IS("cases")) return puts("probe.c:1:adds:PASS\nprobe.c:2:divides:FAIL: Expected 1 Was 2\n\n-----------------------\n2 Tests 1 Failures 0 Ignored \nFAIL") < 0;
  puts("So far, so good");
  fflush(stdout);
  if (IS("null-write")) *null = 1;  // null-write
  if (IS("null-text")) zero = strlen(no_text);  // null-text
  if (IS("null-call")) no_function();  // null-call
  if (IS("trap")) __builtin_trap();  // trap
  if (IS("assert")) assert(zero == 1);  // assert
  if (IS("overflow")) zero = recurse(0);
  while (IS("hang")) zero = 0;
  return 0;
}
