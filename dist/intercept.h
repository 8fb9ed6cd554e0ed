// What the launcher's tracer does with its tracees. qemu hands an execve to the kernel as it is, so a seccomp
// filter stops each one, and the tracer points it at the launcher. The tracer also reports code that gets
// past it.
#ifndef RUNTIME_CI_INTERCEPT_H
#define RUNTIME_CI_INTERCEPT_H

#include <stdbool.h>

#include "../trace/trace.h"

extern const struct trace_handlers INTERCEPT_HANDLERS;

// Makes this process, and all that it starts, stop at the calls that the handlers need to see.
bool intercept_calls(void);

// If a tracer has started this launcher in the place of another program, fills `launch` and returns true.
bool fetch_launch_from_tracer(void);

#endif
