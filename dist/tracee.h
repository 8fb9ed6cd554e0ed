// Reads and changes a tracee that has stopped at a system call: the call's arguments, and the memory they
// point to.
#ifndef RUNTIME_CI_TRACEE_H
#define RUNTIME_CI_TRACEE_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>
#include <sys/user.h>

// A register's value, or an address in the tracee.
typedef unsigned long long word;

struct system_call {
  pid_t thread;
  struct user_regs_struct registers;
};

// Each function that returns a bool returns false if the tracee has died, or the memory is out of reach.
bool read_call(pid_t thread, struct system_call *call);

word call_argument(struct system_call *call, int index);

// Makes an argument point to a copy of `text`, which is put below the tracee's stack.
bool replace_string_argument(struct system_call *call, int index, const char *text);

bool read_memory(pid_t thread, word address, void *bytes, size_t size);
bool write_memory(pid_t thread, word address, const void *bytes, size_t size);

// A string that does not fit is cut.
bool read_string(pid_t thread, word address, char text[PATH_MAX]);

#endif
