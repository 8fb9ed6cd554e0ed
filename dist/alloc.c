#define _GNU_SOURCE
#include "alloc.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *check_allocation(void *memory) {
  if (memory) return memory;
  fputs("runtime-ci: out of memory\n", stderr);
  abort();
}

void *xcalloc(size_t count, size_t size) {
  return check_allocation(calloc(count, size));
}

char *xstrdup(const char *text) {
  return check_allocation(strdup(text));
}

char *xasprintf(const char *format, ...) {
  char *text;
  va_list values;
  va_start(values, format);
  int length = vasprintf(&text, format, values);
  va_end(values);
  return check_allocation(length < 0 ? NULL : text);
}
