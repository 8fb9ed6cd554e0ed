// Strings and paths. Nothing here allocates, so the preloaded library may use it between fork and exec.
#ifndef RUNTIME_CI_TEXT_H
#define RUNTIME_CI_TEXT_H

#include <stdbool.h>
#include <stddef.h>

#define ARRAY_LENGTH(array) (sizeof(array) / sizeof *(array))

// Returns the rest of `text`, or null if it does not start with `prefix`.
const char *skip_prefix(const char *prefix, const char *text);

bool equals(const char *left, const char *right);

// Counts the strings of a list that ends with null. A null list is empty.
size_t count_strings(char *const *list);

const char *base_name(const char *path);

// Whether `path` is `folder` or lies in it. Nothing lies in a folder whose name is empty.
bool is_inside(const char *folder, const char *path);

// Returns the variable's value, which is empty if the variable is not set.
const char *getenv_or_empty(const char *name);

// As snprintf, but returns whether the whole text fitted.
bool format_into(char *buffer, size_t size, const char *format, ...) __attribute__((format(printf, 3, 4)));

#endif
