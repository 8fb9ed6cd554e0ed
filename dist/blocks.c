#define _GNU_SOURCE
#include "blocks.h"

#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { NAME_BYTES = 256 * 1024, MAX_BLOCKS = 4 * 1024 * 1024, MAX_CODE_MAPPINGS = 1024 };

struct block {
  uint64_t runs;
  // Where the code lies in its file.
  uint64_t offset;
  uint32_t instructions;
  // Where the file's path starts among the names.
  uint32_t name;
};

// The first name is empty, and stands for code that no file holds.
struct block_record {
  uint32_t block_count;
  uint32_t name_bytes;
  char names[NAME_BYTES];
  struct block blocks[MAX_BLOCKS];
};

struct code_mapping {
  uint64_t start;
  uint64_t end;
  uint64_t offset;
  uint32_t name;
};

static struct block_record *block_record;
static struct code_mapping code_mappings[MAX_CODE_MAPPINGS];
static size_t code_mapping_count;

static uint32_t add_name(const char *name) {
  size_t size = strlen(name) + 1;
  uint32_t at = __atomic_fetch_add(&block_record->name_bytes, size, __ATOMIC_RELAXED);
  if (at + size > NAME_BYTES) return 0;
  memcpy(block_record->names + at, name, size);
  return at;
}

bool open_block_record(const char *folder) {
  char file[PATH_MAX];
  if (snprintf(file, sizeof file, "%s/XXXXXX", folder) >= (int)sizeof file) return false;
  int descriptor = mkstemp(file);
  if (descriptor < 0) return false;
  void *memory = MAP_FAILED;
  if (ftruncate(descriptor, sizeof *block_record) == 0) {
    memory = mmap(NULL, sizeof *block_record, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
  }
  close(descriptor);
  if (memory == MAP_FAILED) return false;
  block_record = memory;
  add_name("");
  return true;
}

// Returns the mapping that holds `address`, which is empty if the process has none or has ended.
static struct code_mapping read_code_mapping(pid_t pid, uint64_t address) {
  struct code_mapping found = {0};
  char line[PATH_MAX + 256];
  snprintf(line, sizeof line, "/proc/%d/maps", pid);
  FILE *maps = fopen(line, "re");
  if (!maps) return found;
  while (fgets(line, sizeof line, maps)) {
    struct code_mapping each = {0};
    int path_at = 0;
    line[strcspn(line, "\n")] = '\0';
    sscanf(line, "%" SCNx64 "-%" SCNx64 " %*s %" SCNx64 " %*s %*s %n", &each.start, &each.end, &each.offset,
           &path_at);
    if (address < each.start || address >= each.end) continue;
    if (line[path_at] == '/') each.name = add_name(line + path_at);
    found = each;
    break;
  }
  fclose(maps);
  return found;
}

// Only mappings in which code has run are kept, since the loader reuses the addresses of others.
static struct code_mapping find_code_mapping(pid_t pid, uint64_t address) {
  for (size_t i = 0; i < code_mapping_count; i++) {
    if (address >= code_mappings[i].start && address < code_mappings[i].end) return code_mappings[i];
  }
  struct code_mapping found = read_code_mapping(pid, address);
  if (found.end && code_mapping_count < MAX_CODE_MAPPINGS) code_mappings[code_mapping_count++] = found;
  return found;
}

uint64_t *add_block(pid_t pid, uint64_t address, uint32_t instructions) {
  // The reader refuses a record whose count is beyond its size.
  static uint64_t unrecorded;
  uint32_t index = __atomic_fetch_add(&block_record->block_count, 1, __ATOMIC_RELAXED);
  if (index >= MAX_BLOCKS) return &unrecorded;
  struct code_mapping mapping = find_code_mapping(pid, address);
  struct block *block = &block_record->blocks[index];
  block->offset = mapping.name ? address - mapping.start + mapping.offset : 0;
  block->instructions = instructions;
  block->name = mapping.name;
  return &block->runs;
}
