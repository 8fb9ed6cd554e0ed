#define _GNU_SOURCE
#include "request.h"

#include <stdlib.h>
#include <string.h>

#include "../common/alloc.h"
#include "../common/text.h"

enum recipient { TO_AGENT, TO_PROGRAM };

enum body_form {
  // Any bytes.
  BODY_BYTES,
  // The letter of one of the program's two outputs.
  BODY_STREAM,
  // A number, with no NUL after it.
  BODY_NUMBER,
  // The fields that the format lists.
  BODY_FIELDS,
  // Those fields, any number of times.
  BODY_REPEATED_FIELDS,
  // Those fields, and then a program's arguments and variables.
  BODY_START,
};

struct request_format {
  enum frame_kind kind;
  enum recipient recipient;
  enum body_form form;
  // A letter for each field: `n` is a number, `m` a path in the mirror, `a` an absolute path and `t` any
  // text.
  const char *fields;
};

static const struct request_format REQUEST_FORMATS[] = {
    {FRAME_LEASE, TO_AGENT, BODY_FIELDS, ""},
    {FRAME_OPEN, TO_AGENT, BODY_FIELDS, "m"},
    {FRAME_CHANGES, TO_AGENT, BODY_FIELDS, ""},
    {FRAME_GET, TO_AGENT, BODY_FIELDS, "m"},
    {FRAME_PUT, TO_AGENT, BODY_FIELDS, "m"},
    {FRAME_DATA, TO_AGENT, BODY_BYTES, ""},
    {FRAME_FINISH, TO_AGENT, BODY_FIELDS, "nnn"},
    {FRAME_FOLDER, TO_AGENT, BODY_FIELDS, "m"},
    {FRAME_LINK, TO_AGENT, BODY_FIELDS, "mt"},
    {FRAME_REMOVE, TO_AGENT, BODY_FIELDS, "m"},
    {FRAME_VIEW, TO_AGENT, BODY_REPEATED_FIELDS, "am"},
    {FRAME_COVER, TO_AGENT, BODY_FIELDS, "tt"},
    {FRAME_PING, TO_AGENT, BODY_FIELDS, ""},
    {FRAME_HEARTBEAT, TO_AGENT, BODY_FIELDS, ""},
    {FRAME_START, TO_PROGRAM, BODY_START, "nnnttn"},
    {FRAME_INPUT, TO_PROGRAM, BODY_BYTES, ""},
    {FRAME_WRITTEN, TO_PROGRAM, BODY_STREAM, ""},
    {FRAME_UNWANTED, TO_PROGRAM, BODY_STREAM, ""},
    {FRAME_SIGNAL, TO_PROGRAM, BODY_NUMBER, ""},
    {FRAME_DONE, TO_PROGRAM, BODY_FIELDS, ""},
    {FRAME_HANG_UP, TO_PROGRAM, BODY_FIELDS, ""},
};

// A number of this many digits fits a long long.
enum { MAX_DIGITS = 18 };

static const struct request_format *find_request_format(int kind) {
  for (size_t i = 0; i < ARRAY_LENGTH(REQUEST_FORMATS); i++) {
    if ((int)REQUEST_FORMATS[i].kind == kind) return &REQUEST_FORMATS[i];
  }
  return NULL;
}

static bool is_number(const char *text) {
  if (*text == '-') text++;
  size_t digits = strspn(text, "0123456789");
  return digits > 0 && digits <= MAX_DIGITS && text[digits] == '\0';
}

// Whether the path leads down from the mirror's folder, with no part that is empty, `.` or `..`.
static bool is_mirror_path(const char *path) {
  for (;;) {
    size_t length = strcspn(path, "/");
    if (length <= 2 && strspn(path, ".") == length) return false;
    if (path[length] == '\0') return true;
    path += length + 1;
  }
}

// This function and the other checks return the problem, or null if there is none.
static const char *check_field(char type, const char *field) {
  if (type == 'n' && !is_number(field)) return "has a field that is not a number";
  if (type == 'm' && !is_mirror_path(field)) return "has a path that is not within the mirror";
  if (type == 'a' && *field != '/') return "has a path that is not absolute";
  return NULL;
}

static void split_fields(struct request *request) {
  const struct frame *frame = &request->frame;
  for (size_t i = 0; i < frame->size; i++) {
    if (frame->body[i] == '\0') request->field_count++;
  }
  request->fields = xcalloc(request->field_count + 1, sizeof *request->fields);
  char *field = frame->body;
  for (size_t i = 0; i < request->field_count; i++) {
    request->fields[i] = field;
    field += strlen(field) + 1;
  }
}

static const char *check_fields(const struct request_format *format, const struct request *request) {
  size_t listed = strlen(format->fields);
  size_t count = request->field_count;
  bool repeats = format->form == BODY_REPEATED_FIELDS;
  if (repeats ? count % listed != 0 : count < listed) return "has too few fields";
  if (format->form == BODY_FIELDS && count > listed) return "has too many fields";

  for (size_t i = 0; i < (repeats ? count : listed); i++) {
    const char *problem = check_field(format->fields[i % listed], request->fields[i]);
    if (problem) return problem;
  }
  if (format->form == BODY_START) {
    long long arguments = atoll(request->fields[START_ARGUMENT_COUNT]);
    if (arguments < 0 || arguments > (long long)(count - listed)) return "has a wrong count of arguments";
  }
  return NULL;
}

static const char *parse_request(struct request *request) {
  const struct frame *frame = &request->frame;
  const struct request_format *format = find_request_format(frame->kind);
  if (!format) return "is no request";
  if (format->recipient == TO_AGENT && frame->id != 0) return "names a program";
  if (format->recipient == TO_PROGRAM && frame->id == 0) return "names no program";

  switch (format->form) {
    case BODY_BYTES:
      return NULL;
    case BODY_STREAM:
      if (frame->size == 1 && (*frame->body == FRAME_OUTPUT || *frame->body == FRAME_ERRORS)) return NULL;
      return "names no output";
    case BODY_NUMBER:
      return strlen(frame->body) == frame->size && is_number(frame->body) ? NULL : "is not a number";
    default:
      if (frame->size > 0 && frame->body[frame->size - 1] != '\0') return "has a field with no end";
      split_fields(request);
      return check_fields(format, request);
  }
}

enum request_result read_request(int descriptor, struct request *request) {
  *request = (struct request){.problem = NULL};
  switch (receive_frame(descriptor, &request->frame)) {
    case RECEIVED_END:
      return REQUEST_END;
    case RECEIVED_TRUNCATED:
      request->problem = "is cut short";
      break;
    case RECEIVED_TOO_LARGE:
      request->problem = "is too large";
      break;
    case RECEIVED_FRAME:
      request->problem = parse_request(request);
      break;
  }
  return request->problem ? REQUEST_MALFORMED : REQUEST_VALID;
}

void free_request(struct request *request) {
  free(request->fields);
  free(request->frame.body);
}
