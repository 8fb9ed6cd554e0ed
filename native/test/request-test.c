// Property tests of the agent's reader. The cases come from a fixed seed, so every run has the same ones.
#define _GNU_SOURCE
#include "../agent/request.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "../common/text.h"
#include "check.h"

enum { SEED = 20261225, RUNS = 5000, MAX_STREAM_BYTES = 256 };

// A well-formed request, and the least number of fields that the agent reads from one of its kind.
struct example {
  int kind;
  uint32_t id;
  const char *body;
  size_t size;
  size_t needed_fields;
};

#define BODY(text) text, sizeof text - 1

static const struct example EXAMPLES[] = {
    {FRAME_LEASE, 0, BODY(""), 0},
    {FRAME_OPEN, 0, BODY("abc\0"), 1},
    {FRAME_CHANGES, 0, BODY(""), 0},
    {FRAME_GET, 0, BODY("job/...\0"), 1},
    {FRAME_PUT, 0, BODY("job/.a/b\0"), 1},
    {FRAME_DATA, 0, BODY("any\0bytes"), 0},
    {FRAME_FINISH, 0, BODY("420\0-17\000999\0"), 3},
    {FRAME_FOLDER, 0, BODY("job/a b\0"), 1},
    {FRAME_LINK, 0, BODY("job/a\0../b\0"), 2},
    {FRAME_REMOVE, 0, BODY("job/.x/y.\0"), 1},
    {FRAME_VIEW, 0, BODY("/work\0source\0/tmp/a\0job\0"), 0},
    {FRAME_COVER, 0, BODY("/lib/a\0/tmp/a\0"), 2},
    {FRAME_PING, 0, BODY(""), 0},
    {FRAME_HEARTBEAT, 0, BODY(""), 0},
    {FRAME_START, 1, BODY("0\00018\0001\0/\0/bin/sh\0002\0sh\0\0A=b\0"), START_ARGUMENTS},
    {FRAME_INPUT, 2, BODY("line\n"), 0},
    {FRAME_WRITTEN, 3, BODY("1"), 0},
    {FRAME_UNWANTED, 4, BODY("2"), 0},
    {FRAME_SIGNAL, 5, BODY("15"), 0},
    {FRAME_DONE, 6, BODY(""), 0},
    {FRAME_HANG_UP, 0xffffffff, BODY(""), 0},
};

// A file in memory stands in for the connection.
static int stream;

// This is xorshift, since rand() differs between C libraries.
static uint32_t random_below(uint32_t limit) {
  static uint32_t state = SEED;
  state ^= state << 13;
  state ^= state >> 17;
  state ^= state << 5;
  return state % limit;
}

static const struct example *random_example(void) {
  return &EXAMPLES[random_below(ARRAY_LENGTH(EXAMPLES))];
}

// Most bytes are ones that mean something to the reader.
static char random_byte(void) {
  static const char MEANINGFUL[] = "\0\0\0/..-0129";
  return random_below(4) > 0 ? MEANINGFUL[random_below(sizeof MEANINGFUL - 1)] : (char)random_below(256);
}

static void rewind_stream(void) {
  CHECK(lseek(stream, 0, SEEK_SET) == 0);
}

static void clear_stream(void) {
  CHECK(ftruncate(stream, 0) == 0);
  rewind_stream();
}

static void send_example(const struct example *example) {
  CHECK(send_frame(stream, example->kind, example->id, example->body, example->size));
}

static const struct example *find_example(int kind) {
  for (size_t i = 0; i < ARRAY_LENGTH(EXAMPLES); i++) {
    if (EXAMPLES[i].kind == kind) return &EXAMPLES[i];
  }
  return NULL;
}

