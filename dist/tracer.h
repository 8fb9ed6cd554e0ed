// The process that traces a launched program and all that it starts. It is neither the program's child nor
// its parent, so the program keeps its process id, its signals and its exit status.
#ifndef RUNTIME_CI_TRACER_H
#define RUNTIME_CI_TRACER_H

#include <stdbool.h>

// Returns whether this process is traced from now on.
// @limit Emulation: An emulated program cannot use a debugger, Valgrind or `sudo`, or start a program that
// exists only in memory. It always gets `QEMU_CPU` and `QEMU_LD_PREFIX`, and the leg's model wins over a
// `-cpu` of the project's.
bool start_tracer(void);

#endif
