// Builds a seccomp filter from a table of the system calls at which a tracee is to stop.
#ifndef RUNTIME_CI_FILTER_H
#define RUNTIME_CI_FILTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_RULES = 8, MAX_CONDITIONS = 2 };

// The tag of a rule that stops nothing.
enum { NO_STOP = 0 };

// A test of the lower 32 bits of a call's argument.
struct condition {
  enum { NO_CONDITION, ARGUMENT_EQUALS, ARGUMENT_HAS_BIT, ARGUMENT_LACKS_BIT } test;
  int argument;
  uint32_t value;
};

// The call stops if all the conditions hold, and the tracer gets the tag.
struct rule {
  int call;
  uint16_t tag;
  struct condition conditions[MAX_CONDITIONS];
};

// Filters this process and all that it starts. `foreign_tag` is for every call of another ABI than the host's
// own, such as a 32-bit program's.
bool install_filter(const struct rule *rules, size_t count, uint16_t foreign_tag);

#endif
