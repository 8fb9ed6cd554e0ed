#define _GNU_SOURCE
#include "trace.h"

#include <errno.h>
#include <signal.h>
#include <stddef.h>
#include <sys/ptrace.h>
#include <sys/wait.h>

// The kernel's PTRACE_EVENT_STOP, which older C libraries do not name.
enum { EVENT_STOP = 128 };

bool trace_attach(pid_t pid, long more_options) {
  long options = PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK | PTRACE_O_TRACECLONE | PTRACE_O_TRACEEXEC;
  return ptrace(PTRACE_SEIZE, pid, NULL, options | more_options) == 0;
}

static void handle_stop(const struct trace_handlers *handlers, pid_t pid, int status) {
  int event = status >> 16;
  int signal = WSTOPSIG(status);
  if (event == 0) {
    if (handlers->on_signal) handlers->on_signal(pid, signal);
    ptrace(PTRACE_CONT, pid, NULL, (long)signal);
    return;
  }
  // Job control has stopped the process, and it must stay stopped until it gets SIGCONT.
  if (event == EVENT_STOP && signal != SIGTRAP) {
    ptrace(PTRACE_LISTEN, pid, NULL, NULL);
    return;
  }
  unsigned long message;
  if (ptrace(PTRACE_GETEVENTMSG, pid, NULL, &message) == 0) {
    if (event == PTRACE_EVENT_SECCOMP && handlers->on_call) handlers->on_call(pid, message);
    if (event == PTRACE_EVENT_EXEC && handlers->on_exec) handlers->on_exec(pid, message);
  }
  ptrace(PTRACE_CONT, pid, NULL, NULL);
}

bool trace_events(const struct trace_handlers *handlers, int wait_flags) {
  for (;;) {
    int status;
    pid_t pid = waitpid(-1, &status, __WALL | wait_flags);
    if (pid < 0 && errno != EINTR) return false;
    if (pid == 0 || (handlers->should_stop && handlers->should_stop())) return true;
    if (pid < 0) continue;
    if (WIFSTOPPED(status)) {
      handle_stop(handlers, pid, status);
    } else if (handlers->on_end) {
      handlers->on_end(pid, status);
    }
  }
}
