// The mirror: the board's copy of the runner's files. It is the agent's working folder, and paths are relative to it.
#include <search.h>
#include <time.h>

// @limit Boards: The board's copy is in `~/.cache/runtime-ci-board`, and goes after {count UNUSED_DAYS} days without
// use.
enum { STAMP_BYTES = 96, UNUSED_DAYS = 14 };

// What the runner has been told of each entry.
static struct told { char *path, stamp[STAMP_BYTES]; unsigned scan; struct told *next; } *all_told;
static void *told_by_path;
static unsigned scan;
static struct timespec newest_change;
static char written_path[PATH_MAX];
static int written_file = -1;

static int by_path(const void *left, const void *right) {
  return strcmp(((const struct told *)left)->path, ((const struct told *)right)->path);
}

static struct told *told_of(const char *path) {
  struct told wanted = {(char *)path}, **found = tfind(&wanted, &told_by_path, by_path), *added;
  if (found) return *found;
  if (!(added = malloc(sizeof *added))) fail("remember", path);
  *added = (struct told){strdup(path), "", 0, all_told};
  tsearch(added, &told_by_path, by_path);
  return all_told = added;
}

static long long nanoseconds(struct timespec time) { return time.tv_sec * 1000000000LL + time.tv_nsec; }

// Returns whether the entry differs from what the runner was told. A file's stamp changes with every write.
static int restamp(struct told *told, const struct stat *facts) {
  char stamp[STAMP_BYTES];
  if (S_ISDIR(facts->st_mode)) strcpy(stamp, "folder");
  else sprintf(stamp, "%llu %lld %lld", (unsigned long long)facts->st_ino, (long long)facts->st_size, nanoseconds(facts->st_ctim));
  told->scan = scan;
  if (!strcmp(stamp, told->stamp)) return 0;
  strcpy(told->stamp, stamp);
  if (nanoseconds(facts->st_ctim) > nanoseconds(newest_change)) newest_change = facts->st_ctim;
  return 1;
}

// File times move in ticks, and a second write in the tick of the first would leave the stamp as it is.
static void let_clock_pass(void) {
  long long until = nanoseconds(newest_change) + (newest_change.tv_nsec ? 0 : 1000000000), ahead;
  struct timespec now;
  while (!clock_gettime(CLOCK_REALTIME_COARSE, &now) && (ahead = until - nanoseconds(now)) >= 0 && ahead < 1100000000)
    usleep(1000);
  newest_change = (struct timespec){0};
}

static const char *next_name(DIR *listing) {
  for (struct dirent *entry; listing && (entry = readdir(listing));)
    if (strcmp(entry->d_name, ".") && strcmp(entry->d_name, "..")) return entry->d_name;
  return NULL;
}

