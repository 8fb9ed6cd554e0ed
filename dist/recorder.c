// This library is preloaded into the tests of a leg whose toolchain has an emulator of its own, such as Wine
// or Node. It changes no start. It records each file that a program is given as an argument, and each
// WebAssembly module that a program opens, and devices/prefix/evidence.ts decides what that shows.
//
// A program may call exec between fork and exec, or after vfork, so only set_up allocates.
#define _GNU_SOURCE
#undef _FILE_OFFSET_BITS
#undef _FORTIFY_SOURCE
#include <dlfcn.h>
#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../common/text.h"

// All other names are hidden, so that none takes the place of a function of the project's.
#define EXPORTED __attribute__((visibility("default")))

typedef int open_function(const char *, int, ...);
typedef int exec_function(const char *, char *const[], char *const[]);
typedef int spawn_function(pid_t *, const char *, const posix_spawn_file_actions_t *,
                           const posix_spawnattr_t *, char *const[], char *const[]);

static open_function *real_open;
static open_function *real_open64;
static exec_function *real_execve;
static exec_function *real_execvpe;
static spawn_function *real_posix_spawn;
static spawn_function *real_posix_spawnp;

// Another library's constructor may open a file before this one has run, so each replacement calls it too.
__attribute__((constructor)) static void set_up(void) {
  if (real_posix_spawnp) return;
  real_open = (open_function *)dlsym(RTLD_NEXT, "open");
  real_open64 = (open_function *)dlsym(RTLD_NEXT, "open64");
  real_execve = (exec_function *)dlsym(RTLD_NEXT, "execve");
  real_execvpe = (exec_function *)dlsym(RTLD_NEXT, "execvpe");
  real_posix_spawn = (spawn_function *)dlsym(RTLD_NEXT, "posix_spawn");
  real_posix_spawnp = (spawn_function *)dlsym(RTLD_NEXT, "posix_spawnp");
}

static const char *find_value(const char *prefix, char *const envp[]) {
  for (; envp && *envp; envp++) {
    const char *value = skip_prefix(prefix, *envp);
    if (value) return value;
  }
  return NULL;
}

// Appends a record for launch-log.ts, if `file` is one.
static void record_file(const char *program, const char *file, char *const envp[]) {
  const char *log_path = find_value("RUNTIME_CI_RECORDS=", envp);
  const char *test = find_value("RUNTIME_CI_TEST=", envp);
  struct stat status;
  if (!log_path || !test || stat(file, &status) != 0 || !S_ISREG(status.st_mode)) return;
  char folder[PATH_MAX] = "";
  if (*file != '/' && !getcwd(folder, sizeof folder)) return;

  // A line break stands for each NUL that ends a field, until the text has been put together.
  char record[3 * PATH_MAX];
  if (strchr(program, '\n') || strchr(folder, '\n') || strchr(file, '\n') || strchr(test, '\n')) return;
  if (!format_into(record, sizeof record, "given\n0\n\n%s\n%s\n%s/%s\n", test, program, folder, file)) return;
  ssize_t size = strlen(record);
  for (ssize_t i = 0; i < size; i++) {
    if (record[i] == '\n') record[i] = '\0';
  }
  int log = real_open(log_path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0644);
  if (log < 0) return;
  // The record takes one write, so that those of tests that run at once do not mix.
  if (write(log, record, size) != size) abort();
  close(log);
}

static void record_arguments(const char *program, char *const argv[], char *const envp[]) {
  for (size_t i = 1, count = count_strings(argv); i < count; i++) {
    record_file(program, argv[i], envp);
    // qemu takes an image as in `loader,file=test.elf`.
    const char *value = strrchr(argv[i], '=');
    if (value) record_file(program, value + 1, envp);
  }
}

// Wine's loader may be a 32-bit program, which would complain of this library in every test's output.
static bool has_other_word_size(const char *file) {
  unsigned char identity[EI_NIDENT] = {0};
  int descriptor = real_open(file, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) return false;
  bool is_elf = read(descriptor, identity, sizeof identity) > 0 && memcmp(identity, ELFMAG, SELFMAG) == 0;
  close(descriptor);
  return is_elf && identity[EI_CLASS] != (sizeof(void *) == 8 ? ELFCLASS64 : ELFCLASS32);
}

EXPORTED int execve(const char *file, char *const argv[], char *const envp[]) {
  set_up();
  record_arguments(file, argv, envp);
  if (!has_other_word_size(file)) return real_execve(file, argv, envp);
  char *environment[count_strings(envp) + 1];
  char **next = environment;
  for (char *const *entry = envp; entry && *entry; entry++) {
    if (!skip_prefix("LD_PRELOAD=", *entry)) *next++ = *entry;
  }
  *next = NULL;
  return real_execve(file, argv, environment);
}

EXPORTED int execv(const char *file, char *const argv[]) {
  return execve(file, argv, environ);
}

EXPORTED int execvp(const char *name, char *const argv[]) {
  set_up();
  record_arguments(name, argv, environ);
  return real_execvpe(name, argv, environ);
}

EXPORTED int posix_spawn(pid_t *pid, const char *file, const posix_spawn_file_actions_t *actions,
                         const posix_spawnattr_t *attributes, char *const argv[], char *const envp[]) {
  set_up();
  record_arguments(file, argv, envp);
  return real_posix_spawn(pid, file, actions, attributes, argv, envp);
}

EXPORTED int posix_spawnp(pid_t *pid, const char *name, const posix_spawn_file_actions_t *actions,
                          const posix_spawnattr_t *attributes, char *const argv[], char *const envp[]) {
  set_up();
  record_arguments(name, argv, envp);
  return real_posix_spawnp(pid, name, actions, attributes, argv, envp);
}

// A script for Node may load a module that no argument names.
static int open_and_record(open_function *function, const char *file, int flags, va_list rest) {
  bool takes_mode = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE;
  int descriptor = function(file, flags, takes_mode ? va_arg(rest, int) : 0);
  if (descriptor < 0 || (flags & O_ACCMODE) != O_RDONLY) return descriptor;
  const char *extension = strrchr(file, '.');
  if (extension && equals(extension, ".wasm")) record_file(program_invocation_name, file, environ);
  return descriptor;
}

EXPORTED int open(const char *file, int flags, ...) {
  set_up();
  va_list rest;
  va_start(rest, flags);
  int descriptor = open_and_record(real_open, file, flags, rest);
  va_end(rest);
  return descriptor;
}

EXPORTED int open64(const char *file, int flags, ...) {
  set_up();
  va_list rest;
  va_start(rest, flags);
  int descriptor = open_and_record(real_open64, file, flags, rest);
  va_end(rest);
  return descriptor;
}
