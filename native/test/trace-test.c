// Runs the tracing loop on real children, under a filter that the kernel has accepted.
#define _GNU_SOURCE
#include "../trace/trace.h"

#include <signal.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../common/text.h"
#include "../launcher/filter.h"
#include "../launcher/tracee.h"
#include "../trace/snapshot.h"
#include "check.h"

static pid_t child;
static int child_status;
// What the handlers have seen, in order.
static char events[PATH_MAX];

static void note_event(const char *event) {
  size_t length = strlen(events);
  CHECK(format_into(events + length, sizeof events - length, "%s;", event));
}

// The filtered calls below pass a name as their first argument.
static void on_call(pid_t thread, unsigned tag) {
  struct system_call call;
  char name[PATH_MAX];
  char event[64];
  CHECK(read_call(thread, &call) && read_string(thread, call_argument(&call, 0), name));
  format_into(event, sizeof event, "%u %s", tag, name);
  note_event(event);
}

static void on_exec(pid_t pid, pid_t caller) {
  CHECK(pid == caller);
  note_event("exec");
}

static void on_signal(pid_t thread, int signal) {
  struct fault_location fault;
  if (signal == SIGCHLD) return;
  note_event(locate_fault(thread, &fault) ? strchr(fault.place, ' ') + 1 : "sent");
  snapshot_if_fatal(thread, signal);
}

static void on_end(pid_t pid, int status) {
  if (pid == child) child_status = status;
}

static void trace_child(void (*run)(void)) {
  static const struct trace_handlers HANDLERS = {
      .on_call = on_call,
      .on_exec = on_exec,
      .on_signal = on_signal,
      .on_end = on_end,
  };
  int gate[2];
  char byte;
  events[0] = '\0';
  CHECK(pipe(gate) == 0);
  child = fork();
  if (child == 0) {
    CHECK(read(gate[0], &byte, 1) == 1);
    run();
    _exit(0);
  }
  CHECK(trace_attach(child, PTRACE_O_TRACESECCOMP | PTRACE_O_EXITKILL));
  CHECK(write(gate[1], "", 1) == 1);
  CHECK(!trace_events(&HANDLERS, 0));
}

// These calls ignore their arguments, so they can be given any.
static void make_filtered_calls(void) {
  const struct rule rules[] = {
      {.call = SYS_getuid, .tag = 1},
      {.call = SYS_getgid, .tag = NO_STOP},
      {.call = SYS_geteuid, .tag = 2, .conditions = {{ARGUMENT_EQUALS, 1, 7}}},
      {.call = SYS_getegid, .tag = 3, .conditions = {{ARGUMENT_HAS_BIT, 1, 4}, {ARGUMENT_LACKS_BIT, 2, 8}}},
      {.call = SYS_geteuid, .tag = 4, .conditions = {{ARGUMENT_EQUALS, 1, 9}}},
  };
  CHECK(install_filter(rules, ARRAY_LENGTH(rules), 5));
  syscall(SYS_getuid, "always", 0L, 0L);
  syscall(SYS_getgid, "switched off", 0L, 0L);
  syscall(SYS_getppid, "unlisted", 0L, 0L);
  syscall(SYS_geteuid, "equal", 7L, 0L);
  syscall(SYS_geteuid, "unequal", 6L, 0L);
  syscall(SYS_getegid, "both", 5L, 7L);
  syscall(SYS_getegid, "only the first", 5L, 9L);
  syscall(SYS_getegid, "only the second", 3L, 7L);
  syscall(SYS_geteuid, "later rule", 9L, 0L);
}

static void test_filter_stops_what_its_table_says(void) {
  trace_child(make_filtered_calls);
  CHECK(equals(events, "1 always;2 equal;3 both;4 later rule;"));
  CHECK(child_status == 0);
}

static void start_grandchild(void) {
  if (fork() == 0) execl("/bin/sh", "sh", "-c", "kill -TERM $$", NULL);
  int status;
  wait(&status);
  _exit(WTERMSIG(status));
}

static void test_descendants_are_traced_and_get_their_signals(void) {
  trace_child(start_grandchild);
  CHECK(equals(events, "exec;sent;"));
  CHECK(WEXITSTATUS(child_status) == SIGTERM);
}

static void stop_grandchild(void) {
  pid_t grandchild = fork();
  if (grandchild == 0) {
    raise(SIGSTOP);
    _exit(7);
  }
  int status;
  CHECK(waitpid(grandchild, &status, WUNTRACED) == grandchild && WIFSTOPPED(status));
  kill(grandchild, SIGCONT);
  CHECK(waitpid(grandchild, &status, 0) == grandchild);
  _exit(WEXITSTATUS(status));
}

static void test_job_control_works(void) {
  trace_child(stop_grandchild);
  CHECK(WEXITSTATUS(child_status) == 7);
}

static FILE *snapshot;

static void write_to_snapshot(const void *bytes, size_t size) {
  CHECK(fwrite(bytes, 1, size, snapshot) == size);
}

static void crash(void) {
  __builtin_trap();
}

static void test_crash_is_located_and_copied(void) {
  snapshot = tmpfile();
  enable_snapshots(write_to_snapshot, false);
  trace_child(crash);
  CHECK(equals(events, "program;"));
  CHECK(WIFSIGNALED(child_status));

  char kind[16];
  size_t size;
  events[0] = '\0';
  rewind(snapshot);
  while (fscanf(snapshot, "%15s %*u %zu", kind, &size) == 2) {
    CHECK(size > 0 && fseek(snapshot, size + 1, SEEK_CUR) == 0);
    // Only some ARM64 CPUs have the masks.
    if (!equals(kind, "masks")) note_event(kind);
  }
  CHECK(equals(events, "fork;auxv;maps;memory;thread;memory;"));
}

int main(void) {
  test_filter_stops_what_its_table_says();
  test_descendants_are_traced_and_get_their_signals();
  test_job_control_works();
  test_crash_is_located_and_copied();
  return 0;
}
