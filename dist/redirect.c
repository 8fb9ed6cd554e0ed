// This library is preloaded into the host's programs during a build and its tests. When one of them starts a
// program of the target's, the launcher is started in its place. That is what binfmt_misc does, without root.
//
// A program may call exec between fork and exec, or after vfork, so only set_up allocates.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../common/alloc.h"
#include "../common/files.h"
#include "../common/text.h"
#include "../exec/exec.h"
#include "../routing/programs.h"
#include "../routing/settings.h"

// A script that clears the environment still hands these variables on.
static const char *const KEPT_PREFIXES[] = {"RUNTIME_CI_CPU=", "RUNTIME_CI_TEST=", "QEMU_LD_PREFIX="};
enum { KEPT_COUNT = ARRAY_LENGTH(KEPT_PREFIXES) };
static char *kept_entries[KEPT_COUNT];

static bool is_set_up;

static char *find_entry(const char *prefix, char *const envp[]) {
  for (; envp && *envp; envp++) {
    if (skip_prefix(prefix, *envp)) return *envp;
  }
  return NULL;
}

// Another library's constructor may start a program before this one has run, so start_program calls it too.
__attribute__((constructor)) static void set_up(void) {
  if (is_set_up) return;
  for (int i = 0; i < KEPT_COUNT; i++) {
    const char *entry = find_entry(KEPT_PREFIXES[i], environ);
    kept_entries[i] = entry ? xstrdup(entry) : NULL;
  }
  Dl_info this_library;
  if (!dladdr(&is_set_up, &this_library)) abort();
  load_settings_beside(this_library.dli_fname);
  is_set_up = true;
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
int start_program(struct start_call call, const char *name, char *const argv[], char *const envp[]) {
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
