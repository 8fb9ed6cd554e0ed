// This library is preloaded into the host's programs during a build and its tests. When one of them starts a
// program of the target's, the launcher is started in its place. That is what binfmt_misc does, without root.
//
// A program may call exec between fork and exec, or after vfork, so only set_up allocates.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../common/alloc.h"
#include "../common/text.h"
#include "../routing/programs.h"
#include "../routing/settings.h"

// All other names are hidden, so that none takes the place of a function of the project's.
#define EXPORTED __attribute__((visibility("default")))

typedef int exec_function(const char *, char *const[], char *const[]);
typedef int spawn_function(pid_t *, const char *, const posix_spawn_file_actions_t *,
                           const posix_spawnattr_t *, char *const[], char *const[]);

// How a program has asked for a start.
struct start_call {
  bool searches_path;
  bool is_spawn;
  // The rest are arguments of posix_spawn.
  pid_t *pid;
  const posix_spawn_file_actions_t *actions;
  const posix_spawnattr_t *attributes;
};

static const struct start_call EXEC_BY_PATH = {.searches_path = false};
static const struct start_call EXEC_BY_NAME = {.searches_path = true};

// A script that clears the environment still hands these variables on.
static const char *const KEPT_PREFIXES[] = {"RUNTIME_CI_CPU=", "RUNTIME_CI_TEST=", "QEMU_LD_PREFIX="};
enum { KEPT_COUNT = ARRAY_LENGTH(KEPT_PREFIXES) };
static char *kept_entries[KEPT_COUNT];

static bool is_set_up;
static exec_function *real_execve;
static exec_function *real_execvpe;
static spawn_function *real_posix_spawn;
static spawn_function *real_posix_spawnp;

static char *find_entry(const char *prefix, char *const envp[]) {
  for (; envp && *envp; envp++) {
    if (skip_prefix(prefix, *envp)) return *envp;
  }
  return NULL;
}

// Another library's constructor may start a program before this one has run, so start_program calls it too.
__attribute__((constructor)) static void set_up(void) {
  if (is_set_up) return;
  real_execve = (exec_function *)dlsym(RTLD_NEXT, "execve");
  real_execvpe = (exec_function *)dlsym(RTLD_NEXT, "execvpe");
  real_posix_spawn = (spawn_function *)dlsym(RTLD_NEXT, "posix_spawn");
  real_posix_spawnp = (spawn_function *)dlsym(RTLD_NEXT, "posix_spawnp");
  for (int i = 0; i < KEPT_COUNT; i++) {
    const char *entry = find_entry(KEPT_PREFIXES[i], environ);
    kept_entries[i] = entry ? xstrdup(entry) : NULL;
  }
  Dl_info this_library;
  if (!dladdr(&is_set_up, &this_library)) abort();
  load_settings_beside(this_library.dli_fname);
  is_set_up = true;
}

// Returns the file that execvp would start, or an empty path.
static const char *find_on_path(const char *name, char found[PATH_MAX]) {
  if (strchr(name, '/')) return name;
  const char *folder = getenv("PATH");
  if (!folder) folder = "/bin:/usr/bin";
  for (;;) {
    int length = strcspn(folder, ":");
    // An empty entry means the working folder.
    format_into(found, PATH_MAX, "%.*s/%s", length > 0 ? length : 1, length > 0 ? folder : ".", name);
    if (is_program(found)) return found;
    if (folder[length] == '\0') return "";
    folder += length + 1;
  }
}

// The kernel refuses any other file, and the caller must learn that from its own call.
static bool kernel_can_start(const char *file) {
  struct program_head head;
  read_head(file, &head);
  return head.interpreter ? is_program(head.interpreter) : skip_prefix("\177ELF", head.bytes) != NULL;
}

static bool needs_launcher(const char *file, char *const envp[]) {
  // Where the host could run the target's code itself, a whole test is traced, from its first program.
  if (settings.host_runs_target && find_entry("RUNTIME_CI_TEST=", envp) && kernel_can_start(file))
    return true;
  return is_emulator(file) || must_run_on_target(file, FOR_BUILD);
}

static int call_real_function(struct start_call call, const char *file, char *const argv[],
                              char *const envp[]) {
  if (!call.is_spawn) return (call.searches_path ? real_execvpe : real_execve)(file, argv, envp);
  spawn_function *spawn = call.searches_path ? real_posix_spawnp : real_posix_spawn;
  return spawn(call.pid, file, call.actions, call.attributes, argv, envp);
}

