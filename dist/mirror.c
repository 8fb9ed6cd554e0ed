#define _GNU_SOURCE
#include "mirror.h"

#include <errno.h>
#include <fcntl.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../common/alloc.h"
#include "../common/files.h"
#include "../common/text.h"
#include "../protocol/frame.h"
#include "session.h"

// @limit Boards: The board's copy is in `~/.cache/runtime-ci-board`, and goes after {count UNUSED_DAYS} days
// without use.
enum { UNUSED_DAYS = 14 };
enum { STAMP_BYTES = 96, SECONDS_PER_DAY = 86400, NANOSECONDS_PER_SECOND = 1000000000 };

// An entry of the mirror, as the broker knows it.
struct known_entry {
  char *path;
  // It is empty for an entry that does not exist.
  char stamp[STAMP_BYTES];
  // The number of the last scan that found the entry.
  unsigned last_scan;
  struct known_entry *next;
};

// The same entries are in a list, and in a tree of tsearch's.
static struct known_entry *known_entries;
static void *known_by_path;

static bool has_mirror;
static unsigned current_scan;
static struct timespec newest_change;
static char incoming_path[PATH_MAX];
static int incoming_file = -1;

static int compare_paths(const void *left, const void *right) {
  return strcmp(((const struct known_entry *)left)->path, ((const struct known_entry *)right)->path);
}

static struct known_entry *find_or_add_entry(const char *path) {
  struct known_entry wanted = {.path = (char *)path};
  struct known_entry **found = tfind(&wanted, &known_by_path, compare_paths);
  if (found) return *found;
  struct known_entry *added = xcalloc(1, sizeof *added);
  added->path = xstrdup(path);
  added->next = known_entries;
  known_entries = added;
  check_allocation(tsearch(added, &known_by_path, compare_paths));
  return added;
}

static long long to_nanoseconds(struct timespec time) {
  return (long long)time.tv_sec * NANOSECONDS_PER_SECOND + time.tv_nsec;
}

// Returns whether the stamp has changed.
static bool update_stamp(struct known_entry *entry, const struct stat *status) {
  char stamp[STAMP_BYTES] = "folder";
  if (!S_ISDIR(status->st_mode)) {
    format_into(stamp, sizeof stamp, "%llu %lld %lld", (unsigned long long)status->st_ino,
                (long long)status->st_size, to_nanoseconds(status->st_ctim));
  }
  entry->last_scan = current_scan;
  if (equals(stamp, entry->stamp)) return false;
  strcpy(entry->stamp, stamp);
  if (to_nanoseconds(status->st_ctim) > to_nanoseconds(newest_change)) newest_change = status->st_ctim;
  return true;
}

// Records an entry that the broker has asked for, and so knows. Returns its stamp.
static const char *record_entry(const char *path) {
  struct known_entry *entry = find_or_add_entry(path);
  struct stat status;
  if (lstat(path, &status) == 0) update_stamp(entry, &status);
  return entry->stamp;
}

void wait_for_next_tick(void) {
  long long until = to_nanoseconds(newest_change);
  // A time with no fraction comes from a file system that counts whole seconds.
  if (newest_change.tv_nsec == 0) until += NANOSECONDS_PER_SECOND;
  struct timespec now;
  while (clock_gettime(CLOCK_REALTIME_COARSE, &now) == 0) {
    long long remaining = until - to_nanoseconds(now);
    // A time that lies further ahead than any tick comes from a clock that was set back.
    if (remaining < 0 || remaining >= NANOSECONDS_PER_SECOND + NANOSECONDS_PER_SECOND / 10) break;
    usleep(1000);
  }
  newest_change = (struct timespec){.tv_sec = 0};
}

static DIR *list_folder(int parent, const char *name) {
  int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  return folder < 0 ? NULL : fdopendir(folder);
}

static void remove_tree(int parent, const char *name) {
  keep_alive();
  if (unlinkat(parent, name, 0) == 0 || errno == ENOENT) return;
  if (errno != EISDIR) fail("remove", name);
  fchmodat(parent, name, 0700, 0);
  DIR *listing = list_folder(parent, name);
  const char *child;
  while ((child = next_name(listing))) remove_tree(dirfd(listing), child);
  if (listing) closedir(listing);
  if (unlinkat(parent, name, AT_REMOVEDIR) != 0 && errno != ENOENT) fail("remove", name);
}

