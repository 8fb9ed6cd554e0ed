// The agent runs on the board, at the far end of one ssh connection. It holds the lease, keeps the copy of
// the runner's files, and starts the tests' programs. When the connection ends or falls silent, so does all
// that it started.
//
//   agent <folder>
#define _GNU_SOURCE
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../common/text.h"
#include "mirror.h"
#include "request.h"
#include "session.h"
#include "supervisor.h"
#include "view.h"

enum { MAX_PROGRAMS = 4096 };

// The first link is the broker's connection. Each of the others leads to the supervisor of the program whose
// id has the same index.
enum { BROKER_LINK, FIRST_SUPERVISOR_LINK };
static struct pollfd links[MAX_PROGRAMS + 1] = {[BROKER_LINK] = {.fd = STDIN_FILENO, .events = POLLIN}};
static uint32_t program_ids[MAX_PROGRAMS + 1];
static int link_count = FIRST_SUPERVISOR_LINK;

__attribute__((noreturn)) static void refuse_frame(const struct frame *frame, const char *problem) {
  if (isgraph(frame->kind)) give_up("got a malformed frame: '%c' %s", frame->kind, problem);
  give_up("got a malformed frame: 0x%02x %s", (unsigned)frame->kind, problem);
}

// Returns false if another job has the board. Supervisors inherit the lock, so it is free only when the last
// program has ended.
static bool take_lease(void) {
  const char *folder = getenv("RUNTIME_CI_STATE_DIR");
  char file[PATH_MAX];
  format_into(file, sizeof file, "%s/runtime-ci-board.lock", folder ? folder : "/tmp");
  // Other users lock the file too, and may not open it with O_CREAT.
  int lock = open(file, O_RDONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
  if (lock >= 0) {
    fchmod(lock, 0644);
  } else if (errno == EEXIST) {
    lock = open(file, O_RDONLY | O_CLOEXEC);
  }
  if (lock < 0) fail("lock", file);
  if (flock(lock, LOCK_EX | LOCK_NB) == 0) return true;
  if (errno != EWOULDBLOCK) fail("lock", file);
  close(lock);
  return false;
}

// A supervisor must hold neither the session's streams nor another's link, or their ends would go unseen.
static void close_agent_descriptors(void) {
  int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) dup2(nothing, stream);
  for (int i = FIRST_SUPERVISOR_LINK; i < link_count; i++) close(links[i].fd);
  close_inherited_file();
}

static void start_supervisor(const struct request *request) {
  if (link_count > MAX_PROGRAMS) give_up("cannot run more than %d programs at once", MAX_PROGRAMS);
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) fail("start", "a program");
  wait_for_next_tick();
  pid_t pid = fork();
  if (pid < 0) fail("start", "a program");
  if (pid == 0) {
    close_agent_descriptors();
    close(ends[0]);
    supervise(ends[1], request->fields);
  }
  close(ends[1]);
  program_ids[link_count] = request->frame.id;
  links[link_count] = (struct pollfd){.fd = ends[0], .events = POLLIN};
  link_count++;
}

// A frame for a program whose supervisor has just ended is dropped.
static void forward_to_supervisor(const struct frame *frame) {
  for (int i = FIRST_SUPERVISOR_LINK; i < link_count; i++) {
    if (program_ids[i] == frame->id) send_frame(links[i].fd, frame->kind, 0, frame->body, frame->size);
  }
}

static void send_reply(const char *text) {
  if (!send_text(STDOUT_FILENO, FRAME_REPLY, 0, "%s", text)) exit(1);
}

