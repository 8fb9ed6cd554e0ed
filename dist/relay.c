#define _GNU_SOURCE
#include "relay.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "../common/alloc.h"
#include "../common/text.h"
#include "../protocol/frame.h"
#include "../routing/settings.h"
#include "launch.h"
#include "stacks.h"

static const int FORWARDED_SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGABRT};

struct relay {
  int broker;
  sigset_t forwarded_signals;
  // The type of the standard input, as st_mode has it.
  mode_t input_type;
  // False while a chunk of input is on its way, and once the input has ended.
  bool may_send_input;
  int open_outputs;
  bool has_ended;
  int exit_code;
  int fatal_signal;
};

static char input_chunk[CHUNK_BYTES];

bool is_for_board(void) {
  if (settings.mode != MODE_RELAY) return false;
  // A test's programs never stay on the runner, whether or not the board can be reached. Others go to qemu,
  // unless the board is leased already.
  return is_test() || !*settings.emulator || access(settings.broker_folder, F_OK) == 0;
}

static int connect_to_broker(void) {
  // A socket's whole path may be longer than an address, so the address goes through a descriptor of the
  // folder.
  int folder = open(settings.broker_folder, O_PATH | O_CLOEXEC);
  int broker = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  format_into(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/socket", folder);
  return connect(broker, (struct sockaddr *)&address, sizeof address) == 0 ? broker : -1;
}

static bool outputs_are_one_file(void) {
  struct stat output;
  struct stat errors;
  if (fstat(STDOUT_FILENO, &output) != 0 || fstat(STDERR_FILENO, &errors) != 0) return false;
  return output.st_dev == errors.st_dev && output.st_ino == errors.st_ino;
}

static bool send_start(int broker, const char *program, char **argv) {
  char *body;
  size_t size;
  char *folder = getcwd(NULL, 0);
  FILE *fields = check_allocation(open_memstream(&body, &size));
  fprintf(fields, "%u%c", umask(0), 0);
  fprintf(fields, "%d%c", outputs_are_one_file(), 0);
  fprintf(fields, "%s%c", folder ? folder : "", 0);
  fprintf(fields, "%s%c", program, 0);
  fprintf(fields, "%zu%c", count_strings(argv), 0);
  for (char **argument = argv; *argument; argument++) fprintf(fields, "%s%c", *argument, 0);
  for (char **variable = environ; *variable; variable++) fprintf(fields, "%s%c", *variable, 0);
  bool is_complete = !ferror(fields);
  bool sent = fclose(fields) == 0 && is_complete && send_frame(broker, FRAME_START, 0, body, size);
  free(body);
  free(folder);
  return sent;
}

// Reads the input without taking it: in `while read name; do program; done`, what the program leaves is the
// loop's.
static ssize_t peek_input(mode_t type) {
  if (S_ISREG(type)) return pread(STDIN_FILENO, input_chunk, CHUNK_BYTES, lseek(STDIN_FILENO, 0, SEEK_CUR));
  if (S_ISSOCK(type)) return recv(STDIN_FILENO, input_chunk, CHUNK_BYTES, MSG_PEEK | MSG_DONTWAIT);
  if (!S_ISFIFO(type)) return read(STDIN_FILENO, input_chunk, CHUNK_BYTES);

  // A pipe can only be looked at through a copy in another pipe.
  static int copy[2] = {-1, -1};
  if (copy[0] < 0 && pipe2(copy, O_CLOEXEC) != 0) raise(SIGKILL);
  ssize_t size = tee(STDIN_FILENO, copy[1], CHUNK_BYTES, SPLICE_F_NONBLOCK);
  return size > 0 ? read(copy[0], input_chunk, size) : size;
}

// Takes from the input as much as the program has read of it.
static void consume_input(mode_t type, long size) {
  if (S_ISREG(type)) lseek(STDIN_FILENO, size, SEEK_CUR);
  if (!S_ISFIFO(type) && !S_ISSOCK(type)) return;
  struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
  while (size > 0 && poll(&input, 1, 0) > 0) {
    ssize_t taken = read(STDIN_FILENO, input_chunk, size < CHUNK_BYTES ? size : CHUNK_BYTES);
    if (taken <= 0) return;
    size -= taken;
  }
}

static void forward_input(struct relay *relay) {
  ssize_t size = peek_input(relay->input_type);
  if (size < 0 && errno == EAGAIN) return;
  send_frame(relay->broker, FRAME_INPUT, 0, input_chunk, size > 0 ? size : 0);
  relay->may_send_input = false;
}

static void forward_signal(struct relay *relay, int signals) {
  struct signalfd_siginfo received;
  if (read(signals, &received, sizeof received) <= 0) return;
  send_text(relay->broker, FRAME_SIGNAL, 0, "%u", received.ssi_signo);
}

__attribute__((noreturn)) static void end_as_program(const struct relay *relay) {
  if (relay->fatal_signal == 0) _exit(relay->exit_code);
  // A core of the relay would say nothing of the program.
  prctl(PR_SET_DUMPABLE, 0, 0, 0, 0);
  signal(relay->fatal_signal, SIG_DFL);
  kill(getpid(), relay->fatal_signal);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  _exit(128 + relay->fatal_signal);
}

static void on_exit_frame(struct relay *relay, const struct frame *frame) {
  long consumed;
  if (sscanf(frame->body, "%d %d %ld", &relay->exit_code, &relay->fatal_signal, &consumed) != 3)
    raise(SIGKILL);
  consume_input(relay->input_type, consumed);
  relay->has_ended = true;
  if (relay->open_outputs == 0) return;
  // A child of the program still holds its output, so a child of the relay goes on carrying that.
  if (fork() > 0) end_as_program(relay);
  close(STDIN_FILENO);
  sigprocmask(SIG_UNBLOCK, &relay->forwarded_signals, NULL);
}

static void on_output_frame(struct relay *relay, const struct frame *frame) {
  if (frame->size == 0) {
    relay->open_outputs--;
    return;
  }
  char stream = frame->kind;
  bool is_written =
      write_all(stream == FRAME_OUTPUT ? STDOUT_FILENO : STDERR_FILENO, frame->body, frame->size);
  send_frame(relay->broker, is_written ? FRAME_WRITTEN : FRAME_UNWANTED, 0, &stream, 1);
}

static void handle_broker_frame(struct relay *relay) {
  struct frame frame;
  // The broker knows why it has gone, and stops the leg. No test takes SIGKILL for the failure that it
  // expects.
  if (receive_frame(relay->broker, &frame) != RECEIVED_FRAME) raise(SIGKILL);
  switch (frame.kind) {
    case FRAME_CONSUMED:
      consume_input(relay->input_type, atol(frame.body));
      relay->may_send_input = true;
      break;
    case FRAME_EXIT:
      on_exit_frame(relay, &frame);
      break;
    case FRAME_OUTPUT:
    case FRAME_ERRORS:
      on_output_frame(relay, &frame);
      break;
  }
  free(frame.body);
}

static void relay_until_end(struct relay *relay) {
  enum { BROKER, SIGNALS, INPUT };
  int signals = signalfd(-1, &relay->forwarded_signals, SFD_CLOEXEC);
  while (!relay->has_ended || relay->open_outputs > 0) {
    bool wants_input = relay->may_send_input && !relay->has_ended;
    struct pollfd events[] = {
        [BROKER] = {.fd = relay->broker, .events = POLLIN},
        [SIGNALS] = {.fd = relay->has_ended ? -1 : signals, .events = POLLIN},
        [INPUT] = {.fd = wants_input ? STDIN_FILENO : -1, .events = POLLIN},
    };
    if (poll(events, ARRAY_LENGTH(events), -1) < 0) continue;
    if (events[SIGNALS].revents) forward_signal(relay, signals);
    if (events[INPUT].revents) forward_input(relay);
    if (events[BROKER].revents) handle_broker_frame(relay);
  }
  send_frame(relay->broker, FRAME_DONE, 0, "", 0);
}

__attribute__((noreturn)) static void report_unrelayed(const char *program) {
  log_event("unrelayed", getpid(), program, strerror(errno));
  _exit(EXIT_CANNOT_START);
}

void run_on_board(const char *program, char **argv) {
  if (wants_stacks()) note_project_start();
  // The number of a standard stream that is closed must not go to the socket.
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
  struct relay relay = {.broker = connect_to_broker(), .may_send_input = true, .open_outputs = 2};
  if (relay.broker < 0) report_unrelayed(program);
  log_event("relayed", getpid(), program, "");

  sigemptyset(&relay.forwarded_signals);
  for (size_t i = 0; i < ARRAY_LENGTH(FORWARDED_SIGNALS); i++) {
    sigaddset(&relay.forwarded_signals, FORWARDED_SIGNALS[i]);
  }
  sigprocmask(SIG_BLOCK, &relay.forwarded_signals, NULL);
  signal(SIGPIPE, SIG_IGN);
  struct stat input;
  if (fstat(STDIN_FILENO, &input) == 0) relay.input_type = input.st_mode;

  if (!send_start(relay.broker, program, argv)) report_unrelayed(program);
  relay_until_end(&relay);
  end_as_program(&relay);
}
