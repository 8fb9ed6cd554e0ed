// Follows a launched program and all that it starts. qemu hands an execve to the kernel as it is, so a seccomp
// filter stops each one, and the tracer points it at the launcher. The tracer is nobody's child or parent, so the
// program keeps its process id, its signals and its exit status.
#include <elf.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stddef.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/user.h>
#include <sys/wait.h>

#ifdef __x86_64__
#define ARCH AUDIT_ARCH_X86_64
#define ARGUMENTS(registers) {&registers.rdi, &registers.rsi, &registers.rdx, &registers.r10, &registers.r8}
#define STACK(registers) registers.rsp
#else
#define ARCH AUDIT_ARCH_AARCH64
#define ARGUMENTS(registers) {registers.regs, registers.regs + 1, registers.regs + 2, registers.regs + 3, registers.regs + 4}
#define STACK(registers) registers.sp
#endif

enum call { EXEC, EXEC_AT, MAP_CODE, NARROW_CALL, PLAIN_OPEN };
enum { RED_ZONE = 128, CLOSE_RANGE = 436, SPEC_ALLOW = 4 };
typedef unsigned long long word;

// The programs whose starts were redirected, until each launcher has asked for its own.
static struct redirected { pid_t pid; char *program; struct redirected *next; } *redirected;

static char *take_redirected(pid_t pid) {
  struct redirected **link = &redirected, *found;
  while (*link && (*link)->pid != pid) link = &(*link)->next;
  if (!(found = *link)) return NULL;
  char *program = found->program;
  *link = found->next;
  free(found);
  return program;
}

static void put_redirected(pid_t pid, char *program) {
  free(take_redirected(pid));
  struct redirected *added = malloc(sizeof *added);
  *added = (struct redirected){pid, program, redirected};
  redirected = added;
}

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define RETURN(value) BPF_STMT(BPF_RET | BPF_K, value)
#define IF(test, value, skipped) BPF_JUMP(BPF_JMP | test | BPF_K, value, 0, skipped)
#define UNLESS(test, value, skipped) BPF_JUMP(BPF_JMP | test | BPF_K, value, skipped, 0)

static int install_filter(void) {
  int guards = HOST_RUNS_TARGET && *EMULATOR && *launch.test;
  struct sock_filter filter[] = {
    LOAD(arch), UNLESS(BPF_JEQ, ARCH, 1), RETURN(guards ? SECCOMP_RET_TRACE | NARROW_CALL : SECCOMP_RET_ALLOW),
    LOAD(nr), IF(BPF_JEQ, SYS_execve, 1), RETURN(SECCOMP_RET_TRACE | EXEC),
    IF(BPF_JEQ, SYS_execveat, 1), RETURN(SECCOMP_RET_TRACE | EXEC_AT),
    IF(BPF_JEQ, SYS_openat, 4), LOAD(args[2]), IF(BPF_JEQ, O_RDONLY, 1),
    RETURN(*launch.test ? SECCOMP_RET_TRACE | PLAIN_OPEN : SECCOMP_RET_ALLOW), RETURN(SECCOMP_RET_ALLOW),
    IF(BPF_JEQ, SYS_mmap, 5), LOAD(args[2]), IF(BPF_JSET, PROT_EXEC, 3), LOAD(args[3]), UNLESS(BPF_JSET, MAP_ANONYMOUS, 1),
    RETURN(guards && SAME_ARCH ? SECCOMP_RET_TRACE | MAP_CODE : SECCOMP_RET_ALLOW), RETURN(SECCOMP_RET_ALLOW),
  };
  struct sock_fprog program = {sizeof filter / sizeof *filter, filter};
  // Without the flag, older kernels slow a filtered process down. Those before 4.17 refuse it.
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || (syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SPEC_ALLOW, &program) &&
                                                    syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, &program));
}

#define COPY(call, pid, address, local, size) \
  (call(pid, &(struct iovec){(void *)(local), size}, 1, &(struct iovec){(void *)(address), size}, 1, 0) == (ssize_t)(size))

// Reads in pieces that stay within a page, as the next may not be mapped. A longer string is cut.
static int read_string(pid_t pid, word address, char into[PATH_MAX]) {
  size_t done = 0;
  for (size_t size; done < PATH_MAX - 256 && !memchr(into, 0, done); done += size) {
    size = 256 - (address + done) % 256;
    if (!COPY(process_vm_readv, pid, address + done, into + done, size)) return 0;
  }
  into[done] = 0;
  return 1;
}

static enum purpose purpose_of(pid_t pid, word envp) {
  char entry[PATH_MAX];
  enum purpose purpose = purpose_with(NULL, NULL);
  for (word address; SAME_ARCH && purpose == FOR_TEST && COPY(process_vm_readv, pid, envp, &address, sizeof address) &&
                     address && read_string(pid, address, entry); envp += sizeof address)
    purpose = purpose_with(after("LD_PRELOAD=", entry), after("LD_LIBRARY_PATH=", entry));
  return purpose;
}

