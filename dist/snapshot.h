// Copies out of a traced process what gdb needs for its stacks: the registers, the stacks' memory, and where
// its files are mapped. Each record is a line with its kind, a number and its size, and then that many bytes.
#ifndef RUNTIME_CI_SNAPSHOT_H
#define RUNTIME_CI_SNAPSHOT_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

typedef void snapshot_writer(const void *bytes, size_t size);

// No snapshot is taken before this call. `copy_libraries` is for a gdb that will run where the system's
// libraries are other ones.
void enable_snapshots(snapshot_writer *writer, bool copy_libraries);
bool snapshots_enabled(void);

// Takes a snapshot of a stopped thread, if the signal that it is about to get means a crash.
void snapshot_if_fatal(pid_t thread, int signal);

// Stops every traced process for good, and takes a snapshot of all its threads.
void snapshot_hung_processes(void);

// Where the instruction of a fault lies.
struct fault_location {
  char file[PATH_MAX];
  // The offset in the file, and then `program` or `library`, as the launch log has it.
  char place[64];
};

// `thread` has stopped with a signal. Returns false if no instruction of a file has caused that.
bool locate_fault(pid_t thread, struct fault_location *location);

#endif
