// Counts blocks from qemu's log, for a qemu that has no plugins.
#ifndef RUNTIME_CI_BLOCK_LOG_H
#define RUNTIME_CI_BLOCK_LOG_H

#include <stdio.h>
#include <sys/types.h>

// The log's items. `op` marks each instruction of a block, and unlike `in_asm` needs no disassembler, which
// qemu may be built without. `page` says where the program's addresses lie in qemu's own.
#define BLOCK_LOG_ITEMS "op,exec,nochain,page"

// Reads the log of the qemu with the id `pid` to its end, into the record that is open.
void read_block_log(FILE *log, pid_t pid);

#endif
