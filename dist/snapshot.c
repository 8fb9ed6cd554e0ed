#define _GNU_SOURCE
#include "snapshot.h"

#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#include "../common/files.h"
#include "../common/text.h"

enum {
  MAX_CRASHES = 200,
  MAX_FORKED_CRASHES = 50,
  MAX_HUNG_PROCESSES = 64,
  MAX_THREADS = 256,
  MAX_MAPS_BYTES = 16 << 20,
  MAX_STACK_BYTES = 4 << 20,
  MAX_LIBRARY_BYTES = 16 << 20,
  MAX_COPIED_BYTES = 64 << 20,
  // A function may use this much memory below its stack pointer.
  BELOW_STACK_BYTES = 512,
};

// A thread that is stuck in a driver never stops, so the wait for each thread and for all of them has a
// limit.
enum { STOP_POLL_MICROSECONDS = 20000, MAX_POLLS_PER_THREAD = 50, MAX_POLLS = 200 };

// The kernel's numbers for two sets of registers. The second says which bits of an ARM64 address are its
// signature.
enum { GENERAL_REGISTERS = 1, SIGNATURE_MASKS = 0x406, SIGNATURE_MASKS_BYTES = 16 };

// One line of /proc/<pid>/maps.
struct mapping {
  unsigned long long start;
  unsigned long long end;
  unsigned long long offset;
  char permissions[5];
  char file[PATH_MAX];
};

static snapshot_writer *write_snapshot;
static bool copies_libraries;

void enable_snapshots(snapshot_writer *writer, bool copy_libraries) {
  write_snapshot = writer;
  copies_libraries = copy_libraries;
}

bool snapshots_enabled(void) {
  return write_snapshot != NULL;
}

static char *read_maps(pid_t pid) {
  size_t size;
  return read_part(proc_path(pid, "maps"), 0, MAX_MAPS_BYTES, &size);
}

// Parses the line at `*cursor`, and moves the cursor past it. Returns false at the end of the text.
static bool next_mapping(const char **cursor, struct mapping *mapping) {
  const char *end;
  while ((end = strchr(*cursor, '\n'))) {
    char line[PATH_MAX + 128];
    format_into(line, sizeof line, "%.*s", (int)(end - *cursor), *cursor);
    *cursor = end + 1;
    mapping->file[0] = '\0';
    int parsed = sscanf(line, "%llx-%llx %4s %llx %*s %*s %4095[^\n]", &mapping->start, &mapping->end,
                        mapping->permissions, &mapping->offset, mapping->file);
    if (parsed >= 4) return true;
  }
  return false;
}

bool locate_fault(pid_t thread, struct fault_location *location) {
  siginfo_t fault;
  // A code of zero or less means that a process has sent the signal.
  if (ptrace(PTRACE_GETSIGINFO, thread, NULL, &fault) != 0 || fault.si_code <= 0) return false;
  unsigned long long address = (uintptr_t)fault.si_addr;
  char *maps = read_maps(thread);
  const char *cursor = maps;
  struct mapping mapping;
  bool found = false;
  while (!found && next_mapping(&cursor, &mapping)) {
    found = *mapping.file && address >= mapping.start && address < mapping.end;
  }
  free(maps);
  if (!found) return false;

  char program[PATH_MAX];
  bool is_in_program = equals(mapping.file, read_proc_link(thread, "exe", program));
  strcpy(location->file, mapping.file);
  format_into(location->place, sizeof location->place, "%llu %s", address - mapping.start + mapping.offset,
              is_in_program ? "program" : "library");
  return true;
}

static void put_record(const char *kind, unsigned long long number, const void *bytes, size_t size) {
  char line[80];
  format_into(line, sizeof line, "%s %llu %zu\n", kind, number, size);
  write_snapshot(line, strlen(line));
  if (size > 0) write_snapshot(bytes, size);
}

static void put_part(const char *kind, const char *file, unsigned long long offset, size_t limit) {
  size_t size;
  char *bytes = read_part(file, offset, limit, &size);
  put_record(kind, offset, bytes, size);
  free(bytes);
}

// Copies a library of the system's, unless an earlier snapshot holds it.
static void put_library(const char *file) {
  static char seen[1 << 16];
  static size_t copied_bytes;
  if (!skip_prefix("/usr/", file) && !skip_prefix("/lib", file) && !skip_prefix("/opt/", file)) return;
  char line[PATH_MAX + 2];
  format_into(line, sizeof line, "%s\n", file);
  if (strstr(seen, line) || strlen(seen) + strlen(line) >= sizeof seen) return;
  strcat(seen, line);

  struct stat status;
  if (stat(file, &status) != 0 || status.st_size > MAX_LIBRARY_BYTES) return;
  if (copied_bytes + status.st_size > MAX_COPIED_BYTES) return;
  copied_bytes += status.st_size;
  put_record("library", 0, file, strlen(file));
  put_part("content", file, 0, status.st_size);
}

// Copies the code for which gdb will have no file.
static void put_code(pid_t pid, const char *maps) {
  struct mapping mapping;
  while (next_mapping(&maps, &mapping)) {
    if (equals(mapping.file, "[vdso]")) {
      put_part("memory", proc_path(pid, "mem"), mapping.start, mapping.end - mapping.start);
    }
    if (copies_libraries && mapping.permissions[2] == 'x') put_library(mapping.file);
  }
}

