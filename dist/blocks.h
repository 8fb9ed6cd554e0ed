// The record of how often each block of an emulated program ran. It is a mapped file, so it needs no flush,
// outlives a crash or an execve, and is shared with forked children. block-record.ts reads it.
#ifndef RUNTIME_CI_BLOCKS_H
#define RUNTIME_CI_BLOCKS_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

// The most bytes that an instruction has, on any architecture.
enum { LONGEST_INSTRUCTION = 15 };

// Makes a new record in `folder`.
bool open_block_record(const char *folder);

// Adds a block whose code the process `pid` has mapped at `address`, and returns the counter of its runs.
// Only one thread of a process may call this at a time.
uint64_t *add_block(pid_t pid, uint64_t address, uint32_t instructions);

#endif
