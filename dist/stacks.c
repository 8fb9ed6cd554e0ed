#define _GNU_SOURCE
#include "stacks.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "../common/alloc.h"
#include "../common/text.h"
#include "../routing/settings.h"
#include "../trace/snapshot.h"
#include "launch.h"

enum { TICK_MICROSECONDS = 50000, LINGER_MICROSECONDS = 300000 };

// Returns the path of a file in the stack folder, which is valid until the next call.
static const char *stack_file(const char *name) {
  static char path[PATH_MAX];
  format_into(path, sizeof path, "%s/%s", settings.stack_folder, name);
  return path;
}

static void create_marker(const char *name) {
  int descriptor = open(stack_file(name), O_WRONLY | O_CREAT | O_CLOEXEC, 0644);
  if (descriptor >= 0) close(descriptor);
}

bool wants_stacks(void) {
  return is_test() && access(settings.stack_folder, F_OK) == 0;
}

void note_project_start(void) {
  create_marker("project-started");
}

static void append_to_snapshot_file(const void *bytes, size_t size) {
  static FILE *file;
  if (!file) {
    char name[32];
    format_into(name, sizeof name, "%d.snapshot", getpid());
    file = fopen(stack_file(name), "ae");
  }
  if (!file) return;
  fwrite(bytes, 1, size, file);
  fflush(file);
}

static void on_tick(int signal) {
  (void)signal;
}

void prepare_snapshots(void) {
  if (!wants_stacks()) return;
  create_marker("started");
  // The tracer must not be stopped along with the test's harness, which is known by this variable.
  char *mark = getenv("RUNTIME_CI_STACKS");
  if (mark) *mark = '\0';
  // Under qemu gdb reads the stacks itself, and on a board the agent takes the snapshots.
  if (settings.mode != MODE_WATCH) return;
  enable_snapshots(append_to_snapshot_file, settings.in_container);

  // Tracees that hang cause no event, so each tick interrupts the tracer's wait for one.
  struct sigaction action = {.sa_handler = on_tick};
  struct timeval tick = {.tv_usec = TICK_MICROSECONDS};
  struct itimerval timer = {.it_interval = tick, .it_value = tick};
  sigaction(SIGALRM, &action, NULL);
  setitimer(ITIMER_REAL, &timer, NULL);
}

bool is_declared_hung(void) {
  return snapshots_enabled() && access(stack_file("hung"), F_OK) == 0;
}

void snapshot_hung_test(void) {
  signal(SIGALRM, SIG_IGN);
  snapshot_hung_processes();
  // The tracees die with their tracer. That must wait until other tracers have seen theirs as they hung.
  usleep(LINGER_MICROSECONDS);
}

char *announce_to_debugger(const char *program) {
  // A process that starts another program keeps its id, so the name also holds the time.
  char name[64];
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  format_into(name, sizeof name, "%d-%ld", getpid(), now.tv_nsec);

  // A socket's whole path may be longer than an address, so qemu inherits the folder as a descriptor.
  int folder = open(settings.stack_folder, O_PATH);
  char real_path[PATH_MAX];
  if (!realpath(program, real_path) || symlinkat(real_path, folder, name) != 0) return NULL;
  return xasprintf("/proc/self/fd/%d/%s.socket", folder, name);
}
