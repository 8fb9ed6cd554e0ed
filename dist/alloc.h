// Allocations that never return null. Without memory the process aborts, since an exit code could pass for
// the failure that a test expects.
#ifndef RUNTIME_CI_ALLOC_H
#define RUNTIME_CI_ALLOC_H

#include <stddef.h>

// Takes the result of any other function that allocates, and returns it unless it is null.
void *check_allocation(void *memory);

void *xcalloc(size_t count, size_t size);
char *xstrdup(const char *text);
char *xasprintf(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
