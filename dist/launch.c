#define _GNU_SOURCE
#include "launch.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "../common/alloc.h"
#include "../routing/settings.h"

struct launch launch;

bool is_test(void) {
  return *launch.test != '\0';
}

enum purpose classify_start(const char *preload, const char *library_path) {
  if (!is_test()) return FOR_BUILD;
  if (leads_to_project(preload) || leads_to_project(library_path)) return FOR_TEST_WITH_PROJECT_LIBRARIES;
  return FOR_TEST;
}

void log_event(const char *kind, pid_t pid, const char *file, const char *detail) {
  if (!is_test()) return;
  int log = open(settings.log, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0644);
  if (log < 0) return;
  char *record;
  int size = asprintf(&record, "%s%c%d%c%s%c%s%c%s%c%s%c", kind, 0, pid, 0, launch.cpu, 0, launch.test, 0,
                      file, 0, detail, 0);
  check_allocation(size < 0 ? NULL : record);
  // The record takes one write, so that those of tests that run at once do not mix.
  if (write(log, record, size) != size) _exit(EXIT_CANNOT_START);
  free(record);
  close(log);
}
