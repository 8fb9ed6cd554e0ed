#define _GNU_SOURCE
#include "session.h"

#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../protocol/frame.h"

// @limit Boards: When the connection breaks, the board ends the leg's programs within {seconds
// SILENCE_SECONDS}, and the leg is `error`.
enum { SILENCE_SECONDS = 60 };

void give_up(const char *format, ...) {
  char message[2 * PATH_MAX];
  va_list values;
  va_start(values, format);
  vsnprintf(message, sizeof message, format, values);
  va_end(values);
  send_frame(STDOUT_FILENO, FRAME_FATAL, 0, message, strlen(message));
  exit(1);
}

void fail(const char *action, const char *subject) {
  give_up("cannot %s %s: %s", action, subject, strerror(errno));
}

void keep_alive(void) {
  alarm(SILENCE_SECONDS);
}
