// Starts a program on the leg's CPU model, under a tracer that does the same for all that it starts.
//
//   launcher <program> <argv0> <args…>
//
// When the tracer has sent a start here, the arguments are the program's own, and the tracer names the program.
#include "programs.h"
#include "launch-log.h"
#include "stacks.h"
#include "tracer.h"
#include "relay.h"

#define FROM_VARIABLE(field, name) snprintf(launch.field, sizeof launch.field, "%s", getenv(name) ?: "")

// From here on the tracer does the library's job, and the target's loader would complain about it.
static void drop_preloaded_library(void) {
  char *list = strdup(getenv("LD_PRELOAD") ?: ""), *ours = strstr(list, PRELOAD);
  if (!ours) return;
  const char *rest = ours + strlen(PRELOAD);
  if (*rest) rest++;
  else if (ours > list) ours--;
  memmove(ours, rest, strlen(rest) + 1);
  if (*list) setenv("LD_PRELOAD", list, 1);
  else unsetenv("LD_PRELOAD");
}

// Takes a loader's variable from qemu, which would load the project's libraries itself, and gives it to the program.
static char **hand_on(char **options, const char *name, const char *added) {
  const char *value = getenv(name) ?: "";
  // qemu splits this option at commas.
  if (!(*value || *added) || strchr(value, ',')) return options;
  *options++ = "-E";
  if (asprintf(options++, "%s=%s%s%s", name, value, *value && *added ? ":" : "", added) < 0) _exit(CANNOT_START);
  unsetenv(name);
  return options;
}

// `rest` is qemu's options, then `program` and its arguments.
static void start_emulator(const char *emulator, char **rest, const char *program) {
  char *arguments[length_of(rest) + 8], **next = arguments, real[PATH_MAX];
  if (program && wants_stacks()) note_project_start();
  if (program && is_for_board()) relay(rest, program);
  *next++ = (char *)emulator;
  if (program && wants_stacks()) next = await_debugger(next, program);
  next = hand_on(next, "LD_PRELOAD", "");
  if (*TARGET_LIBRARIES || leads_to_project(getenv("LD_LIBRARY_PATH")))
    next = hand_on(next, "LD_LIBRARY_PATH", TARGET_LIBRARIES);
  memcpy(next, rest, (length_of(rest) + 1) * sizeof *rest);
  // The report names the leg's model, so that wins over one that the project asks for.
  for (; *launch.cpu && *next && *next != program; next++)
    if ((!strcmp(next[-1], "-cpu") || !strcmp(next[-1], "--cpu")) && strcmp(*next, launch.cpu)) {
      log_event("overruled", getpid(), emulator, *next);
      *next = launch.cpu;
    }
  if (*launch.cpu) setenv("QEMU_CPU", launch.cpu, 1);
  if (*launch.sysroot) setenv("QEMU_LD_PREFIX", launch.sysroot, 0);
  if (access(TRACES, F_OK) == 0) {
    setenv("QEMU_LOG", "page,strace", 1);
    setenv("QEMU_LOG_FILENAME", TRACES "/%d", 1);
  }
  if (program) log_event("emulated", getpid(), realpath(program, real) ?: program, getcwd(NULL, 0) ?: "");
  execv(emulator, arguments);
}

static void start_emulated(char *file, char **argv) {
  char head[HEAD_BYTES], *option, *rest[length_of(argv) + 7], **next = rest;
  read_head(file, head);
  char *interpreter = interpreter_in(head, &option), *program = interpreter ?: file;
  *next++ = "-0";
  // A copy, since start_emulator knows the program among the arguments by its address.
  *next++ = strdup(interpreter ?: *argv ?: "");
  *next++ = "--";
  *next++ = program;
  if (interpreter && option) *next++ = option;
  if (interpreter) *next++ = file;
  memcpy(next, argv + !!*argv, (length_of(argv) + !*argv) * sizeof *argv);
  start_emulator(EMULATOR, rest, program);
}

int main(int count, char **argv) {
  syscall(SYS_execve, "", &launch, QUESTION);
  if (!*launch.program) {
    if (count < 3) return CANNOT_START;
    snprintf(launch.program, sizeof launch.program, "%s", argv[1]);
    argv += 2;
    FROM_VARIABLE(cpu, "RUNTIME_CI_CPU");
    FROM_VARIABLE(sysroot, "QEMU_LD_PREFIX");
    FROM_VARIABLE(test, "RUNTIME_CI_TEST");
    drop_preloaded_library();
    log_event(start_tracer() ? "traced" : "untraced", getpid(), launch.program, "");
  } else if (*launch.test && *(getenv("RUNTIME_CI_TEST") ?: "")) {
    // One tracer may follow a whole harness, which then tags each test.
    FROM_VARIABLE(test, "RUNTIME_CI_TEST");
  }
  if (is_emulator(launch.program) && *argv) {
    char **program = argv + 1;
    while (*program && !is_for_target(*program)) program++;
    start_emulator(launch.program, argv + 1, *program);
  } else if (needs_emulator(launch.program, purpose_with(getenv("LD_PRELOAD"), getenv("LD_LIBRARY_PATH")))) {
    start_emulated(launch.program, argv);
  } else {
    execv(launch.program, argv);
  }
  perror(launch.program);
  return CANNOT_START;
}
