#define _GNU_SOURCE
#include "view.h"

#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../common/files.h"
#include "../common/text.h"
#include "session.h"

struct view {
  // The folder in which the view is put together, before it becomes the root.
  char root[PATH_MAX + 8];
  const char *agent_folder;
  char **mounts;
};

static void write_namespace_file(const char *file, const char *text) {
  int descriptor = open(file, O_WRONLY | O_CLOEXEC);
  if (descriptor < 0 || write(descriptor, text, strlen(text)) < 0) fail("make a user namespace with", file);
  close(descriptor);
}

// The user and the group keep their ids in the namespace.
static void enter_user_namespace(void) {
  char user_map[64];
  char group_map[64];
  format_into(user_map, sizeof user_map, "%u %u 1", getuid(), getuid());
  format_into(group_map, sizeof group_map, "%u %u 1", getgid(), getgid());
  if (unshare(CLONE_NEWUSER | CLONE_NEWNS) != 0) fail("make", "a user namespace");
  write_namespace_file("/proc/self/setgroups", "deny");
  write_namespace_file("/proc/self/uid_map", user_map);
  write_namespace_file("/proc/self/gid_map", group_map);
}

static bool bind_mount(const char *source, const char *place) {
  struct stat status;
  if (stat(source, &status) != 0) return false;
  if (S_ISDIR(status.st_mode)) {
    mkdir(place, 0755);
  } else {
    close(open(place, O_WRONLY | O_CREAT | O_CLOEXEC, 0644));
  }
  return mount(source, place, NULL, MS_BIND | MS_REC, NULL) == 0;
}

// Whether the board's own `path` appears in the view as it is.
static bool is_shown(const struct view *view, const char *path) {
  for (char **pair = view->mounts; *pair; pair += 2) {
    if (is_inside(path, pair[0])) return false;
  }
  // What an earlier run left in /tmp must not pass for this one's, so only the agent's own folder there is
  // shown.
  const char *name_in_tmp = skip_prefix("/tmp/", path);
  if (name_in_tmp && !strchr(name_in_tmp, '/')) return is_inside(path, view->agent_folder);
  return !equals(path, "/tmp");
}

// Fills a folder of the view with what the board has there. The root's name is empty.
static void show_board_folder(const struct view *view, const char *folder) {
  DIR *listing = opendir(*folder ? folder : "/");
  const char *name;
  while ((name = next_name(listing))) {
    char path[PATH_MAX];
    char place[2 * PATH_MAX];
    char target[PATH_MAX] = "";
    format_into(path, sizeof path, "%s/%s", folder, name);
    format_into(place, sizeof place, "%s%s", view->root, path);
    if (!is_shown(view, path)) continue;
    bool is_link = readlink(path, target, sizeof target - 1) > 0;
    bool is_made = is_link ? symlink(target, place) == 0 : bind_mount(path, place);
    if (!is_made) remove(place);
  }
  if (listing) closedir(listing);
}

// Mounts `source` at `path` of the view. The folders on the way there keep what the board has in them.
static void mount_from_mirror(const struct view *view, const char *path, const char *source) {
  char place[2 * PATH_MAX];
  for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
    format_into(place, sizeof place, "%s%.*s", view->root, (int)(slash - path), path);
    if (mkdir(place, 0755) == 0) show_board_folder(view, place + strlen(view->root));
  }
  format_into(place, sizeof place, "%s%s", view->root, path);
  if (!bind_mount(source, place)) fail("mount", path);
}

static void mount_empty_root(const char *root) {
  mkdir(root, 0700);
  // The root is unbindable, or the view would hold copies of itself.
  bool is_mounted = mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) == 0 &&
                    mount("view", root, "tmpfs", 0, "mode=755") == 0 &&
                    mount(NULL, root, NULL, MS_UNBINDABLE, NULL) == 0;
  if (!is_mounted) fail("mount in", "a user namespace");
}

// The working folder stays the mirror.
static void change_root(const char *root) {
  int mirror = open(".", O_PATH | O_CLOEXEC);
  bool is_changed = mount(NULL, root, NULL, MS_PRIVATE, NULL) == 0 && chdir(root) == 0 &&
                    mount(".", "/", NULL, MS_MOVE, NULL) == 0 && chroot(".") == 0 && fchdir(mirror) == 0;
  if (!is_changed) fail("change the root in", "a user namespace");
  close(mirror);
}

void enter_view(const char *agent_folder, char **mounts) {
  struct view view = {.agent_folder = agent_folder, .mounts = mounts};
  format_into(view.root, sizeof view.root, "%s/view", agent_folder);
  enter_user_namespace();
  mount_empty_root(view.root);
  show_board_folder(&view, "");

  char temporary[PATH_MAX + 16];
  format_into(temporary, sizeof temporary, "%s/tmp", view.root);
  if (mkdir(temporary, 01777) == 0) show_board_folder(&view, "/tmp");
  for (char **pair = mounts; *pair; pair += 2) mount_from_mirror(&view, pair[0], pair[1]);
  change_root(view.root);
}

void cover_file(const char *place, const char *source) {
  if (access(place, F_OK) == 0 && mount(source, place, NULL, MS_BIND, NULL) != 0) fail("mount", place);
}