// The target of a link in /proc, such as `exe`, or of the descriptor's if `name` is null. Empty if it has none.
static const char *proc_link(pid_t pid, const char *name, int descriptor, char into[PATH_MAX]) {
  char link[64];
  if (name) sprintf(link, "/proc/%d/%s", pid, name);
  else sprintf(link, "/proc/%d/fd/%d", pid, descriptor);
  ssize_t length = readlink(link, into, PATH_MAX - 1);
  into[length > 0 ? length : 0] = 0;
  return into;
}

// The test has run the project's code on the host's CPU. It dies with the tracer, so that no tool caches a pass.
static void report_escape(pid_t pid, const char *file, const char *how) {
  log_event("escaped", pid, file, how);
  _exit(0);
}

// The file that `pid` means by `name`, as a path that the tracer can open.
static void locate(pid_t pid, int folder, const char *name, char into[2 * PATH_MAX]) {
  char base[PATH_MAX];
  const char *descriptor = after("/dev/fd/", name) ?: after("/proc/self/fd/", name);
  if (descriptor || !*name) proc_link(pid, NULL, descriptor ? atoi(descriptor) : folder, into);
  else if (!strcmp(name, "/proc/self/exe")) proc_link(pid, "exe", 0, into);
  else if (*name == '/') strcpy(into, name);
  else sprintf(into, "%s/%s", proc_link(pid, folder == AT_FDCWD ? "cwd" : NULL, folder, base), name);
}

// doctest raises SIGTRAP at each failed check if its status names a tracer, so it is given a copy that names none.
static void on_plain_open(pid_t pid) {
  static int copies[64], made;
  struct user_regs_struct registers;
  struct iovec whole = {&registers, sizeof registers};
  char name[PATH_MAX];
  size_t size;
  if (ptrace(PTRACE_GETREGSET, pid, NT_PRSTATUS, &whole)) return;
  word *arguments[] = ARGUMENTS(registers);
  if (!read_string(pid, *arguments[1], name) || strcmp(name, "/proc/self/status")) return;
  char *status = read_part(proc_file(pid_in_status(pid, "\nTgid:"), "status"), 0, 16384, &size);
  char *tracer = strstr(status, "\nTracerPid:"), *rest = tracer ? strchr(tracer + 1, '\n') : NULL;
  int *copy = copies + made % 64;
  if (made++ >= 64) close(*copy);
  *copy = memfd_create("status", 0);
  size = sprintf(name, "/proc/%d/fd/%d", getpid(), *copy) + 1;
  *arguments[1] = STACK(registers) - RED_ZONE - size;
  if (rest && dprintf(*copy, "%.*s\nTracerPid:\t0%s", (int)(tracer - status), status, rest) > 0 &&
      COPY(process_vm_writev, pid, *arguments[1], name, size))
    ptrace(PTRACE_SETREGSET, pid, NT_PRSTATUS, &whole);
  free(status);
}

static void on_call(pid_t pid, enum call call) {
  if (call == PLAIN_OPEN) return on_plain_open(pid);
  struct user_regs_struct registers;
  struct iovec whole = {&registers, sizeof registers};
  char program[PATH_MAX], name[PATH_MAX], file[2 * PATH_MAX];
  proc_link(pid, "exe", 0, program);
  if (call == NARROW_CALL) report_escape(pid, program, "ran as a 32-bit program");
  if (ptrace(PTRACE_GETREGSET, pid, NT_PRSTATUS, &whole)) return;
  word *all[] = ARGUMENTS(registers), **arguments = all + (call == EXEC_AT);
  if (call == MAP_CODE) {
    proc_link(pid, NULL, *arguments[4], file);
    if (is_emulator(program) || !(is_in_project(file) || is_newer_than_leg(file))) return;
    snprintf(name, sizeof name, "was loaded by %s", program);
    report_escape(pid, file, name);
  }
  if (!strcmp(program, LAUNCHER)) {
    char *asked = *arguments[2] == QUESTION ? take_redirected(pid) : NULL;
    if (!asked) return;
    snprintf(launch.program, sizeof launch.program, "%s", asked);
    free(asked);
    if (!COPY(process_vm_writev, pid, *arguments[1], &launch, sizeof launch)) kill(pid, SIGKILL);
    return;
  }
  if (!read_string(pid, *arguments[0], name)) return;
  locate(pid, call == EXEC_AT ? (int)*all[0] : AT_FDCWD, name, file);
  if (!is_emulator(file) && !needs_emulator(file, purpose_of(pid, *arguments[2]))) return;
  *arguments[0] = STACK(registers) - RED_ZONE - sizeof LAUNCHER;
  if (COPY(process_vm_writev, pid, *arguments[0], LAUNCHER, sizeof LAUNCHER) && !ptrace(PTRACE_SETREGSET, pid, NT_PRSTATUS, &whole))
    put_redirected(pid, strdup(file));
  else if (errno != ESRCH)
    report_escape(pid, file, "was about to start");
}

