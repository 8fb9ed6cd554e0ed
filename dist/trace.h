// The tracing loop. The launcher's tracer and the agent's supervisor each give it their own handlers.
#ifndef RUNTIME_CI_TRACE_H
#define RUNTIME_CI_TRACE_H

#include <stdbool.h>
#include <sys/types.h>

// Any handler may be null. A tracee is stopped while its handler runs, and goes on afterwards.
struct trace_handlers {
  // A seccomp filter has stopped a system call. `tag` is that of the filter's rule.
  void (*on_call)(pid_t thread, unsigned tag);
  // A new program has started. If another thread than the first asked for it, `caller` is the id that it had.
  void (*on_exec)(pid_t pid, pid_t caller);
  // A signal is about to be delivered.
  void (*on_signal)(pid_t thread, int signal);
  // A tracee or a child has ended, with this status of waitpid's.
  void (*on_end)(pid_t pid, int status);
  // The loop asks this after each wait, also after one that a signal cut short, and returns if it is true.
  bool (*should_stop)(void);
};

// Traces `pid` and all that it starts from now on. `more_options` are further PTRACE_O_ flags.
bool trace_attach(pid_t pid, long more_options);

// Handles the events of all tracees and children until none is left. With WNOHANG in `wait_flags`, it also
// returns when no event is pending. Returns whether any tracee or child is left.
bool trace_events(const struct trace_handlers *handlers, int wait_flags);

#endif
