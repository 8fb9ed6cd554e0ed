// Runs on the board, at the far end of one ssh connection. It holds the lease, keeps the copy of the runner's files,
// and starts the tests' programs. When the connection ends or falls silent, so does all that it started.
//
//   agent <folder>
#define _GNU_SOURCE
#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include "wire.h"

// @limit Boards: When the connection breaks, the board ends the leg's programs within {seconds SILENCE_SECONDS}, and
// the leg is `error`.
enum { SILENCE_SECONDS = 60, MOST_PROGRAMS = 4096 };

static void fail(const char *action, const char *subject) {
  send_text(1, FATAL, 0, "cannot %s %s: %s", action, subject, strerror(errno));
  exit(1);
}

// Work that moves on counts as much as a word from the runner.
static void keep_alive(void) { alarm(SILENCE_SECONDS); }

#include "files.h"
#include "view.h"
#include "watch.h"
#include "supervisor.h"

// The runner's connection, then one for each supervisor.
static struct pollfd links[MOST_PROGRAMS + 1] = {{0, POLLIN}};
static uint32_t ids[MOST_PROGRAMS + 1];
static int link_count = 1;

// Supervisors inherit the lock, so it is free only when the last program has ended.
static int take_lease(void) {
  char file[PATH_MAX];
  snprintf(file, sizeof file, "%s/runtime-ci-board.lock", getenv("RUNTIME_CI_STATE_DIR") ?: "/tmp");
  // Other users lock it too, and may not open it with O_CREAT.
  int lock = open(file, O_RDONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
  if (lock >= 0) fchmod(lock, 0644);
  else if (errno == EEXIST) lock = open(file, O_RDONLY | O_CLOEXEC);
  if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0) return 1;
  if (errno != EWOULDBLOCK) fail("lock", file);
  close(lock);
  return 0;
}

static void start_supervisor(uint32_t id, char **request) {
  int ends[2];
  errno = EMFILE;
  if (link_count > MOST_PROGRAMS || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends)) fail("start", "a program");
  let_clock_pass();
  pid_t pid = fork();
  if (pid < 0) fail("start", "a program");
  if (pid == 0) {
    int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    for (int standard = 0; standard < 3; standard++) dup2(nothing, standard);
    for (int at = 1; at < link_count; at++) close(links[at].fd);
    // A program cannot start while anything has it open for writing.
    close(written_file);
    close(ends[0]);
    supervise(ends[1], request);
  }
  close(ends[1]);
  ids[link_count] = id;
  links[link_count++] = (struct pollfd){ends[0], POLLIN};
}

static void answer(const char *folder, const struct frame *frame, char **fields) {
  const char *reply = "";
  switch (frame->kind) {
    case HEARTBEAT: return;
    case PUT: return begin_file(fields[0]);
    case DATA: return add_to_file(frame->body, frame->size);
    case FINISH: reply = finish_file(atoi(fields[0]), atoll(fields[1]), atol(fields[2])); break;
    case LEASE: reply = take_lease() ? "leased" : ""; break;
    case OPEN: open_mirror(folder, fields[0]); break;
    case CHANGES: send_changes(); break;
    case GET: reply = send_file(fields[0]) ? "sent" : ""; break;
    case FOLDER: make_folder(fields[0]); break;
    case LINK: make_link(fields[0], fields[1]); break;
    case REMOVE: remove_entry(fields[0]); break;
    case VIEW: enter_view(folder, fields); break;
    case COVER: cover(fields[0], fields[1]); break;
  }
  if (!send_text(1, REPLY, 0, "%s", reply)) exit(1);
}

static void hear_runner(const char *folder) {
  struct frame frame;
  if (!receive_frame(0, &frame)) exit(0);
  keep_alive();
  char **fields = frame.kind == DATA ? NULL : fields_of(&frame);
  if (frame.id == 0) answer(folder, &frame, fields);
  else if (frame.kind == START) start_supervisor(frame.id, fields);
  else
    for (int at = 1; at < link_count; at++)
      if (ids[at] == frame.id) send_frame(links[at].fd, frame.kind, 0, frame.body, frame.size);
  free(fields);
  free(frame.body);
}

static void hear_supervisor(int at) {
  struct frame frame;
  if (receive_frame(links[at].fd, &frame)) {
    if (!send_frame(1, frame.kind, ids[at], frame.body, frame.size)) exit(1);
    return free(frame.body);
  }
  send_frame(1, CLOSED, ids[at], "", 0);
  close(links[at].fd);
  ids[at] = ids[--link_count];
  links[at] = links[link_count];
}

int main(int count, char **argv) {
  char folder[PATH_MAX];
  if (count != 2 || !realpath(argv[1], folder)) return 2;
  // The alarm kills the agent. Each supervisor then finds its link closed, and ends its own programs.
  signal(SIGALRM, SIG_DFL);
  signal(SIGPIPE, SIG_IGN);
  keep_alive();
  // What a login script prints comes before this.
  dprintf(1, "\nruntime-ci agent\n");
  if (prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)) fail("follow", "the processes of tests");
  atexit(end_descendants);
  send_text(1, REPLY, 0, "%s%c%s%c", folder, 0, getenv("PATH") ?: "/usr/bin:/bin", 0);
  for (;;) {
    if (poll(links, link_count, -1) < 0) continue;
    for (int at = link_count - 1; at > 0; at--)
      if (links[at].revents) hear_supervisor(at);
    if (links[0].revents) hear_runner(folder);
    while (waitpid(-1, NULL, WNOHANG) > 0) continue;
  }
}
