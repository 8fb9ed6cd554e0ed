#define _GNU_SOURCE
#include "intercept.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "../common/alloc.h"
#include "../common/files.h"
#include "../common/text.h"
#include "../routing/settings.h"
#include "../trace/snapshot.h"
#include "filter.h"
#include "launch.h"
#include "stacks.h"
#include "tracee.h"

// Why the filter has stopped a call.
enum stop { STOP_EXEC = NO_STOP + 1, STOP_EXEC_AT, STOP_PLAIN_OPEN, STOP_MAP_CODE, STOP_FOREIGN_CALL };

// A launcher passes this to execve in the place of an environment, to ask the tracer for its launch.
enum { LAUNCH_QUERY = 0x7c1 };

// How many copies of /proc/self/status the tracer keeps open for tracees that are about to open them.
enum { MAX_STATUS_COPIES = 64 };

bool intercept_calls(void) {
  // A host that could run the target's code itself is also watched for code that reaches its CPU.
  bool guards = settings.mode != MODE_WATCH && settings.host_runs_target && is_test();
  const struct rule rules[] = {
      {.call = SYS_execve, .tag = STOP_EXEC},
      {.call = SYS_execveat, .tag = STOP_EXEC_AT},
      {
          .call = SYS_openat,
          .tag = is_test() ? STOP_PLAIN_OPEN : NO_STOP,
          .conditions = {{ARGUMENT_EQUALS, 2, O_RDONLY}},
      },
      {
          .call = SYS_mmap,
          .tag = guards && settings.same_arch ? STOP_MAP_CODE : NO_STOP,
          .conditions = {{ARGUMENT_HAS_BIT, 2, PROT_EXEC}, {ARGUMENT_LACKS_BIT, 3, MAP_ANONYMOUS}},
      },
  };
  return install_filter(rules, ARRAY_LENGTH(rules), guards ? STOP_FOREIGN_CALL : NO_STOP);
}

bool fetch_launch_from_tracer(void) {
  // The call itself always fails, since it names no file.
  syscall(SYS_execve, "", &launch, (long)LAUNCH_QUERY);
  return *launch.program != '\0';
}

// A start that was pointed at the launcher, which has not yet asked for the program that was meant.
struct redirection {
  pid_t pid;
  char *program;
  struct redirection *next;
};

static struct redirection *redirections;

// Returns the program that `pid` meant to start, or null. The caller frees it.
static char *take_redirection(pid_t pid) {
  struct redirection **link = &redirections;
  while (*link && (*link)->pid != pid) link = &(*link)->next;
  struct redirection *found = *link;
  if (!found) return NULL;
  char *program = found->program;
  *link = found->next;
  free(found);
  return program;
}

static void add_redirection(pid_t pid, const char *program) {
  free(take_redirection(pid));
  struct redirection *added = xcalloc(1, sizeof *added);
  added->pid = pid;
  added->program = xstrdup(program);
  added->next = redirections;
  redirections = added;
}

// Logs that a test has run the project's code on the host's CPU, and ends the tracer. The test dies with the
// tracer, so that no tool caches a pass.
__attribute__((noreturn)) static void report_escape(pid_t pid, const char *file, const char *how) {
  log_event("escaped", pid, file, how);
  _exit(0);
}

static const char *read_descriptor_path(pid_t pid, int descriptor, char path[PATH_MAX]) {
  char name[32];
  format_into(name, sizeof name, "fd/%d", descriptor);
  return read_proc_link(pid, name, path);
}

// Finds the file that `pid` means by `name` in the folder with that descriptor, as a path that the tracer can
// open.
static void resolve_tracee_path(pid_t pid, int folder, const char *name, char path[2 * PATH_MAX]) {
  const char *descriptor = skip_prefix("/dev/fd/", name);
  if (!descriptor) descriptor = skip_prefix("/proc/self/fd/", name);
  char base[PATH_MAX];
  if (descriptor) {
    read_descriptor_path(pid, atoi(descriptor), path);
  } else if (equals(name, "")) {
    read_descriptor_path(pid, folder, path);
  } else if (equals(name, "/proc/self/exe")) {
    read_proc_link(pid, "exe", path);
  } else if (*name == '/') {
    strcpy(path, name);
  } else if (folder == AT_FDCWD) {
    format_into(path, 2 * PATH_MAX, "%s/%s", read_proc_link(pid, "cwd", base), name);
  } else {
    format_into(path, 2 * PATH_MAX, "%s/%s", read_descriptor_path(pid, folder, base), name);
  }
}

// `environment` is the address of the variables that the tracee gives to execve.
static enum purpose classify_tracee_start(pid_t pid, word environment) {
  enum purpose purpose = classify_start(NULL, NULL);
  while (settings.same_arch && purpose == FOR_TEST) {
    word address;
    char entry[PATH_MAX];
    if (!read_memory(pid, environment, &address, sizeof address) || address == 0) break;
    if (!read_string(pid, address, entry)) break;
    purpose = classify_start(skip_prefix("LD_PRELOAD=", entry), skip_prefix("LD_LIBRARY_PATH=", entry));
    environment += sizeof address;
  }
  return purpose;
}

static void answer_launch_query(pid_t pid, word address) {
  char *program = take_redirection(pid);
  if (!program) return;
  format_into(launch.program, sizeof launch.program, "%s", program);
  free(program);
  if (!write_memory(pid, address, &launch, sizeof launch)) kill(pid, SIGKILL);
}

