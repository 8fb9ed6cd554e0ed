// What the launcher and the preloaded library know of their leg. Each leg has its own copy of both, and
// writes a file named `settings` beside them, so no variable has to lead to it. launcher-settings.ts says
// what each value means.
#ifndef RUNTIME_CI_SETTINGS_H
#define RUNTIME_CI_SETTINGS_H

#include <stdbool.h>
#include <stddef.h>

// The exit code of a launcher that could not start its program, as a shell has it.
enum { EXIT_CANNOT_START = 126 };

enum launch_mode {
  // Programs run on the host, and the tracer only looks for their crashes and hangs.
  MODE_WATCH,
  // The target's programs run under qemu.
  MODE_EMULATE,
  // A test's programs run on a board. Those of the build run under qemu, if the leg has one.
  MODE_RELAY,
};

// A path that does not apply to the leg is empty.
struct settings {
  enum launch_mode mode;
  const char *emulator;
  const char *target_libraries;
  const char *broker_folder;

  const char *launcher;
  const char *preload;
  const char *log;
  const char *stop_folder;
  const char *tracer_lock;
  const char *qemu_log_folder;
  const char *stack_folder;

  unsigned char elf_start[6];
  unsigned char elf_machine[2];
  bool same_arch;
  bool host_runs_target;
  bool in_container;

  const char *repository;
  const char *scratch;
  const char *build_folder;
  const char *cache_folder;
  long long started_ms;
};

extern struct settings settings;

// Fills `settings` from entries of the form `name=value`, each of which ends with a NUL. The strings stay in
// `text`. Returns the name of a setting that is missing or malformed, or null.
const char *parse_settings(const char *text, size_t size);

// Reads the file `settings` in the folder of `file`, and aborts if it cannot. Does not allocate.
void load_settings_beside(const char *file);

#endif
