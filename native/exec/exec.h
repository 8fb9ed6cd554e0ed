// Replaces each function of the C library that starts a program, for a preloaded library that defines
// start_program. A program may call exec between fork and exec, or after vfork, so nothing here allocates.
#ifndef RUNTIME_CI_EXEC_H
#define RUNTIME_CI_EXEC_H

#include <limits.h>
#include <spawn.h>
#include <stdbool.h>

// How a program has asked for a start.
struct start_call {
  bool searches_path;
  bool is_spawn;
  // The rest are arguments of posix_spawn.
  pid_t *pid;
  const posix_spawn_file_actions_t *actions;
  const posix_spawnattr_t *attributes;
};

// Every start arrives here. It returns what the function that the program called would.
int start_program(struct start_call call, const char *name, char *const argv[], char *const envp[]);

// Makes a start with the C library's own function.
int call_real_function(struct start_call call, const char *file, char *const argv[], char *const envp[]);

// Returns the file that execvp would start, or an empty path.
const char *find_on_path(const char *name, char found[PATH_MAX]);

#endif
