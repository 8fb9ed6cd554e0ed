// These are the lines that matter, for a block of two instructions that runs once:
//
//   guest_base  0x7f0000000000
//   OP:
//    ---- 00000055000009a0 0000000000000000
//    ---- 00000055000009a4 0000000000000000
//   Trace 0: 0x7fda2c0a4980 [0000000001009331/00000055000009a0/00000001/00000200] main
#define _GNU_SOURCE
#include "block-log.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "../common/alloc.h"
#include "../common/text.h"
#include "blocks.h"

// One address may have several translations of different lengths, each at its own place in qemu's memory.
struct translation {
  uint64_t address;
  // It is zero in the entry that stands for the address's latest translation.
  uint64_t place;
  uint32_t instructions;
  uint64_t *runs;
};

static int compare_translations(const void *left, const void *right) {
  const struct translation *one = left;
  const struct translation *other = right;
  if (one->address != other->address) return one->address < other->address ? -1 : 1;
  return (one->place > other->place) - (one->place < other->place);
}

static struct translation *find_translation(void **tree, uint64_t address, uint64_t place) {
  struct translation wanted = {.address = address, .place = place};
  struct translation **found = tfind(&wanted, tree, compare_translations);
  if (found) return *found;
  struct translation *added = xcalloc(1, sizeof *added);
  *added = wanted;
  check_allocation(tsearch(added, tree, compare_translations));
  return added;
}

static void count_trace(void **tree, const char *trace, pid_t pid, uint64_t guest_base) {
  const char *place = strchr(trace, ':');
  const char *address = strchr(trace, '/');
  if (!place || !address) return;
  struct translation *block =
      find_translation(tree, strtoull(address + 1, NULL, 16), strtoull(place + 1, NULL, 16));
  if (!block->runs) {
    uint32_t instructions = find_translation(tree, block->address, 0)->instructions;
    block->runs = add_block(pid, guest_base + block->address, instructions);
  }
  ++*block->runs;
}

void read_block_log(FILE *log, pid_t pid) {
  void *tree = NULL;
  struct translation *latest = NULL;
  uint64_t guest_base = 0;
  char *line = NULL;
  size_t size = 0;
  while (getline(&line, &size, log) >= 0) {
    const char *rest;
    if ((rest = skip_prefix("Trace ", line))) {
      count_trace(&tree, rest, pid, guest_base);
    } else if ((rest = skip_prefix(" ---- ", line))) {
      if (!latest) {
        latest = find_translation(&tree, strtoull(rest, NULL, 16), 0);
        latest->instructions = 0;
      }
      latest->instructions++;
    } else if (skip_prefix("OP:", line)) {
      latest = NULL;
    } else if ((rest = skip_prefix("guest_base ", line))) {
      guest_base = strtoull(rest, NULL, 16);
    }
  }
  free(line);
  tdestroy(tree, free);
}