// Whatever was asked for, this is what the kernel has started.
static void on_started(pid_t pid, pid_t thread) {
  char program[PATH_MAX], *moved = take_redirected(thread);
  proc_link(pid, "exe", 0, program);
  if (moved && !strcmp(program, LAUNCHER)) return put_redirected(pid, moved);
  free(moved);
  if (snapshots.write && is_in_project(program) && strcmp(program, LAUNCHER)) note_project_start();
  // A file that lives only in memory, or was deleted, has no path to judge it by.
  if (SAME_ARCH && *EMULATOR && *launch.test && *program && (!is_program(program) || needs_emulator(program, FOR_TEST)))
    report_escape(pid, program, "was started");
}

static void on_illegal_instruction(pid_t pid) {
  siginfo_t signal;
  char file[PATH_MAX], place[64];
  if (ptrace(PTRACE_GETSIGINFO, pid, 0, &signal)) return;
  // qemu sends itself a SIGILL that its program does not handle, and any of its threads may get it.
  if (*EMULATOR) return log_event("illegal", signal.si_pid, "", "");
  if (locate_fault(pid, &signal, file, place)) log_event("illegal", pid, file, place);
}

// Returns once every process has ended.
static void follow(void) {
  int status, takes_snapshots = prepare_snapshots();
  for (pid_t pid; (pid = waitpid(-1, &status, __WALL)) > 0 || errno == EINTR;) {
    if (takes_snapshots && is_declared_hung()) return finish_hung();
    if (pid < 0 || !WIFSTOPPED(status)) continue;
    int event = status >> 16, signal = WSTOPSIG(status);
    unsigned long message = 0;
    int has_message = event && !ptrace(PTRACE_GETEVENTMSG, pid, 0, &message);
    if (has_message && event == PTRACE_EVENT_SECCOMP) on_call(pid, message);
    if (has_message && event == PTRACE_EVENT_EXEC) on_started(pid, message);
    if (!event && signal == SIGILL) on_illegal_instruction(pid);
    if (!event && takes_snapshots) snapshot_if_fatal(pid, signal);
    int is_job_control = event == PTRACE_EVENT_STOP && signal != SIGTRAP;
    ptrace(is_job_control ? PTRACE_LISTEN : PTRACE_CONT, pid, 0, (long)(event ? 0 : signal));
  }
}

// turns.ts is the other side. SIGIO ends this process, whatever the test had made of that signal.
static void end_with_turn(void) {
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  signal(SIGIO, SIG_DFL);
  fcntl(open(TURN, O_RDONLY), F_NOTIFY, DN_CREATE);
  flock(open(TURN_LOCK, O_RDONLY), LOCK_SH);
}

static void become_tracer(pid_t program, int questions, int answers) {
  long options = PTRACE_O_TRACESECCOMP | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK | PTRACE_O_TRACECLONE |
                 PTRACE_O_TRACEEXEC | PTRACE_O_EXITKILL;
  pid_t self = getpid();
  char go;
  if (setsid() < 0 || chdir("/") || write(answers, &self, sizeof self) < 0 || read(questions, &go, 1) != 1 ||
      ptrace(PTRACE_SEIZE, program, 0, options) || write(answers, "", 1) != 1)
    _exit(0);
  // Whoever reads the program's output waits until nobody holds it.
  if (syscall(CLOSE_RANGE, 0, ~0U, 0))
    for (int descriptor = 0; descriptor < 1024; descriptor++) close(descriptor);
  if (*launch.test) end_with_turn();
  follow();
  _exit(0);
}

static int has_tracer(void) {
  char status[2048] = "";
  int descriptor = open("/proc/self/status", O_RDONLY | O_CLOEXEC);
  int has = read(descriptor, status, sizeof status - 1) < 0 || !strstr(status, "TracerPid:\t0\n");
  close(descriptor);
  return has;
}

// Returns whether this process is traced from now on.
// @limit Emulation: An emulated program cannot use a debugger, Valgrind or `sudo`, or start a program that exists only
// in memory. It always gets `QEMU_CPU` and `QEMU_LD_PREFIX`, and the leg's model wins over a `-cpu` of the project's.
static int start_tracer(void) {
  int questions[2], answers[2];
  pid_t program = getpid(), tracer, go_between;
  char seized;
  if (has_tracer() || pipe2(questions, O_CLOEXEC) || pipe2(answers, O_CLOEXEC) || (go_between = fork()) < 0) return 0;
  if (go_between == 0) {
    close(questions[1]);
    if (fork() == 0) become_tracer(program, questions[0], answers[1]);
    _exit(0);
  }
  close(answers[1]);
  waitpid(go_between, NULL, 0);
  if (read(answers[0], &tracer, sizeof tracer) != sizeof tracer) return 0;
  // Ubuntu lets a process trace only its descendants, and those that name it.
  prctl(PR_SET_PTRACER, tracer, 0, 0, 0);
  return write(questions[1], "", 1) == 1 && read(answers[0], &seized, 1) == 1 &&
         !install_filter();
}
