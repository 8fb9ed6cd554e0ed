// In the second run of a failed test, the supervisor traces it to see where it crashes or hangs.
#include "snapshot.h"

enum { WATCH_FOR_STACKS = 2 };
static int snapshot_link;

static void send_snapshot(const void *bytes, size_t size) {
  for (size_t done = 0; done < size; done += CHUNK_BYTES)
    send_frame(snapshot_link, SNAPSHOT, 0, (const char *)bytes + done, size - done < CHUNK_BYTES ? size - done : CHUNK_BYTES);
}

static void send_snapshots_to(int link) {
  snapshot_link = link;
  snapshots.write = send_snapshot;
  snapshots.copies_libraries = 1;
}

static void report_illegal_instruction(int link, pid_t pid) {
  siginfo_t signal;
  char file[PATH_MAX], place[64];
  if (!ptrace(PTRACE_GETSIGINFO, pid, 0, &signal) && locate_fault(pid, &signal, file, place))
    send_text(link, ILLEGAL, 0, "%s%c%s%c", file, 0, place, 0);
}

// Tracing causes a trap at the start and at each event, and a stop in each new process. None is the program's to see.
// @limit Stacks: On a board, doctest stops its second run at the first failed check, and a later crash has no stack.
static void resume(int link, pid_t pid, int status) {
  static int has_started;
  int signal = !has_started || status >> 16 || WSTOPSIG(status) == SIGSTOP ? 0 : WSTOPSIG(status);
  long options = PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK | PTRACE_O_TRACECLONE | PTRACE_O_TRACEEXEC;
  if (!has_started) has_started = !ptrace(PTRACE_SETOPTIONS, pid, 0, options);
  if (signal == SIGILL) report_illegal_instruction(link, pid);
  if (snapshots.write) snapshot_if_fatal(pid, signal);
  ptrace(PTRACE_CONT, pid, 0, (long)signal);
}