static DIR *list_folder(int parent, const char *name) {
  return fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

static void remove_tree(int parent, const char *name) {
  keep_alive();
  if (unlinkat(parent, name, 0) == 0 || errno == ENOENT) return;
  if (errno != EISDIR) fail("remove", name);
  fchmodat(parent, name, 0700, 0);
  DIR *listing = list_folder(parent, name);
  for (const char *inner; (inner = next_name(listing));) remove_tree(dirfd(listing), inner);
  if (listing) closedir(listing);
  if (unlinkat(parent, name, AT_REMOVEDIR) && errno != ENOENT) fail("remove", name);
}

// Follows no link, so that nothing outside the mirror is ever written. Leaves the last part in `name`.
static int open_parent(const char *path, const char **name) {
  int folder = open(".", O_PATH | O_CLOEXEC);
  for (const char *slash; folder >= 0 && (slash = strchr(path, '/')); path = slash + 1) {
    char *part = strndup(path, slash - path);
    int inner = openat(folder, part, O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (inner >= 0 && faccessat(folder, part, R_OK | W_OK | X_OK, 0)) fchmodat(folder, part, 0755, 0);
    free(part);
    close(folder);
    folder = inner;
  }
  *name = path;
  return folder;
}

static int make_room(const char *path, const char **name) {
  int parent = open_parent(path, name);
  if (parent < 0) fail("reach", path);
  remove_tree(parent, *name);
  return parent;
}

static const char *note_made(const char *path) {
  struct stat facts;
  struct told *told = told_of(path);
  if (lstat(path, &facts) == 0) restamp(told, &facts);
  return told->stamp;
}

static void remove_entry(const char *path) {
  const char *name;
  int parent = open_parent(path, &name);
  if (parent >= 0) remove_tree(parent, name), close(parent);
  *told_of(path)->stamp = 0;
}

static void make_folder(const char *path) {
  const char *name;
  struct stat facts;
  if (lstat(path, &facts) || !S_ISDIR(facts.st_mode)) {
    int parent = make_room(path, &name);
    if (mkdirat(parent, name, 0755)) fail("create", path);
    close(parent);
  }
  note_made(path);
}

static void make_link(const char *path, const char *target) {
  const char *name;
  int parent = make_room(path, &name);
  if (symlinkat(target, parent, name)) fail("create", path);
  close(parent);
  note_made(path);
}

static void begin_file(const char *path) {
  const char *name;
  int parent = make_room(path, &name);
  snprintf(written_path, sizeof written_path, "%s", path);
  if ((written_file = openat(parent, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)) < 0) fail("create", path);
  close(parent);
}

static void add_to_file(char *bytes, size_t size) {
  if (!move_all(written_file, bytes, size, 1)) fail("write", written_path);
}

static const char *finish_file(int mode, long long seconds, long fraction) {
  struct timespec times[] = {{seconds, fraction}, {seconds, fraction}};
  if (fchmod(written_file, mode) || futimens(written_file, times) || close(written_file)) fail("write", written_path);
  written_file = -1;
  return note_made(written_path);
}

// False if the file has gone since it was listed.
static int send_file(const char *path) {
  static char chunk[CHUNK_BYTES];
  struct stat facts;
  if (lstat(path, &facts) || !S_ISREG(facts.st_mode)) return 0;
  int file = open(path, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
  // A test may make a file that nobody can read. Its copy is as unreadable, and empty.
  if (file < 0) return errno == EACCES;
  for (long long left = facts.st_size, size; left > 0 && (size = read(file, chunk, sizeof chunk)); left -= size) {
    if (size < 0) fail("read", path);
    if (!send_frame(1, DATA, 0, chunk, size)) exit(1);
    keep_alive();
  }
  close(file);
  return 1;
}

static void send_entry(const struct told *told, const char *kind, const struct stat *facts, const char *target) {
  if (!send_text(1, DATA, 0, "%s%c%s%c%s%c%d%c%lld%c%s%c", told->path, 0, kind, 0, told->stamp, 0, facts->st_mode & 0777, 0,
                 nanoseconds(facts->st_mtim), 0, target, 0))
    exit(1);
}

static void scan_folder(int parent, const char *name, const char *prefix) {
  DIR *listing = list_folder(parent, name);
  if (!listing && errno != ENOENT && errno != EACCES && errno != ENOTDIR && errno != EBADF) fail("list", prefix);
  keep_alive();
  for (const char *inner; (inner = next_name(listing));) {
    char *path, target[PATH_MAX];
    struct stat facts;
    if (fstatat(dirfd(listing), inner, &facts, AT_SYMLINK_NOFOLLOW)) continue;
    const char *kind = S_ISREG(facts.st_mode) ? "file" : S_ISDIR(facts.st_mode) ? "folder" : S_ISLNK(facts.st_mode) ? "link" : NULL;
    if (!kind) continue;
    if (asprintf(&path, "%s%s%s", prefix, *prefix ? "/" : "", inner) < 0) fail("list", prefix);
    struct told *told = told_of(path);
    if (restamp(told, &facts)) {
      ssize_t length = readlinkat(dirfd(listing), inner, target, sizeof target - 1);
      target[length > 0 ? length : 0] = 0;
      send_entry(told, kind, &facts, target);
    }
    if (S_ISDIR(facts.st_mode)) scan_folder(dirfd(listing), inner, path);
    free(path);
  }
  if (listing) closedir(listing);
}

// The first time, every entry is news.
static void send_changes(void) {
  scan++;
  scan_folder(AT_FDCWD, ".", "");
  for (struct told *told = all_told; told; told = told->next) {
    if (told->scan == scan || !*told->stamp) continue;
    *told->stamp = 0;
    send_entry(told, "gone", &(struct stat){0}, "");
  }
  let_clock_pass();
}

// Called with the lease held, so no other mirror is in use.
static void open_mirror(const char *folder, const char *name) {
  if (chdir(folder) || (mkdir("mirrors", 0700) && errno != EEXIST) || chdir("mirrors") ||
      (mkdir(name, 0700) && errno != EEXIST) || utimensat(AT_FDCWD, name, NULL, 0))
    fail("use", folder);
  DIR *listing = list_folder(AT_FDCWD, ".");
  struct stat facts;
  for (const char *other; (other = next_name(listing));)
    if (lstat(other, &facts) == 0 && facts.st_mtime < time(NULL) - UNUSED_DAYS * 86400) remove_tree(AT_FDCWD, other);
  if (listing) closedir(listing);
  if (chdir(name)) fail("use", folder);
}
