// The launcher's part in the second run of a failed test, which looks for the stacks of its crash or hang.
// While that run lasts, the stack folder exists, and the two sides leave files in it for each other.
#ifndef RUNTIME_CI_STACKS_H
#define RUNTIME_CI_STACKS_H

#include <stdbool.h>

bool wants_stacks(void);

// Says that the test itself has started, and not only its harness.
void note_project_start(void);

// Enables snapshots in a tracer, if stacks are wanted and the programs run on the host.
void prepare_snapshots(void);

// Whether the tracer takes snapshots, and has been told that the test hangs.
bool is_declared_hung(void);

// Takes the snapshots of a test that hangs.
void snapshot_hung_test(void);

// Announces `program` to gdb, and returns the socket on which qemu is to wait for gdb. Returns null on
// failure.
char *announce_to_debugger(const char *program);

#endif
