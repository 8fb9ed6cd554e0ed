// Reads the frames that come from the broker, and checks their form, so that the rest of the agent can rely
// on it.
#ifndef RUNTIME_CI_REQUEST_H
#define RUNTIME_CI_REQUEST_H

#include <stddef.h>

#include "../protocol/frame.h"

// The fields of a START frame. The program's arguments and then its variables follow from START_ARGUMENTS on.
enum start_field {
  START_WATCH,
  START_UMASK,
  START_MERGES_OUTPUTS,
  START_FOLDER,
  START_PROGRAM,
  START_ARGUMENT_COUNT,
  START_ARGUMENTS,
};

// The values of START_WATCH.
enum watch { WATCH_NOTHING, WATCH_ILLEGAL_INSTRUCTIONS, WATCH_STACKS };

struct request {
  struct frame frame;
  // The fields point into the frame's body, and the list ends with null. A body of plain bytes has no list.
  char **fields;
  size_t field_count;
  // Why the frame is malformed, as a phrase such as "has too few fields".
  const char *problem;
};

enum request_result { REQUEST_VALID, REQUEST_END, REQUEST_MALFORMED };

// Waits for the next frame. Whatever the result, the caller then calls free_request.
enum request_result read_request(int descriptor, struct request *request);
void free_request(struct request *request);

#endif
