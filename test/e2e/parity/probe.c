// The one program of a generated project. Its arguments are steps, and it fails at the first that does.
#include "sample.h"

// The usual headers would double the time that each of thousands of projects takes to compile.
int access(const char *path, int mode);
int atoi(const char *text);
int creat(const char *path, unsigned mode);
char *getenv(const char *name);
int puts(const char *text);
int raise(int signal);
long read(int file, void *buffer, unsigned long size);
int remove(const char *path);
unsigned sleep(unsigned seconds);

static int has_variable(const char *name, const char *value) {
  const char *found = getenv(name);
  if (found && strcmp(found, value) == 0) return 1;
  puts(found ? found : "The variable is not set.");
  return 0;
}

static int probe_check(const char *name) {
  // CHECKS
  puts(name);
  return 2;
}

static int take_step(const char *step, const char *word) {
  char byte;
  if (strcmp(step, "library") == 0) return library_check(word);
  if (strcmp(step, "probe") == 0) return probe_check(word);
  if (strcmp(step, "exit") == 0) return atoi(word);
  if (strcmp(step, "print") == 0) return puts(word) < 0;
  if (strcmp(step, "find") == 0) return access(word, 0) != 0;
  if (strcmp(step, "miss") == 0) return access(word, 0) == 0;
  if (strcmp(step, "write") == 0) return creat(word, 0644) < 0;
  if (strcmp(step, "remove") == 0) return remove(word) != 0;
  if (strcmp(step, "unset") == 0) return getenv(word) != 0;
  if (strcmp(step, "read-nothing") == 0) return read(atoi(word), &byte, 1) > 0;
  if (strcmp(step, "sleep") == 0) return sleep(atoi(word)) != 0;
  if (strcmp(step, "raise") == 0) return raise(atoi(word));
  return !has_variable(step, word);
}

// Each step has one word after it. A step of no known name is a variable, and its word is the value that it must have.
int main(int count, char **words) {
  for (int at = 1; at + 1 < count; at += 2) {
    int status = take_step(words[at], words[at + 1]);
    if (status != 0) return status;
  }
  return count % 2 == 0;
}
