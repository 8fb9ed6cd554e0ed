#define _GNU_SOURCE
#include "count.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../common/alloc.h"
#include "../common/files.h"
#include "../counting/block-log.h"
#include "../counting/blocks.h"
#include "../routing/settings.h"

static void fail_to_count(void) {
  perror("cannot count instructions");
  _exit(EXIT_CANNOT_START);
}

// Whoever reads the program's output must not wait for the log's reader too.
static void close_all_but(int log) {
  DIR *listing = opendir("/proc/self/fd");
  for (const char *name; (name = next_name(listing));) {
    int descriptor = atoi(name);
    if (descriptor != log && descriptor != dirfd(listing)) close(descriptor);
  }
  if (listing) closedir(listing);
}

// Starts a process that reads qemu's log as it is written, and returns the pipe to it. The reader is a
// grandchild, so that the program finds no child of its own to wait for.
static int start_log_reader(const char *records) {
  pid_t emulator = getpid();
  int ends[2];
  if (pipe(ends) != 0 || !open_block_record(records)) fail_to_count();
  pid_t child = fork();
  if (child < 0) fail_to_count();
  if (child == 0) {
    if (fork() == 0) {
      setsid();
      close_all_but(ends[0]);
      read_block_log(check_allocation(fdopen(ends[0], "r")), emulator);
    }
    _exit(0);
  }
  waitpid(child, NULL, 0);
  close(ends[0]);
  return ends[1];
}

char **add_counting_options(char **next) {
  char *records = xasprintf("%s/benchmarks/records", settings.scratch);
  char *plugin = xasprintf("%s/benchmarks/plugin.so", settings.scratch);
  if (access(records, F_OK) == 0) {
    *next++ = "-seed";
    *next++ = "1";
    if (access(plugin, F_OK) == 0) {
      *next++ = "-plugin";
      *next++ = xasprintf("%s,folder=%s", plugin, records);
    } else {
      *next++ = "-d";
      *next++ = BLOCK_LOG_ITEMS;
      *next++ = "-D";
      *next++ = xasprintf("/proc/self/fd/%d", start_log_reader(records));
    }
  }
  free(records);
  free(plugin);
  return next;
}
