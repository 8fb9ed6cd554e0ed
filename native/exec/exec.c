#define _GNU_SOURCE
#include "exec.h"

#include <dlfcn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../common/files.h"
#include "../common/text.h"

// All other names are hidden, so that none takes the place of a function of the project's.
#define EXPORTED __attribute__((visibility("default")))

typedef int exec_function(const char *, char *const[], char *const[]);
typedef int spawn_function(pid_t *, const char *, const posix_spawn_file_actions_t *,
                           const posix_spawnattr_t *, char *const[], char *const[]);

static const struct start_call EXEC_BY_PATH = {.searches_path = false};
static const struct start_call EXEC_BY_NAME = {.searches_path = true};

static exec_function *real_execve;
static exec_function *real_execvpe;
static spawn_function *real_posix_spawn;
static spawn_function *real_posix_spawnp;

// Another library's constructor may start a program before this one has run, so each start calls it too.
__attribute__((constructor)) static void find_real_functions(void) {
  if (real_posix_spawnp) return;
  real_execve = (exec_function *)dlsym(RTLD_NEXT, "execve");
  real_execvpe = (exec_function *)dlsym(RTLD_NEXT, "execvpe");
  real_posix_spawn = (spawn_function *)dlsym(RTLD_NEXT, "posix_spawn");
  real_posix_spawnp = (spawn_function *)dlsym(RTLD_NEXT, "posix_spawnp");
}

const char *find_on_path(const char *name, char found[PATH_MAX]) {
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

int call_real_function(struct start_call call, const char *file, char *const argv[], char *const envp[]) {
  find_real_functions();
  if (!call.is_spawn) return (call.searches_path ? real_execvpe : real_execve)(file, argv, envp);
  spawn_function *spawn = call.searches_path ? real_posix_spawnp : real_posix_spawn;
  return spawn(call.pid, file, call.actions, call.attributes, argv, envp);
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
