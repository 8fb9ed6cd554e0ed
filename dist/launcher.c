// Starts a program where the leg's settings say: on the host, under qemu or on a board. A tracer does the
// same for all that the program starts.
//
//   launcher <program> <argv0> <arguments>
//
// When the tracer has sent a start here, the arguments are the program's own, and the tracer names the
// program.
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <unistd.h>

#include "../common/alloc.h"
#include "../common/text.h"
#include "../routing/settings.h"
#include "emulator.h"
#include "intercept.h"
#include "launch.h"
#include "relay.h"
#include "tracer.h"

// From here on the tracer does the preloaded library's job, and the target's loader would complain about the
// library.
static void drop_preloaded_library(void) {
  const char *list = getenv_or_empty("LD_PRELOAD");
  const char *start = strstr(list, settings.preload);
  if (!start) return;
  // One separator goes with the library: the one after it, or else the one before.
  const char *end = start + strlen(settings.preload);
  if (*end) {
    end++;
  } else if (start > list) {
    start--;
  }
  char *others = xasprintf("%.*s%s", (int)(start - list), list, end);
  if (*others) {
    setenv("LD_PRELOAD", others, true);
  } else {
    unsetenv("LD_PRELOAD");
  }
  free(others);
}

// Sets up a launch that no tracer knows of yet.
static void begin_first_launch(const char *program) {
  format_into(launch.program, sizeof launch.program, "%s", program);
  format_into(launch.cpu, sizeof launch.cpu, "%s", getenv_or_empty("RUNTIME_CI_CPU"));
  format_into(launch.sysroot, sizeof launch.sysroot, "%s", getenv_or_empty("QEMU_LD_PREFIX"));
  format_into(launch.test, sizeof launch.test, "%s", getenv_or_empty("RUNTIME_CI_TEST"));
  drop_preloaded_library();
  bool is_traced = start_tracer();
  log_event(is_traced ? "traced" : "untraced", getpid(), launch.program, "");
}

// One tracer may follow a whole harness, which then gives each test a tag of its own.
static void adopt_test_tag(void) {
  const char *tag = getenv_or_empty("RUNTIME_CI_TEST");
  if (is_test() && *tag) format_into(launch.test, sizeof launch.test, "%s", tag);
}

// Starts a program of the target's, or a script whose interpreter is one.
static void start_on_target(char *file, char **argv) {
  struct program_head head;
  read_head(file, &head);
  // A script adds up to two arguments, an empty list gets a name, and null ends the list.
  char **arguments = xcalloc(count_strings(argv) + 4, sizeof *arguments);
  char **next = arguments;
  if (head.interpreter) {
    *next++ = head.interpreter;
    if (head.option) *next++ = head.option;
    *next++ = file;
  } else {
    *next++ = argv[0] ? argv[0] : "";
  }
  for (size_t i = 1; argv[0] && argv[i]; i++) *next++ = argv[i];

  char *program = head.interpreter ? head.interpreter : file;
  if (is_for_board()) run_on_board(program, arguments);
  run_emulated(program, arguments);
  free(arguments);
}

// A cross build names qemu in its tests' commands, also when they are for a board. The program then goes to
// the board with the name and the variables that qemu's options would have given it.
static void run_on_board_without_qemu(struct qemu_command command) {
  char *program = command.program[0];
  for (size_t i = 1; i < command.option_count; i++) {
    const char *option = command.options[i - 1];
    char *value = command.options[i];
    if (equals(option, "-0")) command.program[0] = value;
    if (equals(option, "-U")) unsetenv(value);
    while (equals(option, "-E") && value) putenv(strsep(&value, ","));
  }
  run_on_board(program, command.program);
}

// Starts a command in which a build tool or a test has named qemu itself.
static void start_qemu_command(const char *emulator, char **arguments) {
  struct qemu_command command = split_qemu_command(arguments);
  if (command.program[0] && is_for_board()) run_on_board_without_qemu(command);
  run_qemu_command(emulator, command);
}

int main(int argc, char **argv) {
  // This is the path by which the launcher was started, which neither argv nor the environment can change.
  load_settings_beside((const char *)getauxval(AT_EXECFN));
  if (fetch_launch_from_tracer()) {
    adopt_test_tag();
  } else {
    if (argc < 3) return EXIT_CANNOT_START;
    begin_first_launch(argv[1]);
    argv += 2;
  }

  enum purpose purpose = classify_start(getenv("LD_PRELOAD"), getenv("LD_LIBRARY_PATH"));
  if (is_emulator(launch.program) && argv[0]) {
    start_qemu_command(launch.program, argv + 1);
  } else if (must_run_on_target(launch.program, purpose)) {
    start_on_target(launch.program, argv);
  } else {
    execv(launch.program, argv);
  }
  perror(launch.program);
  return EXIT_CANNOT_START;
}