// Checks what the rest of the agent takes for granted.
static void check_is_safe(const struct request *request) {
  const struct frame *frame = &request->frame;
  const struct example *example = find_example(frame->kind);
  CHECK(example);
  CHECK((frame->id == 0) == (example->id == 0));
  CHECK(request->field_count >= example->needed_fields);
  CHECK(count_strings(request->fields) == request->field_count);
  for (size_t i = 0; i < request->field_count; i++) {
    CHECK(request->fields[i] + strlen(request->fields[i]) < frame->body + frame->size);
  }
  if (frame->kind == FRAME_START) {
    size_t arguments = atoi(request->fields[START_ARGUMENT_COUNT]);
    CHECK(arguments <= request->field_count - START_ARGUMENTS);
  }
  if (frame->kind == FRAME_VIEW) CHECK(request->field_count % 2 == 0);
  if (strchr("MGPNYR", frame->kind)) {
    char path[MAX_STREAM_BYTES + 3];
    format_into(path, sizeof path, "/%s/", request->fields[0]);
    CHECK(!strstr(path, "//") && !strstr(path, "/../") && !strstr(path, "/./"));
  }
}

// Reads the stream until it ends or is refused, and returns which it was.
static enum request_result read_stream(void) {
  rewind_stream();
  for (;;) {
    struct request request;
    enum request_result result = read_request(stream, &request);
    if (result == REQUEST_VALID) check_is_safe(&request);
    CHECK((result == REQUEST_MALFORMED) == (request.problem != NULL));
    free_request(&request);
    if (result != REQUEST_VALID) return result;
  }
}

static void test_valid_requests_arrive_unchanged(void) {
  clear_stream();
  for (size_t i = 0; i < ARRAY_LENGTH(EXAMPLES); i++) send_example(&EXAMPLES[i]);
  rewind_stream();
  struct request request;
  for (size_t i = 0; i < ARRAY_LENGTH(EXAMPLES); i++) {
    const struct example *sent = &EXAMPLES[i];
    CHECK(read_request(stream, &request) == REQUEST_VALID);
    CHECK(request.frame.kind == sent->kind && request.frame.id == sent->id);
    CHECK(request.frame.size == sent->size && memcmp(request.frame.body, sent->body, sent->size) == 0);
    free_request(&request);
  }
  CHECK(read_request(stream, &request) == REQUEST_END);
}

static void test_every_cut_is_refused(void) {
  for (size_t i = 0; i < ARRAY_LENGTH(EXAMPLES); i++) {
    clear_stream();
    send_example(&EXAMPLES[i]);
    for (size_t size = FRAME_HEADER_BYTES + EXAMPLES[i].size - 1; size > 0; size--) {
      CHECK(ftruncate(stream, size) == 0);
      CHECK(read_stream() == REQUEST_MALFORMED);
    }
  }
}

// The frame stays whole, but its body is changed and cut, or given to another kind.
static void send_with_damaged_body(void) {
  struct example damaged = *random_example();
  char body[MAX_STREAM_BYTES];
  memcpy(body, damaged.body, damaged.size);
  damaged.body = body;
  if (random_below(4) == 0) damaged.kind = random_example()->kind;
  if (random_below(4) == 0) damaged.size = random_below(damaged.size + 1);
  if (random_below(4) == 0) body[damaged.size++] = random_byte();
  for (int changes = random_below(4); changes > 0 && damaged.size > 0; changes--) {
    body[random_below(damaged.size)] = random_byte();
  }
  send_example(&damaged);
}

// Any byte of a few frames may change, also in a header.
static void send_damaged_stream(void) {
  for (int i = 0; i < 3; i++) send_example(random_example());
  off_t size = lseek(stream, 0, SEEK_CUR);
  char byte = random_byte();
  CHECK(pwrite(stream, &byte, 1, random_below(size)) == 1);
}

static void test_damage_is_refused_or_safe(void (*send_damaged)(void)) {
  int refused = 0;
  for (int run = 0; run < RUNS; run++) {
    clear_stream();
    send_damaged();
    if (read_stream() == REQUEST_MALFORMED) refused++;
  }
  // The cases are of use only if they reach both outcomes often.
  CHECK(refused > RUNS / 10 && refused < RUNS - RUNS / 10);
}

int main(void) {
  stream = memfd_create("stream", 0);
  test_valid_requests_arrive_unchanged();
  test_every_cut_is_refused();
  test_damage_is_refused_or_safe(send_with_damaged_body);
  test_damage_is_refused_or_safe(send_damaged_stream);
  return 0;
}