// Opens the folder that holds `path`, or returns -1. It follows no link, so nothing outside the mirror is
// written.
static int open_parent(const char *path) {
  int folder = open(".", O_PATH | O_CLOEXEC);
  const char *slash;
  while (folder >= 0 && (slash = strchr(path, '/'))) {
    char *name = check_allocation(strndup(path, slash - path));
    int child = openat(folder, name, O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    // A test may have taken away the rights to a folder.
    if (child >= 0 && faccessat(folder, name, R_OK | W_OK | X_OK, 0) != 0) fchmodat(folder, name, 0755, 0);
    free(name);
    close(folder);
    folder = child;
    path = slash + 1;
  }
  return folder;
}

// Removes whatever is at `path`, and returns the open folder that held it.
static int make_room(const char *path) {
  int parent = open_parent(path);
  if (parent < 0) fail("reach", path);
  remove_tree(parent, base_name(path));
  return parent;
}

void remove_entry(const char *path) {
  int parent = open_parent(path);
  if (parent >= 0) {
    remove_tree(parent, base_name(path));
    close(parent);
  }
  find_or_add_entry(path)->stamp[0] = '\0';
}

void make_folder(const char *path) {
  struct stat status;
  if (lstat(path, &status) != 0 || !S_ISDIR(status.st_mode)) {
    int parent = make_room(path);
    if (mkdirat(parent, base_name(path), 0755) != 0) fail("create", path);
    close(parent);
  }
  record_entry(path);
}

void make_link(const char *path, const char *target) {
  int parent = make_room(path);
  if (symlinkat(target, parent, base_name(path)) != 0) fail("create", path);
  close(parent);
  record_entry(path);
}

void begin_file(const char *path) {
  int parent = make_room(path);
  format_into(incoming_path, sizeof incoming_path, "%s", path);
  incoming_file = openat(parent, base_name(path), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (incoming_file < 0) fail("create", path);
  close(parent);
}

bool is_receiving_file(void) {
  return incoming_file >= 0;
}

void add_to_file(const char *bytes, size_t size) {
  if (!write_all(incoming_file, bytes, size)) fail("write", incoming_path);
}

const char *finish_file(mode_t mode, struct timespec modified) {
  struct timespec times[] = {modified, modified};
  if (fchmod(incoming_file, mode) != 0 || futimens(incoming_file, times) != 0 || close(incoming_file) != 0) {
    fail("write", incoming_path);
  }
  incoming_file = -1;
  return record_entry(incoming_path);
}

void close_inherited_file(void) {
  if (is_receiving_file()) close(incoming_file);
}

bool send_file(const char *path) {
  static char chunk[CHUNK_BYTES];
  struct stat status;
  if (lstat(path, &status) != 0 || !S_ISREG(status.st_mode)) return false;
  int file = open(path, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
  // A test may make a file that nobody can read. Its copy is as unreadable, and empty.
  if (file < 0) return errno == EACCES;
  // The size is fixed here, since a program may write to the file faster than it can be sent.
  long long remaining = status.st_size;
  while (remaining > 0) {
    ssize_t size = read(file, chunk, sizeof chunk);
    if (size < 0) fail("read", path);
    if (size == 0) break;
    if (!send_frame(STDOUT_FILENO, FRAME_DATA, 0, chunk, size)) exit(1);
    keep_alive();
    remaining -= size;
  }
  close(file);
  return true;
}

static void send_entry(const struct known_entry *entry, const char *kind, const struct stat *status,
                       const char *target) {
  unsigned mode = status->st_mode & 0777;
  bool sent = send_text(STDOUT_FILENO, FRAME_DATA, 0, "%s%c%s%c%s%c%u%c%lld%c%s%c", entry->path, 0, kind, 0,
                        entry->stamp, 0, mode, 0, to_nanoseconds(status->st_mtim), 0, target, 0);
  if (!sent) exit(1);
}

// Returns null for what is not copied, such as a socket.
static const char *entry_kind(mode_t mode) {
  if (S_ISREG(mode)) return "file";
  if (S_ISDIR(mode)) return "folder";
  return S_ISLNK(mode) ? "link" : NULL;
}

// `path` is the folder's path in the mirror, which is empty for the mirror itself.
static void scan_folder(int parent, const char *name, const char *path) {
  DIR *listing = list_folder(parent, name);
  // A program may have removed, closed or replaced the folder meanwhile.
  if (!listing && errno != ENOENT && errno != EACCES && errno != ENOTDIR && errno != ELOOP)
    fail("list", path);
  keep_alive();
  const char *child;
  while ((child = next_name(listing))) {
    struct stat status;
    if (fstatat(dirfd(listing), child, &status, AT_SYMLINK_NOFOLLOW) != 0) continue;
    const char *kind = entry_kind(status.st_mode);
    if (!kind) continue;
    char *child_path = xasprintf("%s%s%s", path, *path ? "/" : "", child);
    struct known_entry *entry = find_or_add_entry(child_path);
    if (update_stamp(entry, &status)) {
      char target[PATH_MAX];
      ssize_t length = readlinkat(dirfd(listing), child, target, sizeof target - 1);
      target[length > 0 ? length : 0] = '\0';
      send_entry(entry, kind, &status, target);
    }
    if (S_ISDIR(status.st_mode)) scan_folder(dirfd(listing), child, child_path);
    free(child_path);
  }
  if (listing) closedir(listing);
}

void send_changes(void) {
  static const struct stat NO_STATUS;
  current_scan++;
  scan_folder(AT_FDCWD, ".", "");
  for (struct known_entry *entry = known_entries; entry; entry = entry->next) {
    if (entry->last_scan == current_scan || !*entry->stamp) continue;
    entry->stamp[0] = '\0';
    send_entry(entry, "gone", &NO_STATUS, "");
  }
  wait_for_next_tick();
}

static bool ensure_private_folder(const char *name) {
  return mkdir(name, 0700) == 0 || errno == EEXIST;
}

// The working folder is the one that holds all mirrors.
static void remove_unused_mirrors(void) {
  time_t oldest_kept = time(NULL) - UNUSED_DAYS * SECONDS_PER_DAY;
  DIR *listing = list_folder(AT_FDCWD, ".");
  const char *name;
  while ((name = next_name(listing))) {
    struct stat status;
    if (lstat(name, &status) == 0 && status.st_mtime < oldest_kept) remove_tree(AT_FDCWD, name);
  }
  if (listing) closedir(listing);
}

void open_mirror(const char *agent_folder, const char *name) {
  if (chdir(agent_folder) != 0 || !ensure_private_folder("mirrors") || chdir("mirrors") != 0) {
    fail("use", agent_folder);
  }
  // The time of a mirror's folder is that of its last use.
  if (!ensure_private_folder(name) || utimensat(AT_FDCWD, name, NULL, 0) != 0) fail("use", agent_folder);
  remove_unused_mirrors();
  if (chdir(name) != 0) fail("use", agent_folder);
  has_mirror = true;
}

bool is_mirror_open(void) {
  return has_mirror;
}
