// Tests the reading of the settings, and the choice of where a program runs.
#define _GNU_SOURCE
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../common/text.h"
#include "../routing/programs.h"
#include "../routing/settings.h"
#include "check.h"

static const char SETTINGS[] =
    "mode=relay\0emulator=/usr/bin/qemu-aarch64\0target_libraries=\0broker_folder=/job/a=b\0"
    "launcher=/job/launcher\0preload=/job/redirect.so\0log=/job/log\0stop_folder=/job/stop\0"
    "tracer_lock=/job/lock\0qemu_log_folder=/job/traces\0stack_folder=/job/stacks\0"
    "elf_start=7f454c460201\0elf_machine=b700\0same_arch=false\0host_runs_target=false\0in_container=true\0"
    "repository=/project\0scratch=/job\0build_folder=/job/build\0cache_folder=\0started_ms=1700000000000";

static const char ARM64_HEAD[20] = "\177ELF\2\1\0\0\0\0\0\0\0\0\0\0\0\0\267";

static void write_program(const char *name, const char *bytes, size_t size) {
  int file = open(name, O_WRONLY | O_CREAT | O_TRUNC, 0755);
  CHECK(write(file, bytes, size) == (ssize_t)size);
  close(file);
}

static struct program_head *read_script(const char *text) {
  static struct program_head head;
  write_program("script", text, strlen(text));
  read_head("script", &head);
  return &head;
}

static void test_settings_are_read(void) {
  CHECK(parse_settings(SETTINGS, sizeof SETTINGS) == NULL);
  CHECK(settings.mode == MODE_RELAY && settings.in_container && !settings.same_arch);
  CHECK(equals(settings.broker_folder, "/job/a=b") && equals(settings.cache_folder, ""));
  CHECK(memcmp(settings.elf_start, "\177ELF\2\1", 6) == 0 && memcmp(settings.elf_machine, "\267", 2) == 0);
  CHECK(settings.started_ms == 1700000000000);
}

static void test_incomplete_settings_are_refused(void) {
  for (size_t size = 1; size < sizeof SETTINGS; size++) {
    // The copy has exactly this size, so that the sanitizer sees a read past it.
    char *text = malloc(size);
    CHECK(text && parse_settings(memcpy(text, SETTINGS, size), size) != NULL);
    free(text);
  }
  CHECK(equals(parse_settings("mode=fly", sizeof "mode=fly"), "mode"));
}

static void test_interpreter_lines(void) {
  struct program_head *head = read_script("#! /bin/env  a b \t\nrest");
  CHECK(equals(head->interpreter, "/bin/env") && equals(head->option, "a b"));
  head = read_script("#!/bin/sh ");
  CHECK(equals(head->interpreter, "/bin/sh") && !head->option);
  CHECK(equals(read_script("#!  \n")->interpreter, ""));
  CHECK(!read_script("echo")->interpreter);

  char long_line[2 * HEAD_BYTES] = "#!";
  memset(long_line + 2, 'a', HEAD_BYTES);
  CHECK(strlen(read_script(long_line)->interpreter) == HEAD_BYTES - 3);
}

static void test_foreign_programs_run_on_target(void) {
  CHECK(parse_settings(SETTINGS, sizeof SETTINGS) == NULL);
  write_program("program", ARM64_HEAD, sizeof ARM64_HEAD);
  CHECK(must_run_on_target("program", FOR_BUILD));
  read_script("#!./program");
  CHECK(must_run_on_target("script", FOR_TEST));
  read_script("#!./missing");
  CHECK(!must_run_on_target("script", FOR_TEST));
  settings.mode = MODE_WATCH;
  CHECK(!must_run_on_target("program", FOR_TEST));
}

static void test_own_architecture_keeps_plain_tools(const char *folder) {
  struct program_head shell;
  read_head("/bin/sh", &shell);
  write_program("program", shell.bytes, sizeof shell.bytes);
  memcpy(settings.elf_start, shell.bytes, sizeof settings.elf_start);
  memcpy(settings.elf_machine, shell.bytes + 18, sizeof settings.elf_machine);
  settings.mode = MODE_EMULATE;
  settings.same_arch = true;
  settings.started_ms = LLONG_MAX;

  CHECK(!must_run_on_target("/bin/sh", FOR_TEST));
  CHECK(must_run_on_target("/bin/sh", FOR_TEST_WITH_PROJECT_LIBRARIES));
  CHECK(must_run_on_target("program", FOR_TEST));
  CHECK(!must_run_on_target("program", FOR_BUILD));
  settings.build_folder = folder;
  CHECK(must_run_on_target("program", FOR_BUILD));

  CHECK(!leads_to_project(NULL) && !leads_to_project(":/usr::") && !leads_to_project(folder));
  CHECK(leads_to_project("/usr:relative"));
  settings.repository = folder;
  CHECK(leads_to_project(folder));
}

int main(void) {
  char template[] = "/tmp/runtime-ci-routing-XXXXXX";
  char folder[PATH_MAX];
  CHECK(mkdtemp(template) && realpath(template, folder) && chdir(folder) == 0);
  test_settings_are_read();
  test_incomplete_settings_are_refused();
  test_interpreter_lines();
  test_foreign_programs_run_on_target();
  test_own_architecture_keeps_plain_tools(folder);
  CHECK(unlink("script") == 0 && unlink("program") == 0 && rmdir(folder) == 0);
  return 0;
}