// The call's path, arguments and environment are its three arguments from `path_index` on.
static void on_exec_call(struct system_call *call, int folder, int path_index) {
  pid_t pid = call->thread;
  word environment = call_argument(call, path_index + 2);
  char caller[PATH_MAX];
  // A launcher has decided for itself where its program runs.
  if (equals(read_proc_link(pid, "exe", caller), settings.launcher)) {
    if (environment == LAUNCH_QUERY) answer_launch_query(pid, call_argument(call, path_index + 1));
    return;
  }

  char name[PATH_MAX];
  char file[2 * PATH_MAX];
  if (!read_string(pid, call_argument(call, path_index), name)) return;
  resolve_tracee_path(pid, folder, name, file);
  if (!is_emulator(file) && !must_run_on_target(file, classify_tracee_start(pid, environment))) return;
  if (replace_string_argument(call, path_index, settings.launcher)) {
    add_redirection(pid, file);
  } else if (errno != ESRCH) {
    report_escape(pid, file, "was about to start");
  }
}

static void on_map_code(struct system_call *call) {
  char program[PATH_MAX];
  char file[PATH_MAX];
  read_proc_link(call->thread, "exe", program);
  read_descriptor_path(call->thread, call_argument(call, 4), file);
  if (is_emulator(program) || (!is_in_project(file) && !is_newer_than_leg(file))) return;
  report_escape(call->thread, file, xasprintf("was loaded by %s", program));
}

// Returns a descriptor of the tracer's for a copy of the process's status that names no tracer, or -1.
static int copy_status_without_tracer(pid_t pid) {
  static int copies[MAX_STATUS_COPIES];
  static unsigned copy_count;
  int *copy = &copies[copy_count % MAX_STATUS_COPIES];
  if (copy_count >= MAX_STATUS_COPIES) close(*copy);
  copy_count++;
  *copy = memfd_create("status", 0);

  size_t size;
  char *status = read_part(proc_path(pid, "status"), 0, 16384, &size);
  const char *line = strstr(status, "\nTracerPid:");
  const char *rest = line ? strchr(line + 1, '\n') : NULL;
  bool is_written = rest && dprintf(*copy, "%.*s\nTracerPid:\t0%s", (int)(line - status), status, rest) > 0;
  free(status);
  return is_written ? *copy : -1;
}

// doctest raises SIGTRAP at each failed check if its status names a tracer, so it is given a copy that names
// none.
static void on_plain_open(struct system_call *call) {
  char path[PATH_MAX];
  if (!read_string(call->thread, call_argument(call, 1), path) || !equals(path, "/proc/self/status")) return;
  int copy = copy_status_without_tracer(read_status_pid(call->thread, "Tgid"));
  if (copy < 0) return;
  format_into(path, sizeof path, "/proc/%d/fd/%d", getpid(), copy);
  replace_string_argument(call, 1, path);
}

static void on_filtered_call(pid_t thread, unsigned tag) {
  if (tag == STOP_FOREIGN_CALL) {
    char program[PATH_MAX];
    report_escape(thread, read_proc_link(thread, "exe", program), "ran as a 32-bit program");
  }
  struct system_call call;
  if (!read_call(thread, &call)) return;
  switch (tag) {
    case STOP_EXEC:
      on_exec_call(&call, AT_FDCWD, 0);
      break;
    case STOP_EXEC_AT:
      on_exec_call(&call, call_argument(&call, 0), 1);
      break;
    case STOP_PLAIN_OPEN:
      on_plain_open(&call);
      break;
    case STOP_MAP_CODE:
      on_map_code(&call);
      break;
  }
}

// Checks the program that the kernel has really started, whatever the call had named.
static void on_program_started(pid_t pid, pid_t caller) {
  char program[PATH_MAX];
  bool is_launcher = equals(read_proc_link(pid, "exe", program), settings.launcher);
  char *intended = take_redirection(caller);
  bool was_redirected = is_launcher && intended;
  if (was_redirected) add_redirection(pid, intended);
  free(intended);
  if (was_redirected) return;

  if (snapshots_enabled() && !is_launcher && is_in_project(program)) note_project_start();
  if (settings.mode == MODE_WATCH || !settings.same_arch || !is_test() || !*program) return;
  // A file that lives only in memory, or was deleted, has no path to judge it by.
  if (!is_program(program) || must_run_on_target(program, FOR_TEST))
    report_escape(pid, program, "was started");
}

static void log_illegal_instruction(pid_t thread) {
  if (settings.mode == MODE_WATCH) {
    struct fault_location fault;
    if (locate_fault(thread, &fault)) log_event("illegal", thread, fault.file, fault.place);
    return;
  }
  // qemu and the relay send themselves the SIGILL that has ended their program, and any thread may get it.
  siginfo_t details;
  if (ptrace(PTRACE_GETSIGINFO, thread, NULL, &details) == 0) log_event("illegal", details.si_pid, "", "");
}

static void on_tracee_signal(pid_t thread, int signal) {
  if (signal == SIGILL) log_illegal_instruction(thread);
  snapshot_if_fatal(thread, signal);
}

const struct trace_handlers INTERCEPT_HANDLERS = {
    .on_call = on_filtered_call,
    .on_exec = on_program_started,
    .on_signal = on_tracee_signal,
    .should_stop = is_declared_hung,
};
