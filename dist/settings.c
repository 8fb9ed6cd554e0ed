#define _GNU_SOURCE
#include "settings.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../common/text.h"

struct settings settings;

struct settings_parser {
  const char *text;
  size_t size;
  // The name of the first setting that was missing or malformed.
  const char *problem;
};

static void reject_setting(struct settings_parser *parser, const char *name) {
  if (!parser->problem) parser->problem = name;
}

static const char *text_setting(struct settings_parser *parser, const char *name) {
  const char *entry = parser->text;
  const char *end;
  while ((end = memchr(entry, '\0', parser->text + parser->size - entry))) {
    const char *rest = skip_prefix(name, entry);
    if (rest && *rest == '=') return rest + 1;
    entry = end + 1;
  }
  reject_setting(parser, name);
  return "";
}

static bool boolean_setting(struct settings_parser *parser, const char *name) {
  const char *value = text_setting(parser, name);
  if (!equals(value, "true") && !equals(value, "false")) reject_setting(parser, name);
  return equals(value, "true");
}

static long long number_setting(struct settings_parser *parser, const char *name, int base) {
  const char *value = text_setting(parser, name);
  char *end;
  long long number = strtoll(value, &end, base);
  if (end == value || *end) reject_setting(parser, name);
  return number;
}

// Bytes are written in hexadecimal, since they may be NULs.
static void bytes_setting(struct settings_parser *parser, const char *name, unsigned char *bytes,
                          size_t count) {
  unsigned long long number = number_setting(parser, name, 16);
  for (size_t i = count; i > 0; i--) {
    bytes[i - 1] = number & 0xff;
    number >>= 8;
  }
}

static enum launch_mode mode_setting(struct settings_parser *parser, const char *name) {
  const char *value = text_setting(parser, name);
  if (equals(value, "emulate")) return MODE_EMULATE;
  if (equals(value, "relay")) return MODE_RELAY;
  if (!equals(value, "watch")) reject_setting(parser, name);
  return MODE_WATCH;
}

const char *parse_settings(const char *text, size_t size) {
  struct settings_parser parser = {.text = text, .size = size};
  settings.mode = mode_setting(&parser, "mode");
  settings.emulator = text_setting(&parser, "emulator");
  settings.target_libraries = text_setting(&parser, "target_libraries");
  settings.broker_folder = text_setting(&parser, "broker_folder");

  settings.launcher = text_setting(&parser, "launcher");
  settings.preload = text_setting(&parser, "preload");
  settings.log = text_setting(&parser, "log");
  settings.stop_folder = text_setting(&parser, "stop_folder");
  settings.tracer_lock = text_setting(&parser, "tracer_lock");
  settings.qemu_log_folder = text_setting(&parser, "qemu_log_folder");
  settings.stack_folder = text_setting(&parser, "stack_folder");

  bytes_setting(&parser, "elf_start", settings.elf_start, sizeof settings.elf_start);
  bytes_setting(&parser, "elf_machine", settings.elf_machine, sizeof settings.elf_machine);
  settings.same_arch = boolean_setting(&parser, "same_arch");
  settings.host_runs_target = boolean_setting(&parser, "host_runs_target");
  settings.in_container = boolean_setting(&parser, "in_container");

  settings.repository = text_setting(&parser, "repository");
  settings.scratch = text_setting(&parser, "scratch");
  settings.build_folder = text_setting(&parser, "build_folder");
  settings.cache_folder = text_setting(&parser, "cache_folder");
  settings.started_ms = number_setting(&parser, "started_ms", 10);
  return parser.problem;
}

void load_settings_beside(const char *file) {
  static char text[16 * PATH_MAX];
  char path[PATH_MAX];
  format_into(path, sizeof path, "%.*ssettings", (int)(base_name(file) - file), file);
  int descriptor = open(path, O_RDONLY | O_CLOEXEC);
  ssize_t size = descriptor < 0 ? -1 : read(descriptor, text, sizeof text);
  // To go on would let a test run on the wrong CPU, and an exit code could pass for a failure that it
  // expects.
  if (size < 0) {
    perror(path);
    abort();
  }
  close(descriptor);
  const char *problem = parse_settings(text, size);
  if (problem) {
    fprintf(stderr, "%s: the setting %s is missing or malformed\n", path, problem);
    abort();
  }
}
