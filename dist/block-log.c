// These are the lines that matter, for a block of two instructions that runs once:
//
//   guest_base  0x7f0000000000
//   OP:
//    ---- 00000055000009a0 0000000000000000
//    ---- 00000055000009a4 0000000000000000
//   Trace 0: 0x7fda2c0a4980 [0000000001009331/00000055000009a0/00000001/00000200] main
//
// Forked processes share the log, and qemu writes a long listing in several pieces. So one process's lines
// may come in the middle of another's listing, and of one of its lines.
#define _GNU_SOURCE
#include "block-log.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "../common/alloc.h"
#include "../common/text.h"
#include "blocks.h"

enum { RECENT_LISTINGS = 256 };

struct translation {
  uint64_t address;
  uint32_t instructions;
  // It is null until the block has run.
  uint64_t *runs;
};

// The listing of a block, as far as it has been read.
struct listing {
  struct translation *block;
  uint64_t last_address;
  uint32_t instructions;
};

struct log_reader {
  pid_t pid;
  uint64_t guest_base;
  // A search tree of translations, by their addresses.
  void *translations;
  struct listing listings[RECENT_LISTINGS];
  size_t listing_count;
  bool is_at_new_listing;
};

static int compare_translations(const void *left, const void *right) {
  const struct translation *one = left;
  const struct translation *other = right;
  return (one->address > other->address) - (one->address < other->address);
}

static struct translation *find_translation(struct log_reader *reader, uint64_t address) {
  struct translation wanted = {.address = address};
  struct translation **found = tfind(&wanted, &reader->translations, compare_translations);
  if (found) return *found;
  struct translation *added = xcalloc(1, sizeof *added);
  *added = wanted;
  check_allocation(tsearch(added, &reader->translations, compare_translations));
  return added;
}

// Returns the listing that ends nearest before `address`, or null. Of several, it is the latest.
static struct listing *find_listing(struct log_reader *reader, uint64_t address) {
  struct listing *nearest = NULL;
  for (size_t age = 1; age <= reader->listing_count && age <= RECENT_LISTINGS; age++) {
    struct listing *listing = &reader->listings[(reader->listing_count - age) % RECENT_LISTINGS];
    if (address <= listing->last_address || address - listing->last_address > LONGEST_INSTRUCTION) continue;
    if (!nearest || listing->last_address > nearest->last_address) nearest = listing;
  }
  return nearest;
}

static void note_instruction(struct log_reader *reader, uint64_t address) {
  struct listing *listing;
  if (reader->is_at_new_listing) {
    listing = &reader->listings[reader->listing_count++ % RECENT_LISTINGS];
    *listing = (struct listing){.block = find_translation(reader, address)};
    reader->is_at_new_listing = false;
  } else if (!(listing = find_listing(reader, address))) {
    return;
  }
  listing->last_address = address;
  listing->instructions++;
  // Each process lists a block anew, and one whose listing is cut short must not shorten it for the others.
  if (listing->instructions > listing->block->instructions) {
    *listing->block = (struct translation){listing->block->address, listing->instructions, NULL};
  }
}

static void note_run(struct log_reader *reader, const char *trace) {
  const char *address = strchr(trace, '/');
  if (!address) return;
  struct translation *block = find_translation(reader, strtoull(address + 1, NULL, 16));
  if (!block->runs) {
    block->runs = add_block(reader->pid, reader->guest_base + block->address, block->instructions);
  }
  ++*block->runs;
}

void read_block_log(FILE *log, pid_t pid) {
  struct log_reader reader = {.pid = pid};
  char *line = NULL;
  size_t size = 0;
  while (getline(&line, &size, log) >= 0) {
    const char *rest;
    if ((rest = strstr(line, "Trace "))) {
      note_run(&reader, rest);
    } else if (strstr(line, "OP:\n")) {
      reader.is_at_new_listing = true;
    } else if ((rest = strstr(line, " ---- "))) {
      note_instruction(&reader, strtoull(rest + strlen(" ---- "), NULL, 16));
    } else if ((rest = skip_prefix("guest_base ", line))) {
      reader.guest_base = strtoull(rest, NULL, 16);
    }
  }
  free(line);
  tdestroy(reader.translations, free);
}
