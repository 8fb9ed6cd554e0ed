#define _GNU_SOURCE
#include "frame.h"

#include <arpa/inet.h>
#include <errno.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../common/alloc.h"

// After a read or a write has failed, waits until it is worth repeating. Returns false if it never will be.
static bool wait_to_retry(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  struct pollfd wanted = {.fd = descriptor, .events = event};
  poll(&wanted, 1, -1);
  return true;
}

// Returns how many bytes came before the stream ended.
static size_t read_all(int descriptor, void *bytes, size_t size) {
  size_t done = 0;
  while (done < size) {
    ssize_t count = read(descriptor, (char *)bytes + done, size - done);
    if (count == 0 || (count < 0 && !wait_to_retry(descriptor, POLLIN))) break;
    if (count > 0) done += count;
  }
  return done;
}

bool write_all(int descriptor, const void *bytes, size_t size) {
  size_t done = 0;
  while (done < size) {
    ssize_t count = write(descriptor, (const char *)bytes + done, size - done);
    if (count == 0 || (count < 0 && !wait_to_retry(descriptor, POLLOUT))) return false;
    if (count > 0) done += count;
  }
  return true;
}

enum receive_result receive_frame(int descriptor, struct frame *frame) {
  unsigned char header[FRAME_HEADER_BYTES];
  *frame = (struct frame){.body = NULL};
  size_t header_size = read_all(descriptor, header, sizeof header);
  if (header_size == 0) return RECEIVED_END;
  if (header_size < sizeof header) return RECEIVED_TRUNCATED;

  uint32_t numbers[2];
  memcpy(numbers, header + 1, sizeof numbers);
  frame->kind = header[0];
  frame->id = ntohl(numbers[0]);
  frame->size = ntohl(numbers[1]);
  if (frame->size > MAX_BODY_BYTES) return RECEIVED_TOO_LARGE;

  char *body = xcalloc(frame->size + 1, 1);
  if (read_all(descriptor, body, frame->size) < frame->size) {
    free(body);
    return RECEIVED_TRUNCATED;
  }
  frame->body = body;
  return RECEIVED_FRAME;
}

bool send_frame(int descriptor, int kind, uint32_t id, const void *body, size_t size) {
  uint32_t numbers[] = {htonl(id), htonl(size)};
  char *bytes = check_allocation(malloc(FRAME_HEADER_BYTES + size));
  bytes[0] = kind;
  memcpy(bytes + 1, numbers, sizeof numbers);
  memcpy(bytes + FRAME_HEADER_BYTES, body, size);
  bool sent = write_all(descriptor, bytes, FRAME_HEADER_BYTES + size);
  free(bytes);
  return sent;
}

bool send_text(int descriptor, int kind, uint32_t id, const char *format, ...) {
  char *text;
  va_list values;
  va_start(values, format);
  int size = vasprintf(&text, format, values);
  va_end(values);
  check_allocation(size < 0 ? NULL : text);
  bool sent = send_frame(descriptor, kind, id, text, size);
  free(text);
  return sent;
}
