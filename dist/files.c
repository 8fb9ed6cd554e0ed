#define _GNU_SOURCE
#include "files.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "alloc.h"
#include "text.h"

char *read_part(const char *file, unsigned long long offset, size_t limit, size_t *size) {
  char *bytes = check_allocation(malloc(limit + 1));
  int descriptor = open(file, O_RDONLY | O_CLOEXEC);
  *size = 0;
  while (descriptor >= 0 && *size < limit) {
    ssize_t count = pread(descriptor, bytes + *size, limit - *size, offset + *size);
    if (count <= 0) break;
    *size += count;
  }
  bytes[*size] = '\0';
  if (descriptor >= 0) close(descriptor);
  return bytes;
}

bool is_program(const char *file) {
  struct stat status;
  return stat(file, &status) == 0 && S_ISREG(status.st_mode) && access(file, X_OK) == 0;
}

const char *next_name(DIR *listing) {
  struct dirent *entry;
  while (listing && (entry = readdir(listing))) {
    if (!equals(entry->d_name, ".") && !equals(entry->d_name, "..")) return entry->d_name;
  }
  return NULL;
}

const char *proc_path(pid_t pid, const char *name) {
  static char path[64];
  format_into(path, sizeof path, "/proc/%d/%s", pid, name);
  return path;
}

const char *read_proc_link(pid_t pid, const char *name, char target[PATH_MAX]) {
  ssize_t length = readlink(proc_path(pid, name), target, PATH_MAX - 1);
  target[length > 0 ? length : 0] = '\0';
  return target;
}

pid_t read_status_pid(pid_t pid, const char *field) {
  char label[32];
  size_t size;
  format_into(label, sizeof label, "\n%s:", field);
  char *status = read_part(proc_path(pid, "status"), 0, 4096, &size);
  const char *line = strstr(status, label);
  pid_t found = line ? atoi(line + strlen(label)) : -1;
  free(status);
  return found;
}
