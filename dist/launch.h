// The start of one program, and the log of all starts, which is the leg's proof of where its tests ran.
#ifndef RUNTIME_CI_LAUNCH_H
#define RUNTIME_CI_LAUNCH_H

#include <limits.h>
#include <stdbool.h>
#include <sys/types.h>

#include "../routing/programs.h"

// It holds no pointer, because the tracer copies it into each launcher that it has caused to start.
struct launch {
  char program[PATH_MAX];
  char cpu[256];
  char sysroot[PATH_MAX];
  // The tag of the test that the program belongs to, which is empty during the build.
  char test[PATH_MAX];
};

extern struct launch launch;

bool is_test(void);

// Takes the values of LD_PRELOAD and LD_LIBRARY_PATH that a program starts with. Either may be null.
enum purpose classify_start(const char *preload, const char *library_path);

// Appends a record for launch-log.ts. A build's launches prove nothing, and are left out.
void log_event(const char *kind, pid_t pid, const char *file, const char *detail);

#endif
