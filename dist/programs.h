// Decides which programs must run on the target, which is qemu or a board. The preloaded library asks between
// fork and exec, so nothing here allocates.
#ifndef RUNTIME_CI_PROGRAMS_H
#define RUNTIME_CI_PROGRAMS_H

#include <stdbool.h>

// The kernel reads no more than this of a `#!` line.
enum { HEAD_BYTES = 256 };

// Why a program starts. Where the host has the target's architecture, this decides where it runs.
enum purpose { FOR_BUILD, FOR_TEST, FOR_TEST_WITH_PROJECT_LIBRARIES };

// The start of a program's file. The pointers lead into `bytes`.
struct program_head {
  char bytes[HEAD_BYTES];
  // What a script's `#!` line names, and null for any other file.
  char *interpreter;
  // The rest of that line, and null if it has no more.
  char *option;
};

// The head of a file that is no program is all zeros.
void read_head(const char *file, struct program_head *head);

// Whether the file is an ELF program of the target's architecture.
bool is_for_target(const char *file);

// Whether the file is any copy of qemu for the target, which a project may start by itself.
bool is_emulator(const char *file);

bool is_in_project(const char *real_path);
bool is_newer_than_leg(const char *file);

// Whether a value of LD_PRELOAD or LD_LIBRARY_PATH, which may be null, could lead to the project's libraries.
bool leads_to_project(const char *list);

bool must_run_on_target(const char *file, enum purpose purpose);

#endif
