#define _GNU_SOURCE
#include "text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *skip_prefix(const char *prefix, const char *text) {
  size_t length = strlen(prefix);
  return strncmp(text, prefix, length) == 0 ? text + length : NULL;
}

bool equals(const char *left, const char *right) {
  return strcmp(left, right) == 0;
}

size_t count_strings(char *const *list) {
  size_t count = 0;
  while (list && list[count]) count++;
  return count;
}

const char *base_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

bool is_inside(const char *folder, const char *path) {
  const char *rest = *folder ? skip_prefix(folder, path) : NULL;
  return rest && (*rest == '\0' || *rest == '/');
}

const char *getenv_or_empty(const char *name) {
  const char *value = getenv(name);
  return value ? value : "";
}

bool format_into(char *buffer, size_t size, const char *format, ...) {
  va_list values;
  va_start(values, format);
  int length = vsnprintf(buffer, size, format, values);
  va_end(values);
  return length >= 0 && (size_t)length < size;
}