static void handle_mirror_request(const struct request *request) {
  const struct frame *frame = &request->frame;
  char **fields = request->fields;
  // Until a mirror is open, the working folder is the user's home.
  if (!is_mirror_open()) refuse_frame(frame, "comes before a mirror is open");
  bool continues_file = frame->kind == FRAME_DATA || frame->kind == FRAME_FINISH;
  if (continues_file && !is_receiving_file()) refuse_frame(frame, "belongs to no file");
  if (frame->kind == FRAME_PUT && is_receiving_file())
    refuse_frame(frame, "comes before the last file's end");

  switch (frame->kind) {
    case FRAME_PUT:
      begin_file(fields[0]);
      break;
    case FRAME_DATA:
      add_to_file(frame->body, frame->size);
      break;
    case FRAME_FINISH: {
      struct timespec modified = {.tv_sec = atoll(fields[1]), .tv_nsec = atol(fields[2])};
      send_reply(finish_file(atoi(fields[0]), modified));
      break;
    }
    case FRAME_CHANGES:
      send_changes();
      send_reply("");
      break;
    case FRAME_GET:
      send_reply(send_file(fields[0]) ? "sent" : "");
      break;
    case FRAME_FOLDER:
      make_folder(fields[0]);
      send_reply("");
      break;
    case FRAME_LINK:
      make_link(fields[0], fields[1]);
      send_reply("");
      break;
    case FRAME_REMOVE:
      remove_entry(fields[0]);
      send_reply("");
      break;
  }
}

static void handle_agent_request(const char *folder, const struct request *request) {
  switch (request->frame.kind) {
    case FRAME_HEARTBEAT:
      break;
    case FRAME_PING:
      send_reply("");
      break;
    case FRAME_LEASE:
      send_reply(take_lease() ? "leased" : "");
      break;
    case FRAME_OPEN:
      open_mirror(folder, request->fields[0]);
      send_reply("");
      break;
    case FRAME_VIEW:
      enter_view(folder, request->fields);
      send_reply("");
      break;
    case FRAME_COVER:
      cover_file(request->fields[0], request->fields[1]);
      send_reply("");
      break;
    default:
      handle_mirror_request(request);
  }
}

static void handle_broker(const char *folder) {
  struct request request;
  enum request_result result = read_request(STDIN_FILENO, &request);
  if (result == REQUEST_END) exit(0);
  if (result == REQUEST_MALFORMED) refuse_frame(&request.frame, request.problem);
  keep_alive();
  if (request.frame.id == 0) {
    handle_agent_request(folder, &request);
  } else if (request.frame.kind == FRAME_START) {
    start_supervisor(&request);
  } else {
    forward_to_supervisor(&request.frame);
  }
  free_request(&request);
}

static void handle_supervisor(int index) {
  struct frame frame;
  if (receive_frame(links[index].fd, &frame) == RECEIVED_FRAME) {
    if (!send_frame(STDOUT_FILENO, frame.kind, program_ids[index], frame.body, frame.size)) exit(1);
    free(frame.body);
    return;
  }
  send_frame(STDOUT_FILENO, FRAME_CLOSED, program_ids[index], "", 0);
  close(links[index].fd);
  link_count--;
  program_ids[index] = program_ids[link_count];
  links[index] = links[link_count];
}

int main(int argc, char **argv) {
  char folder[PATH_MAX];
  if (argc != 2 || !realpath(argv[1], folder)) return 2;
  // The alarm kills the agent. Each supervisor then finds its link closed, and ends its own programs.
  signal(SIGALRM, SIG_DFL);
  signal(SIGPIPE, SIG_IGN);
  keep_alive();
  // A login script may have printed something, so the broker reads frames only after this line.
  dprintf(STDOUT_FILENO, "\nruntime-ci agent\n");
  if (prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) != 0) fail("follow", "the processes of tests");
  atexit(end_descendants);
  const char *path = getenv("PATH");
  send_text(STDOUT_FILENO, FRAME_REPLY, 0, "%s%c%s%c", folder, 0, path ? path : "/usr/bin:/bin", 0);

  for (;;) {
    if (poll(links, link_count, -1) < 0) continue;
    // The last link takes the place of one that closes, so they are handled from the end.
    for (int i = link_count - 1; i >= FIRST_SUPERVISOR_LINK; i--) {
      if (links[i].revents) handle_supervisor(i);
    }
    if (links[BROKER_LINK].revents) handle_broker(folder);
    while (waitpid(-1, NULL, WNOHANG) > 0) continue;
  }
}