static int start_or_redirect(struct start_call call, const char *name, char *const argv[],
                             char *const envp[]) {
  char found[PATH_MAX];
  const char *file = call.searches_path ? find_on_path(name, found) : name;
  size_t count = count_strings(argv);
  if (count == 0 || !needs_launcher(file, envp)) return call_real_function(call, name, argv, envp);
  // qemu reports a missing program as exit 1, which a test that expects failure would pass on.
  if (is_emulator(file) && count > 1 && *argv[1] != '-' && access(argv[1], F_OK) != 0) {
    return call.is_spawn ? errno : -1;
  }
  char *arguments[count + 3];
  arguments[0] = (char *)settings.launcher;
  arguments[1] = (char *)file;
  memcpy(arguments + 2, argv, (count + 1) * sizeof *argv);
  return call_real_function(call, settings.launcher, arguments, envp);
}

// Starts a program with an environment that still has this library and the kept variables.
static int start_program(struct start_call call, const char *name, char *const argv[], char *const envp[]) {
  set_up();
  const char *given_preload = find_entry("LD_PRELOAD=", envp);
  const char *prefix = given_preload ? given_preload : "LD_PRELOAD=";
  char preload[strlen(prefix) + strlen(":") + strlen(settings.preload) + 1];
  strcpy(preload, prefix);
  if (!strstr(preload, settings.preload)) {
    if (given_preload) strcat(preload, ":");
    strcat(preload, settings.preload);
  }

  char *environment[count_strings(envp) + KEPT_COUNT + 2];
  char **next = environment;
  for (char *const *entry = envp; entry && *entry; entry++) {
    if (*entry != given_preload) *next++ = *entry;
  }
  for (int i = 0; i < KEPT_COUNT; i++) {
    if (kept_entries[i] && !find_entry(KEPT_PREFIXES[i], envp)) *next++ = kept_entries[i];
  }
  *next++ = preload;
  *next = NULL;
  return start_or_redirect(call, name, argv, environment);
}

// Serves the execl family, whose arguments end with null. For execle, the environment follows that.
static int start_listed(struct start_call call, const char *name, const char *first, va_list rest,
                        bool has_environment) {
  va_list counted;
  size_t count = 1;
  va_copy(counted, rest);
  while (va_arg(counted, char *)) count++;
  va_end(counted);

  char *argv[count + 1];
  argv[0] = (char *)first;
  for (size_t i = 1; i <= count; i++) argv[i] = va_arg(rest, char *);
  return start_program(call, name, argv, has_environment ? va_arg(rest, char **) : environ);
}

// The C library's variants call each other directly, so each needs its own replacement.

EXPORTED int execve(const char *file, char *const argv[], char *const envp[]) {
  return start_program(EXEC_BY_PATH, file, argv, envp);
}

EXPORTED int execv(const char *file, char *const argv[]) {
  return start_program(EXEC_BY_PATH, file, argv, environ);
}

EXPORTED int execvpe(const char *name, char *const argv[], char *const envp[]) {
  return start_program(EXEC_BY_NAME, name, argv, envp);
}

EXPORTED int execvp(const char *name, char *const argv[]) {
  return start_program(EXEC_BY_NAME, name, argv, environ);
}

EXPORTED int execl(const char *file, const char *first, ...) {
  va_list rest;
  va_start(rest, first);
  int result = start_listed(EXEC_BY_PATH, file, first, rest, false);
  va_end(rest);
  return result;
}

EXPORTED int execle(const char *file, const char *first, ...) {
  va_list rest;
  va_start(rest, first);
  int result = start_listed(EXEC_BY_PATH, file, first, rest, true);
  va_end(rest);
  return result;
}

EXPORTED int execlp(const char *name, const char *first, ...) {
  va_list rest;
  va_start(rest, first);
  int result = start_listed(EXEC_BY_NAME, name, first, rest, false);
  va_end(rest);
  return result;
}

EXPORTED int posix_spawn(pid_t *pid, const char *file, const posix_spawn_file_actions_t *actions,
                         const posix_spawnattr_t *attributes, char *const argv[], char *const envp[]) {
  struct start_call call = {.is_spawn = true, .pid = pid, .actions = actions, .attributes = attributes};
  return start_program(call, file, argv, envp);
}

EXPORTED int posix_spawnp(pid_t *pid, const char *name, const posix_spawn_file_actions_t *actions,
                          const posix_spawnattr_t *attributes, char *const argv[], char *const envp[]) {
  struct start_call call = {.is_spawn = true, .pid = pid, .actions = actions, .attributes = attributes};
  call.searches_path = true;
  return start_program(call, name, argv, envp);
}
