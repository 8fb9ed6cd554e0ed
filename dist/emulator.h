// Starts programs under qemu, on the leg's CPU model.
#ifndef RUNTIME_CI_EMULATOR_H
#define RUNTIME_CI_EMULATOR_H

#include <stddef.h>

// A command line of qemu's, without qemu's own name.
struct qemu_command {
  char **options;
  size_t option_count;
  // The program and its arguments, as a list that ends with null. It is empty in a command such as `qemu
  // --version`.
  char **program;
};

// Splits the arguments with which a build tool or a test has called qemu, at the first program of the
// target's.
struct qemu_command split_qemu_command(char **arguments);

// These return only if qemu could not be started.
void run_qemu_command(const char *emulator, struct qemu_command command);
void run_emulated(char *program, char **argv);

#endif
