#define _GNU_SOURCE
#include "programs.h"

#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../common/files.h"
#include "../common/text.h"
#include "settings.h"

enum { ELF_MACHINE_OFFSET = 18 };

static const char *const SYSTEM_FOLDERS[] = {"/usr", "/bin", "/sbin", "/lib", "/lib64", "/opt", "/nix"};

// Programs whose names start like these may load the project's code into their own process.
static const char *const INTERPRETERS[] = {"python", "pypy", "perl",   "ruby", "node",  "java", "lua",
                                           "tclsh",  "php",  "dotnet", "mono", "julia", "ld-"};

// Splits a `#!` line as the kernel does: the interpreter, and at most one option, which may hold spaces.
static void split_interpreter_line(struct program_head *head) {
  char *end = head->bytes + strcspn(head->bytes, "\n");
  while (end[-1] == ' ' || end[-1] == '\t') end--;
  *end = '\0';
  char *name = head->bytes + strlen("#!");
  head->interpreter = name + strspn(name, " \t");
  char *rest = head->interpreter + strcspn(head->interpreter, " \t");
  if (*rest) head->option = rest + strspn(rest, " \t");
  *rest = '\0';
}

void read_head(const char *file, struct program_head *head) {
  memset(head, 0, sizeof *head);
  int descriptor = is_program(file) ? open(file, O_RDONLY | O_CLOEXEC) : -1;
  if (descriptor < 0) return;
  ssize_t size = read(descriptor, head->bytes, HEAD_BYTES - 1);
  close(descriptor);
  if (size > 0 && skip_prefix("#!", head->bytes)) split_interpreter_line(head);
}

bool is_for_target(const char *file) {
  struct program_head head;
  read_head(file, &head);
  return memcmp(head.bytes, settings.elf_start, sizeof settings.elf_start) == 0 &&
         memcmp(head.bytes + ELF_MACHINE_OFFSET, settings.elf_machine, sizeof settings.elf_machine) == 0;
}

bool is_emulator(const char *file) {
  if (!*settings.emulator) return false;
  const char *suffix = skip_prefix(base_name(settings.emulator), base_name(file));
  return suffix && (equals(suffix, "") || equals(suffix, "-static")) && is_program(file);
}

bool is_newer_than_leg(const char *file) {
  struct stat status;
  if (stat(file, &status) != 0) return false;
  return status.st_ctim.tv_sec * 1000LL + status.st_ctim.tv_nsec / 1000000 >= settings.started_ms;
}

bool is_in_project(const char *real_path) {
  return is_inside(settings.repository, real_path) || is_inside(settings.scratch, real_path) ||
         is_inside(settings.cache_folder, real_path);
}

static bool is_just_built(const char *real_path) {
  if (is_inside(settings.build_folder, real_path) || is_inside(settings.cache_folder, real_path)) return true;
  return !is_inside(settings.scratch, real_path) && is_newer_than_leg(real_path);
}

// Whether the file is a tool of the system's that runs none of the project's code.
static bool is_plain_tool(const char *real_path) {
  for (size_t i = 0; i < ARRAY_LENGTH(INTERPRETERS); i++) {
    if (skip_prefix(INTERPRETERS[i], base_name(real_path))) return false;
  }
  for (size_t i = 0; i < ARRAY_LENGTH(SYSTEM_FOLDERS); i++) {
    if (is_inside(SYSTEM_FOLDERS[i], real_path))
      return !is_in_project(real_path) && !is_newer_than_leg(real_path);
  }
  return false;
}

bool leads_to_project(const char *list) {
  while (list && *list) {
    char entry[PATH_MAX];
    char real_path[PATH_MAX];
    int length = strcspn(list, ":");
    format_into(entry, sizeof entry, "%.*s", length, list);
    // A relative entry may lead anywhere.
    if (length > 0 && *entry != '/') return true;
    if (length > 0 && realpath(entry, real_path) && is_in_project(real_path)) return true;
    list += length;
    if (*list == ':') list++;
  }
  return false;
}

bool must_run_on_target(const char *file, enum purpose purpose) {
  if (settings.mode == MODE_WATCH) return false;
  struct program_head head;
  read_head(file, &head);
  const char *program = head.interpreter ? head.interpreter : file;
  if (!is_for_target(program)) return false;

  // Only where the host has the target's architecture must its own tools be told from the project's programs.
  char real_path[PATH_MAX];
  if (!settings.same_arch || !realpath(program, real_path)) return true;
  if (equals(real_path, settings.launcher) || is_emulator(real_path)) return false;
  if (purpose == FOR_BUILD) return is_just_built(real_path);
  return purpose == FOR_TEST_WITH_PROJECT_LIBRARIES || !is_plain_tool(real_path);
}