// Copies the first writable mapping that ends above the pointer, since a stack that has overflowed starts
// above it.
static void put_stack(pid_t thread, const char *maps, unsigned long long pointer) {
  struct mapping mapping;
  while (next_mapping(&maps, &mapping)) {
    if (mapping.end <= pointer || mapping.permissions[1] != 'w') continue;
    unsigned long long start = mapping.start;
    if (pointer > start + BELOW_STACK_BYTES) start = pointer - BELOW_STACK_BYTES;
    unsigned long long size = mapping.end - start;
    put_part("memory", proc_path(thread, "mem"), start, size < MAX_STACK_BYTES ? size : MAX_STACK_BYTES);
    return;
  }
}

// On every architecture, /proc/<pid>/syscall ends with the stack pointer and the program counter.
static unsigned long long read_stack_pointer(pid_t thread) {
  size_t size;
  char *line = read_part(proc_path(thread, "syscall"), 0, 256, &size);
  char *space = strrchr(line, ' ');
  if (space) *space = '\0';
  space = strrchr(line, ' ');
  unsigned long long pointer = space ? strtoull(space, NULL, 16) : 0;
  free(line);
  return pointer;
}

// Returns false if the thread has not stopped yet.
static bool put_thread(pid_t thread, const char *maps) {
  char registers[1024];
  struct iovec set = {.iov_base = registers, .iov_len = sizeof registers};
  if (ptrace(PTRACE_GETREGSET, thread, (void *)GENERAL_REGISTERS, &set) != 0) return false;
  put_record("thread", thread, registers, set.iov_len);
  set.iov_len = SIGNATURE_MASKS_BYTES;
  if (ptrace(PTRACE_GETREGSET, thread, (void *)SIGNATURE_MASKS, &set) == 0) {
    put_record("masks", 0, registers, set.iov_len);
  }
  unsigned long long pointer = read_stack_pointer(thread);
  if (pointer != 0) put_stack(thread, maps, pointer);
  return true;
}

// Returns the process's mappings, which the caller frees.
static char *put_process(pid_t pid, int signal, bool is_forked) {
  char program[PATH_MAX];
  read_proc_link(pid, "exe", program);
  put_record(is_forked ? "fork" : "process", signal, program, strlen(program));
  put_part("auxv", proc_path(pid, "auxv"), 0, 4096);
  char *maps = read_maps(pid);
  put_record("maps", 0, maps, strlen(maps));
  put_code(pid, maps);
  return maps;
}

static bool is_crash_signal(int signal) {
  return signal == SIGSEGV || signal == SIGABRT || signal == SIGBUS || signal == SIGFPE || signal == SIGILL ||
         signal == SIGTRAP;
}

static bool runs_same_program_as_parent(pid_t thread) {
  char program[PATH_MAX];
  char parent_program[PATH_MAX];
  read_proc_link(thread, "exe", program);
  read_proc_link(read_status_pid(thread, "PPid"), "exe", parent_program);
  return equals(program, parent_program);
}

void snapshot_if_fatal(pid_t thread, int signal) {
  static int crashes;
  static int forked_crashes;
  static int last_signal;
  static pid_t last_thread;
  siginfo_t details;
  if (!snapshots_enabled() || !is_crash_signal(signal)) return;
  if (ptrace(PTRACE_GETSIGINFO, thread, NULL, &details) != 0) return;
  // A framework's handler reports the crash, and raises the signal again.
  if (details.si_code <= 0 && thread == last_thread && signal == last_signal) return;
  last_thread = thread;
  last_signal = signal;

  // Death tests crash in copies of their program, by the hundred, so those have a limit of their own.
  bool is_forked = runs_same_program_as_parent(thread);
  if (is_forked && ++forked_crashes > MAX_FORKED_CRASHES) return;
  if (!is_forked && ++crashes > MAX_CRASHES) return;
  char *maps = put_process(thread, signal, is_forked);
  put_thread(thread, maps);
  free(maps);
}

// Lists up to `limit` of the ids in a folder of /proc that this process traces, and returns how many there
// are.
static int list_tracees(const char *folder, pid_t *tracees, int limit) {
  DIR *listing = opendir(folder);
  int count = 0;
  const char *name;
  while (count < limit && (name = next_name(listing))) {
    pid_t pid = atoi(name);
    if (pid > 0 && read_status_pid(pid, "TracerPid") == getpid()) tracees[count++] = pid;
  }
  if (listing) closedir(listing);
  return count;
}

static void snapshot_hung_process(pid_t pid, int *polls_left) {
  pid_t threads[MAX_THREADS];
  int count = list_tracees(proc_path(pid, "task"), threads, MAX_THREADS);
  for (int i = 0; i < count; i++) syscall(SYS_tgkill, pid, threads[i], SIGSTOP);
  // A first thread that has exited shows no mappings, so they are read through the last.
  char *maps = put_process(count > 0 ? threads[count - 1] : pid, 0, false);
  for (int i = 0; i < count; i++) {
    for (int polls = 0; !put_thread(threads[i], maps); polls++) {
      if (polls == MAX_POLLS_PER_THREAD || *polls_left == 0) break;
      --*polls_left;
      usleep(STOP_POLL_MICROSECONDS);
    }
  }
  free(maps);
}

void snapshot_hung_processes(void) {
  if (!snapshots_enabled()) return;
  pid_t processes[MAX_HUNG_PROCESSES];
  int count = list_tracees("/proc", processes, MAX_HUNG_PROCESSES);
  int polls_left = MAX_POLLS;
  for (int i = 0; i < count; i++) snapshot_hung_process(processes[i], &polls_left);
}
