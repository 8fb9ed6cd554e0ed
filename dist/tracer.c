#define _GNU_SOURCE
#include "tracer.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../routing/settings.h"
#include "intercept.h"
#include "launch.h"
#include "stacks.h"

// The number of close_range on every architecture, which older headers do not name.
enum { CLOSE_RANGE_CALL = 436 };

static void close_all_descriptors(void) {
  if (syscall(CLOSE_RANGE_CALL, 0, ~0U, 0) == 0) return;
  for (int descriptor = 0; descriptor < 1024; descriptor++) close(descriptor);
}

// Between two CPU models, the leg ends what tests have left running. It creates a file in the stop folder, at
// which SIGIO ends each tracer and so its tracees, and it waits until no tracer holds the lock.
static void end_on_request(void) {
  // The tracer has inherited whatever the test had made of the signal.
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  signal(SIGIO, SIG_DFL);
  fcntl(open(settings.stop_folder, O_RDONLY), F_NOTIFY, DN_CREATE);
  flock(open(settings.tracer_lock, O_RDONLY), LOCK_SH);
}

// The tracer's side of the handshake: it gives its id, waits for permission, attaches, and confirms that.
static bool attach_to_program(pid_t program, int from_program, int to_program) {
  pid_t self = getpid();
  char permission;
  if (write(to_program, &self, sizeof self) != sizeof self) return false;
  if (read(from_program, &permission, 1) != 1) return false;
  if (!trace_attach(program, PTRACE_O_TRACESECCOMP | PTRACE_O_EXITKILL)) return false;
  return write(to_program, "", 1) == 1;
}

// The program's side of the handshake.
static bool wait_until_attached(int from_tracer, int to_tracer) {
  pid_t tracer;
  char confirmation;
  if (read(from_tracer, &tracer, sizeof tracer) != sizeof tracer) return false;
  // Ubuntu lets a process trace only its descendants, and those that name it.
  prctl(PR_SET_PTRACER, tracer, 0, 0, 0);
  return write(to_tracer, "", 1) == 1 && read(from_tracer, &confirmation, 1) == 1;
}

static void run_tracer(pid_t program, int from_program, int to_program) {
  if (setsid() < 0 || chdir("/") != 0 || !attach_to_program(program, from_program, to_program)) return;
  // Whoever reads the program's output waits until no process holds it.
  close_all_descriptors();
  if (is_test()) end_on_request();
  prepare_snapshots();
  bool is_hung = trace_events(&INTERCEPT_HANDLERS, 0);
  if (is_hung) snapshot_hung_test();
}

static bool is_known_untraced(void) {
  char status[2048] = "";
  int descriptor = open("/proc/self/status", O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return false;
  ssize_t size = read(descriptor, status, sizeof status - 1);
  close(descriptor);
  return size > 0 && strstr(status, "TracerPid:\t0\n");
}

bool start_tracer(void) {
  int to_tracer[2];
  int from_tracer[2];
  if (!is_known_untraced() || pipe2(to_tracer, O_CLOEXEC) != 0 || pipe2(from_tracer, O_CLOEXEC) != 0)
    return false;

  // The tracer is forked twice, so that the program never finds it among its children.
  pid_t program = getpid();
  pid_t intermediate = fork();
  if (intermediate < 0) return false;
  if (intermediate == 0) {
    close(to_tracer[1]);
    if (fork() == 0) run_tracer(program, to_tracer[0], from_tracer[1]);
    _exit(0);
  }
  close(from_tracer[1]);
  waitpid(intermediate, NULL, 0);
  return wait_until_attached(from_tracer[0], to_tracer[1]) && intercept_calls();
}
