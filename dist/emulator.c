#define _GNU_SOURCE
#include "emulator.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../common/alloc.h"
#include "../common/text.h"
#include "../routing/settings.h"
#include "count.h"
#include "launch.h"
#include "stacks.h"

// The launcher adds qemu's name, a socket for gdb, two variables, a counter, and the null at the end.
enum { MAX_ADDED_ARGUMENTS = 1 + 2 + 2 * 2 + MAX_COUNTING_OPTIONS + 1 };

struct qemu_command split_qemu_command(char **arguments) {
  size_t count = 0;
  while (arguments[count] && !is_for_target(arguments[count])) count++;
  return (struct qemu_command){.options = arguments, .option_count = count, .program = arguments + count};
}

// Moves a variable of the loader's from qemu, which would load the project's libraries itself, to its
// program. `extra` is appended to the value. Writes the option at `next`, and returns where it ends.
static char **move_to_program(char **next, const char *name, const char *extra) {
  const char *value = getenv_or_empty(name);
  // qemu splits this option at commas.
  if ((!*value && !*extra) || strchr(value, ',')) return next;
  *next++ = "-E";
  *next++ = xasprintf("%s=%s%s%s", name, value, *value && *extra ? ":" : "", extra);
  unsetenv(name);
  return next;
}

// The report names the leg's model, so that wins over one that the project asks for.
static void overrule_cpu(const char *emulator, struct qemu_command command) {
  for (size_t i = 1; *launch.cpu && i < command.option_count; i++) {
    bool is_model = equals(command.options[i - 1], "-cpu") || equals(command.options[i - 1], "--cpu");
    if (!is_model || equals(command.options[i], launch.cpu)) continue;
    log_event("overruled", getpid(), emulator, command.options[i]);
    command.options[i] = launch.cpu;
  }
}

static void set_qemu_variables(void) {
  if (*launch.cpu) setenv("QEMU_CPU", launch.cpu, true);
  if (*launch.sysroot) setenv("QEMU_LD_PREFIX", launch.sysroot, false);
  if (access(settings.qemu_log_folder, F_OK) != 0) return;
  char *pattern = xasprintf("%s/%%d", settings.qemu_log_folder);
  setenv("QEMU_LOG", "page,strace", true);
  setenv("QEMU_LOG_FILENAME", pattern, true);
  free(pattern);
}

static void log_emulated(const char *program) {
  char real_path[PATH_MAX];
  char *folder = getcwd(NULL, 0);
  log_event("emulated", getpid(), realpath(program, real_path) ? real_path : program, folder ? folder : "");
  free(folder);
}

void run_qemu_command(const char *emulator, struct qemu_command command) {
  const char *program = command.program[0];
  size_t count = command.option_count + count_strings(command.program);
  char **arguments = xcalloc(count + MAX_ADDED_ARGUMENTS, sizeof *arguments);
  char **next = arguments;
  *next++ = (char *)emulator;

  char *debugger_socket = NULL;
  if (program && wants_stacks()) {
    note_project_start();
    debugger_socket = announce_to_debugger(program);
  }
  if (debugger_socket) {
    *next++ = "-g";
    *next++ = debugger_socket;
  }
  next = move_to_program(next, "LD_PRELOAD", "");
  if (*settings.target_libraries || leads_to_project(getenv("LD_LIBRARY_PATH"))) {
    next = move_to_program(next, "LD_LIBRARY_PATH", settings.target_libraries);
  }
  if (program) next = add_counting_options(next);
  overrule_cpu(emulator, command);
  for (size_t i = 0; i < command.option_count; i++) *next++ = command.options[i];
  for (char **argument = command.program; *argument; argument++) *next++ = *argument;

  set_qemu_variables();
  if (program) log_emulated(program);
  execv(emulator, arguments);
  free(arguments);
}

void run_emulated(char *program, char **argv) {
  // qemu takes the program's own name as an option, and its file in the place of that name.
  char *options[] = {"-0", argv[0], "--"};
  argv[0] = program;
  struct qemu_command command = {.options = options, .option_count = ARRAY_LENGTH(options), .program = argv};
  run_qemu_command(settings.emulator, command);
}
