// Copies out of a traced process what gdb needs for its stacks: the registers, the stacks' memory, and where its
// files are mapped. The launcher and the board's agent both include this, and snapshot.ts reads it. Each record is
// a line with its kind, a number and its size, and then that many bytes.
#include <dirent.h>
#include <stdint.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/uio.h>

enum { MOST_CRASHES = 200, MOST_FORKED_CRASHES = 50, MOST_HUNG = 64, MOST_THREADS = 256 };
enum { MOST_STACK_BYTES = 4 << 20, MOST_LIBRARY_BYTES = 16 << 20, MOST_COPIED_BYTES = 64 << 20 };
// The kernel's numbers for two sets of registers. The second says which bits of an ARM64 address are its signature.
enum { GENERAL_REGISTERS = 1, SIGNATURE_MASKS = 0x406 };
typedef unsigned long long snapshot_number;

static struct {
  void (*write)(const void *bytes, size_t size);
  // Whether gdb will read it where the system's libraries are others.
  int copies_libraries;
} snapshots;

static void put_record(const char *kind, snapshot_number number, const void *bytes, size_t size) {
  char line[80];
  snapshots.write(line, sprintf(line, "%s %llu %zu\n", kind, number, size));
  if (size) snapshots.write(bytes, size);
}

// Up to `most` bytes, with a NUL after them. The caller frees them.
static char *read_part(const char *file, snapshot_number from, size_t most, size_t *size) {
  char *bytes = malloc(most + 1);
  int descriptor = open(file, O_RDONLY | O_CLOEXEC);
  *size = 0;
  for (ssize_t got; *size < most && (got = pread(descriptor, bytes + *size, most - *size, from + *size)) > 0;) *size += got;
  bytes[*size] = 0;
  close(descriptor);
  return bytes;
}

static const char *proc_file(pid_t pid, const char *name) {
  static char file[64];
  sprintf(file, "/proc/%d/%s", pid, name);
  return file;
}

static void put_part(const char *kind, const char *file, snapshot_number from, size_t most) {
  size_t size;
  char *bytes = read_part(file, from, most, &size);
  put_record(kind, from, bytes, size);
  free(bytes);
}

static pid_t pid_in_status(pid_t pid, const char *label) {
  size_t size;
  char *status = read_part(proc_file(pid, "status"), 0, 4096, &size), *line = strstr(status, label);
  pid_t found = line ? atoi(line + strlen(label)) : 0;
  free(status);
  return found;
}

static const char *program_of(pid_t pid, char into[PATH_MAX]) {
  ssize_t length = readlink(proc_file(pid, "exe"), into, PATH_MAX - 1);
  into[length > 0 ? length : 0] = 0;
  return into;
}

// Finds the file that holds the instruction of a fault. `place` gets its offset, and whether that file is a library.
static int locate_fault(pid_t pid, const siginfo_t *fault, char file[PATH_MAX], char place[64]) {
  char line[PATH_MAX + 128], program[PATH_MAX];
  snapshot_number start, end, offset, address = (uintptr_t)fault->si_addr;
  int found = 0;
  FILE *maps = fault->si_code > 0 ? fopen(proc_file(pid, "maps"), "re") : NULL;
  while (!found && maps && fgets(line, sizeof line, maps))
    found = sscanf(line, "%llx-%llx %*s %llx %*s %*s %4095[^\n]", &start, &end, &offset, file) == 4 && address >= start && address < end;
  if (maps) fclose(maps);
  if (found) sprintf(place, "%llu %s", address - start + offset, strcmp(file, program_of(pid, program)) ? "library" : "program");
  return found;
}

static void put_library(const char *file) {
  static char known[1 << 16];
  static size_t copied;
  struct stat facts;
  char line[PATH_MAX + 2];
  int is_system = !strncmp(file, "/usr/", 5) || !strncmp(file, "/lib", 4) || !strncmp(file, "/opt/", 5);
  snprintf(line, sizeof line, "%s\n", file);
  if (!is_system || strstr(known, line) || strlen(known) + strlen(line) >= sizeof known) return;
  strcat(known, line);
  if (stat(file, &facts) || facts.st_size > MOST_LIBRARY_BYTES || copied + facts.st_size > MOST_COPIED_BYTES) return;
  copied += facts.st_size;
  put_record("library", 0, file, strlen(file));
  put_part("content", file, 0, facts.st_size);
}

