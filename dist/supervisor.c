#define _GNU_SOURCE
#include "supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../common/alloc.h"
#include "../common/files.h"
#include "../common/text.h"
#include "../trace/snapshot.h"
#include "../trace/trace.h"
#include "request.h"

enum { READ_END, WRITE_END };

// The pipes between a supervisor and its child.
struct pipes {
  int input[2];
  int output[2];
  int errors[2];
  // The child waits until this one is closed, so that it can be traced from its first instruction.
  int gate[2];
  // The child writes to this one why it could not start the program.
  int failure[2];
};

// A stream has one chunk on its way at a time, so a slow reader holds up no other program.
struct input_stream {
  int pipe;
  char *chunk;
  size_t size;
  size_t written;
};

struct output_stream {
  enum frame_kind kind;
  int pipe;
  bool awaits_answer;
  // How much remains to be sent of what the pipe held when the program ended.
  int backlog;
};

// A supervisor is a process of its own, so there is one of these.
static struct {
  int link;
  pid_t program;
  struct input_stream input;
  struct output_stream output;
  struct output_stream errors;
  bool has_children;
  bool has_ended;
  int wait_status;
  bool has_sent_exit;
  bool is_relay_done;
} supervisor;

static void kill_children(void) {
  DIR *listing = opendir("/proc");
  const char *name;
  while ((name = next_name(listing))) {
    pid_t pid = atoi(name);
    if (pid <= 0 || read_status_pid(pid, "PPid") != getpid()) continue;
    kill(-pid, SIGKILL);
    kill(pid, SIGKILL);
  }
  if (listing) closedir(listing);
}

void end_descendants(void) {
  // No alarm may cut this short, because the lease must outlast every program.
  alarm(0);
  pid_t ended;
  while ((ended = waitpid(-1, NULL, WNOHANG | __WALL)) >= 0) {
    if (ended > 0) continue;
    kill_children();
    usleep(2000);
  }
}

// Gives the child the state that a program expects, in place of the supervisor's.
static void reset_process_state(void) {
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  signal(SIGPIPE, SIG_DFL);
  setsid();
  struct rlimit cores;
  if (getrlimit(RLIMIT_CORE, &cores) == 0) {
    cores.rlim_cur = 0;
    setrlimit(RLIMIT_CORE, &cores);
  }
  unsetenv("SSH_CLIENT");
  unsetenv("SSH_CONNECTION");
  unsetenv("RUNTIME_CI_STATE_DIR");
}

__attribute__((noreturn)) static void become_program(char **fields, const struct pipes *pipes) {
  char unused;
  close(pipes->gate[WRITE_END]);
  if (read(pipes->gate[READ_END], &unused, 1) < 0) _exit(127);

  size_t count = atoi(fields[START_ARGUMENT_COUNT]);
  char **arguments = xcalloc(count + 1, sizeof *arguments);
  memcpy(arguments, fields + START_ARGUMENTS, count * sizeof *arguments);
  reset_process_state();
  for (char **variable = fields + START_ARGUMENTS + count; *variable; variable++) putenv(*variable);
  umask(atoi(fields[START_UMASK]));
  const int *errors = atoi(fields[START_MERGES_OUTPUTS]) ? pipes->output : pipes->errors;
  dup2(pipes->input[READ_END], STDIN_FILENO);
  dup2(pipes->output[WRITE_END], STDOUT_FILENO);
  dup2(errors[WRITE_END], STDERR_FILENO);

  if (chdir(fields[START_FOLDER]) == 0) {
    execv(fields[START_PROGRAM], arguments);
    dprintf(pipes->failure[WRITE_END], "%s", strerror(errno));
  } else {
    dprintf(pipes->failure[WRITE_END], "%s: %s", fields[START_FOLDER], strerror(errno));
  }
  _exit(127);
}

static int count_unread(int pipe) {
  int bytes = 0;
  return ioctl(pipe, FIONREAD, &bytes) == 0 ? bytes : 0;
}

static void close_input(void) {
  if (supervisor.input.pipe >= 0) close(supervisor.input.pipe);
  supervisor.input.pipe = -1;
}

// Takes over `chunk`, which may be null, as what the program is to read next.
static void set_input_chunk(char *chunk, size_t size) {
  free(supervisor.input.chunk);
  supervisor.input.chunk = chunk;
  supervisor.input.size = size;
  supervisor.input.written = 0;
}

