// This library is preloaded into the build and the tests of a leg for another system than Linux. When one of
// the host's programs starts a file that is for such a system, the program `run` beside this library gets it.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <elf.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../common/files.h"
#include "../common/text.h"
#include "../exec/exec.h"

static char runner[PATH_MAX];

// Another library's constructor may start a program before this one has run, so start_program calls it too.
__attribute__((constructor)) static void find_runner(void) {
  if (*runner) return;
  Dl_info this_library;
  if (!dladdr(runner, &this_library)) abort();
  const char *file = this_library.dli_fname;
  format_into(runner, sizeof runner, "%.*srun", (int)(base_name(file) - file), file);
}

static bool is_for_other_system(const char *file) {
  int descriptor = is_program(file) ? open(file, O_RDONLY | O_CLOEXEC) : -1;
  if (descriptor < 0) return false;
  Elf32_Ehdr header;
  ssize_t size = read(descriptor, &header, sizeof header);
  close(descriptor);
  if (size != sizeof header) return false;
  if (memcmp(&header, ELFMAG, SELFMAG) == 0) return header.e_machine == EM_ARM;
  return memcmp(&header, "MZ", 2) == 0 || memcmp(&header, "\0asm", 4) == 0;
}

int start_program(struct start_call call, const char *name, char *const argv[], char *const envp[]) {
  find_runner();
  char found[PATH_MAX];
  const char *file = call.searches_path ? find_on_path(name, found) : name;
  size_t count = count_strings(argv);
  if (count == 0 || !is_for_other_system(file)) return call_real_function(call, name, argv, envp);
  char *arguments[count + 2];
  arguments[0] = runner;
  arguments[1] = (char *)file;
  memcpy(arguments + 2, argv + 1, count * sizeof *argv);
  return call_real_function(call, runner, arguments, envp);
}
