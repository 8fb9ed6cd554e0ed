// The frames that the relay, the broker and the agent exchange. ../README.md describes the protocol.
#ifndef RUNTIME_CI_FRAME_H
#define RUNTIME_CI_FRAME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// frames.ts says what each kind holds, and a test keeps its letters equal to these.
enum frame_kind {
  // Between the broker and the agent, as program 0.
  FRAME_LEASE = 'L',
  FRAME_OPEN = 'M',
  FRAME_CHANGES = 'C',
  FRAME_GET = 'G',
  FRAME_PUT = 'P',
  FRAME_FINISH = 'F',
  FRAME_FOLDER = 'N',
  FRAME_LINK = 'Y',
  FRAME_REMOVE = 'R',
  FRAME_VIEW = 'V',
  FRAME_COVER = 'O',
  FRAME_PING = 'Q',
  FRAME_HEARTBEAT = 'H',
  FRAME_DATA = 'D',
  FRAME_REPLY = 'K',
  FRAME_FATAL = 'X',

  // Between a relay and its program's supervisor.
  FRAME_START = 'S',
  FRAME_INPUT = 'i',
  FRAME_CONSUMED = 'a',
  FRAME_OUTPUT = '1',
  FRAME_ERRORS = '2',
  FRAME_WRITTEN = 'k',
  FRAME_UNWANTED = 'c',
  FRAME_SIGNAL = 's',
  FRAME_EXIT = 'x',
  FRAME_UNSTARTED = 'f',
  FRAME_ILLEGAL = 'l',
  FRAME_SNAPSHOT = 'n',
  FRAME_DONE = 'd',
  FRAME_HANG_UP = 'h',
  FRAME_CLOSED = 'z',
};

enum {
  FRAME_HEADER_BYTES = 9,
  // Streams and files are sent in pieces of this size.
  CHUNK_BYTES = 65536,
  // The largest body is a program's arguments and variables, of which Linux allows 6 MiB.
  MAX_BODY_BYTES = 16 << 20,
};

struct frame {
  int kind;
  uint32_t id;
  uint32_t size;
  // A NUL follows the body, and is not counted in its size.
  char *body;
};

enum receive_result {
  RECEIVED_FRAME,
  // The stream has ended between two frames.
  RECEIVED_END,
  RECEIVED_TRUNCATED,
  RECEIVED_TOO_LARGE,
};

// Waits for a whole frame. The caller frees its body, which is null unless the result is RECEIVED_FRAME.
enum receive_result receive_frame(int descriptor, struct frame *frame);

// These return false if the other side has gone.
bool write_all(int descriptor, const void *bytes, size_t size);
bool send_frame(int descriptor, int kind, uint32_t id, const void *body, size_t size);
bool send_text(int descriptor, int kind, uint32_t id, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

#endif