// The relay takes from its own input only what the program has read, so it is told when the pipe is empty.
static void feed_input(void) {
  struct input_stream *input = &supervisor.input;
  if (input->written < input->size) {
    ssize_t count = write(input->pipe, input->chunk + input->written, input->size - input->written);
    if (count > 0) input->written += count;
  } else if (count_unread(input->pipe) == 0) {
    send_text(supervisor.link, FRAME_CONSUMED, 0, "%zu", input->written);
    set_input_chunk(NULL, 0);
  } else {
    usleep(1000);
  }
}

static void close_output(struct output_stream *output) {
  if (output->pipe < 0) return;
  close(output->pipe);
  output->pipe = -1;
  send_frame(supervisor.link, output->kind, 0, "", 0);
}

static void forward_output(struct output_stream *output) {
  static char chunk[CHUNK_BYTES];
  ssize_t size = read(output->pipe, chunk, sizeof chunk);
  if (size <= 0) {
    close_output(output);
    return;
  }
  send_frame(supervisor.link, output->kind, 0, chunk, size);
  output->awaits_answer = true;
  output->backlog = output->backlog > size ? output->backlog - size : 0;
}

// Whether all that the program itself wrote has been sent. A child of the program may go on writing.
static bool is_flushed(const struct output_stream *output) {
  if (output->pipe < 0) return true;
  struct pollfd state = {.fd = output->pipe, .events = POLLIN};
  return output->backlog == 0 && poll(&state, 1, 0) >= 0 && !(state.revents & POLLHUP);
}

static void send_exit_once_flushed(void) {
  if (!supervisor.has_ended || supervisor.has_sent_exit) return;
  if (!is_flushed(&supervisor.output) || !is_flushed(&supervisor.errors)) return;
  int status = supervisor.wait_status;
  int exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
  int fatal_signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  size_t consumed = supervisor.input.written - count_unread(supervisor.input.pipe);
  supervisor.has_sent_exit =
      send_text(supervisor.link, FRAME_EXIT, 0, "%d %d %zu", exit_code, fatal_signal, consumed);
  close_input();
}

static void send_snapshot(const void *bytes, size_t size) {
  for (size_t done = 0; done < size; done += CHUNK_BYTES) {
    size_t piece = size - done < CHUNK_BYTES ? size - done : CHUNK_BYTES;
    send_frame(supervisor.link, FRAME_SNAPSHOT, 0, (const char *)bytes + done, piece);
  }
}

// @limit Stacks: On a board, doctest stops its second run at the first failed check, and a later crash has no
// stack.
static void on_program_signal(pid_t thread, int signal) {
  struct fault_location fault;
  if (signal == SIGILL && locate_fault(thread, &fault)) {
    send_text(supervisor.link, FRAME_ILLEGAL, 0, "%s%c%s%c", fault.file, 0, fault.place, 0);
  }
  snapshot_if_fatal(thread, signal);
}

static void on_child_end(pid_t pid, int status) {
  if (pid != supervisor.program) return;
  supervisor.has_ended = true;
  supervisor.wait_status = status;
  supervisor.output.backlog = count_unread(supervisor.output.pipe);
  supervisor.errors.backlog = count_unread(supervisor.errors.pipe);
}

static void handle_children(int signals) {
  static const struct trace_handlers HANDLERS = {.on_signal = on_program_signal, .on_end = on_child_end};
  struct signalfd_siginfo unused;
  if (read(signals, &unused, sizeof unused) > 0) supervisor.has_children = trace_events(&HANDLERS, WNOHANG);
}

static struct output_stream *named_output(const struct frame *frame) {
  return *frame->body == FRAME_ERRORS ? &supervisor.errors : &supervisor.output;
}

// The agent has checked the frame's form. Returns false once the relay or the agent has gone.
static bool handle_relay_frame(void) {
  struct frame frame;
  if (receive_frame(supervisor.link, &frame) != RECEIVED_FRAME) return false;
  switch (frame.kind) {
    case FRAME_INPUT:
      if (frame.size == 0) {
        close_input();
      } else {
        set_input_chunk(frame.body, frame.size);
        frame.body = NULL;
      }
      break;
    case FRAME_WRITTEN:
      named_output(&frame)->awaits_answer = false;
      break;
    case FRAME_UNWANTED:
      close_output(named_output(&frame));
      break;
    case FRAME_SIGNAL:
      if (!supervisor.has_ended) kill(supervisor.program, atoi(frame.body));
      break;
    case FRAME_DONE:
      supervisor.is_relay_done = true;
      break;
  }
  free(frame.body);
  return frame.kind != FRAME_HANG_UP;
}

