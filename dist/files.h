// Reads files and folders, and what /proc says of other processes.
#ifndef RUNTIME_CI_FILES_H
#define RUNTIME_CI_FILES_H

#include <dirent.h>
#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

// Reads up to `limit` bytes from `offset`, and puts a NUL after them. A file that cannot be read is empty.
// The caller frees the result.
char *read_part(const char *file, unsigned long long offset, size_t limit, size_t *size);

// Whether the file is a regular one that may be executed.
bool is_program(const char *file);

// Returns the listing's next name other than `.` and `..`, or null at its end. A null listing is empty.
const char *next_name(DIR *listing);

// Returns the path of /proc/<pid>/<name>, which is valid until the next call.
const char *proc_path(pid_t pid, const char *name);

// Reads a link of /proc/<pid>, such as `exe` or `cwd`. Returns `target`, which is empty if there is no such
// link.
const char *read_proc_link(pid_t pid, const char *name, char target[PATH_MAX]);

// Reads a process id, such as `PPid`, from /proc/<pid>/status. Returns -1 if it cannot be read.
pid_t read_status_pid(pid_t pid, const char *field);

#endif