// With no `stack`, puts what the process's code needs. Otherwise puts the memory from that address up.
static void put_mapped(pid_t pid, const char *maps, snapshot_number stack) {
  for (const char *line = maps; strchr(line, '\n'); line = strchr(line, '\n') + 1) {
    char rights[5], text[PATH_MAX + 128], file[PATH_MAX] = "";
    snapshot_number start, end;
    snprintf(text, sizeof text, "%.*s", (int)strcspn(line, "\n"), line);
    if (sscanf(text, "%llx-%llx %4s %*s %*s %*s %4095[^\n]", &start, &end, rights, file) < 3) continue;
    if (!stack && !strcmp(file, "[vdso]")) put_part("memory", proc_file(pid, "mem"), start, end - start);
    if (!stack && rights[2] == 'x' && snapshots.copies_libraries) put_library(file);
    // A stack that has overflowed starts above its pointer. A function may also use a little below it.
    if (!stack || end <= stack || rights[1] != 'w') continue;
    if (stack > start + 512) start = stack - 512;
    return put_part("memory", proc_file(pid, "mem"), start, end - start < MOST_STACK_BYTES ? end - start : MOST_STACK_BYTES);
  }
}

// Returns whether the thread had stopped.
static int put_thread(pid_t thread, const char *maps) {
  char registers[1024];
  struct iovec set = {registers, sizeof registers};
  if (ptrace(PTRACE_GETREGSET, thread, (void *)GENERAL_REGISTERS, &set)) return 0;
  put_record("thread", thread, registers, set.iov_len);
  set.iov_len = 16;
  if (!ptrace(PTRACE_GETREGSET, thread, (void *)SIGNATURE_MASKS, &set)) put_record("masks", 0, registers, set.iov_len);
  // On every architecture, this line ends with the stack pointer and the program counter.
  size_t size;
  char *call = read_part(proc_file(thread, "syscall"), 0, 256, &size), *last = strrchr(call, ' ');
  if (last) *last = 0;
  if ((last = strrchr(call, ' '))) put_mapped(thread, maps, strtoull(last, NULL, 16));
  free(call);
  return 1;
}

// Returns the process's mappings, which the caller frees.
static char *put_process(pid_t pid, int signal, int is_forked) {
  char program[PATH_MAX];
  size_t size;
  program_of(pid, program);
  put_record(is_forked ? "fork" : "process", signal, program, strlen(program));
  put_part("auxv", proc_file(pid, "auxv"), 0, 4096);
  char *maps = read_part(proc_file(pid, "maps"), 0, 16 << 20, &size);
  put_record("maps", 0, maps, size);
  put_mapped(pid, maps, 0);
  return maps;
}

// `thread` has stopped, and is about to get `signal`.
static void snapshot_if_fatal(pid_t thread, int signal) {
  static int crashes[2], last_signal;
  static pid_t last_thread;
  char program[PATH_MAX], parent[PATH_MAX];
  siginfo_t facts;
  if (signal != SIGSEGV && signal != SIGABRT && signal != SIGBUS && signal != SIGFPE && signal != SIGILL && signal != SIGTRAP) return;
  // A framework's handler reports the crash, and raises the signal again.
  if (ptrace(PTRACE_GETSIGINFO, thread, 0, &facts) || (facts.si_code <= 0 && thread == last_thread && signal == last_signal)) return;
  last_thread = thread, last_signal = signal;
  // Death tests crash in copies of their program, by the hundred.
  int is_forked = !strcmp(program_of(thread, program), program_of(pid_in_status(thread, "\nPPid:"), parent));
  if (++crashes[is_forked] > (is_forked ? MOST_FORKED_CRASHES : MOST_CRASHES)) return;
  char *maps = put_process(thread, signal, is_forked);
  put_thread(thread, maps);
  free(maps);
}

// Lists up to `most` of the ids in a folder of /proc that are this process's tracees.
static int list_tracees(const char *folder, pid_t *into, int most) {
  DIR *listing = opendir(folder);
  int count = 0;
  for (struct dirent *entry; listing && count < most && (entry = readdir(listing));)
    if ((into[count] = atoi(entry->d_name)) > 0 && pid_in_status(into[count], "\nTracerPid:") == getpid()) count++;
  if (listing) closedir(listing);
  return count;
}

// Stops every traced process for good, and takes all its threads.
static void snapshot_hung(void) {
  pid_t processes[MOST_HUNG], threads[MOST_THREADS];
  int process_count = list_tracees("/proc", processes, MOST_HUNG), patience = 200;
  for (int each = 0; each < process_count; each++) {
    int count = list_tracees(proc_file(processes[each], "task"), threads, MOST_THREADS);
    for (int at = 0; at < count; at++) syscall(SYS_tgkill, processes[each], threads[at], SIGSTOP);
    // A first thread that has exited shows no mappings.
    char *maps = put_process(count ? threads[count - 1] : processes[each], 0, 0);
    // A thread that is stuck in a driver never stops.
    for (int at = 0; at < count; at++)
      for (int tries = 0; !put_thread(threads[at], maps) && tries < 50 && patience-- > 0; tries++) usleep(20000);
    free(maps);
  }
}