static struct pollfd poll_output(const struct output_stream *output) {
  return (struct pollfd){.fd = output->awaits_answer ? -1 : output->pipe, .events = POLLIN};
}

static void follow_program(int signals) {
  enum { LINK, SIGNALS, INPUT, OUTPUT, ERRORS };
  while (!supervisor.is_relay_done || supervisor.has_children) {
    bool has_input = supervisor.input.size > 0 && !supervisor.has_ended;
    struct pollfd events[] = {
        [LINK] = {.fd = supervisor.link, .events = POLLIN},
        [SIGNALS] = {.fd = signals, .events = POLLIN},
        [INPUT] = {.fd = has_input ? supervisor.input.pipe : -1, .events = POLLOUT},
        [OUTPUT] = poll_output(&supervisor.output),
        [ERRORS] = poll_output(&supervisor.errors),
    };
    if (poll(events, ARRAY_LENGTH(events), -1) < 0) continue;
    if (events[INPUT].revents) feed_input();
    if (events[OUTPUT].revents) forward_output(&supervisor.output);
    if (events[ERRORS].revents) forward_output(&supervisor.errors);
    if (events[SIGNALS].revents) handle_children(signals);
    if (events[LINK].revents && !handle_relay_frame()) return;
    send_exit_once_flushed();
  }
}

static bool open_pipes(struct pipes *pipes) {
  int *all[] = {pipes->input, pipes->output, pipes->errors, pipes->gate, pipes->failure};
  for (size_t i = 0; i < ARRAY_LENGTH(all); i++) {
    if (pipe2(all[i], O_CLOEXEC) != 0) return false;
  }
  return true;
}

// Keeps the supervisor's ends of the streams. The input's other end stays open too, to keep what goes unread.
static void adopt_streams(const struct pipes *pipes) {
  close(pipes->output[WRITE_END]);
  close(pipes->errors[WRITE_END]);
  supervisor.input = (struct input_stream){.pipe = pipes->input[WRITE_END]};
  supervisor.output = (struct output_stream){.kind = FRAME_OUTPUT, .pipe = pipes->output[READ_END]};
  supervisor.errors = (struct output_stream){.kind = FRAME_ERRORS, .pipe = pipes->errors[READ_END]};
  // A pipe of one page is writable only when it is empty, so poll says when the program has read it all.
  fcntl(supervisor.input.pipe, F_SETPIPE_SZ, 1);
  fcntl(supervisor.input.pipe, F_SETFL, O_NONBLOCK);
}

// Returns why the program could not start, or null once it runs.
static const char *start_supervised_program(char **fields) {
  static char reason[PATH_MAX + 128];
  struct pipes pipes;
  if (prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) != 0 || !open_pipes(&pipes)) return strerror(errno);
  supervisor.program = fork();
  if (supervisor.program < 0) return strerror(errno);
  if (supervisor.program == 0) become_program(fields, &pipes);
  supervisor.has_children = true;
  adopt_streams(&pipes);

  // On a board that forbids tracing, the program runs all the same, and its failure goes unexplained.
  enum watch watch = atoi(fields[START_WATCH]);
  if (watch != WATCH_NOTHING) trace_attach(supervisor.program, 0);
  if (watch == WATCH_STACKS) enable_snapshots(send_snapshot, true);
  close(pipes.gate[READ_END]);
  close(pipes.gate[WRITE_END]);
  close(pipes.failure[WRITE_END]);
  return read(pipes.failure[READ_END], reason, sizeof reason - 1) > 0 ? reason : NULL;
}

void supervise(int link, char **start_fields) {
  supervisor.link = link;
  // Only its link ends a supervisor. A signal to the agent's process group must not get there first.
  sigset_t all_signals;
  sigfillset(&all_signals);
  sigprocmask(SIG_SETMASK, &all_signals, NULL);
  setsid();

  int signals = signalfd(-1, &all_signals, SFD_CLOEXEC);
  const char *failure = signals < 0 ? strerror(errno) : start_supervised_program(start_fields);
  if (failure) {
    send_text(link, FRAME_UNSTARTED, 0, "%s", failure);
  } else {
    follow_program(signals);
    // Whatever still runs once its relay has been killed has hung.
    snapshot_hung_processes();
  }
  end_descendants();
  _exit(0);
}
