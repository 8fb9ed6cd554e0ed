// Tests the counting of blocks from qemu's log, when two processes write it at once.
#define _GNU_SOURCE
#include <limits.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>

#include "../common/files.h"
#include "../common/text.h"
#include "../counting/block-log.h"
#include "../counting/blocks.h"
#include "check.h"

enum { BLOCKS = 40, BLOCKS_AT = 8 + 256 * 1024, ROUNDS = 50 };

// Returns the log of a process that lists each block and runs it a few times, and adds to `total`.
static char *write_log(uint64_t *total) {
  char *text;
  size_t size;
  FILE *log = open_memstream(&text, &size);
  for (int block = 0; block < BLOCKS; block++) {
    unsigned address = 0x1000 * (block + 1);
    int instructions = 1 + block * 7 % 30;
    fprintf(log, "OP:\n ld_i32 tmp0,env,$0xfffffffffffffff0\n\n");
    for (int i = 0; i < instructions; i++) fprintf(log, " ---- %016x 00\n mov_i64 x0,x1\n", address + 4 * i);
    for (int runs = rand() % 4; runs > 0; runs--) {
      fprintf(log, "Trace 0: 0x7f00 [00000000/%016x/00000001/00000200] main\n", address);
      *total += instructions;
    }
  }
  fclose(log);
  return text;
}

// Writes some lines of `text`, and returns the rest. A listing's start comes in one piece with its first
// mark.
static const char *copy_piece(const char *text, FILE *log) {
  const char *end = text;
  for (int lines = 1 + rand() % 30; lines > 0 && *end; lines--) {
    if (skip_prefix("OP:", end)) end = strstr(end, " ---- ");
    end = strchr(end, '\n') + 1;
  }
  fwrite(text, 1, end - text, log);
  return end;
}

// Adds up the one record in `folder`, and removes it.
static uint64_t take_total(const char *folder) {
  char file[PATH_MAX];
  DIR *listing = opendir(folder);
  format_into(file, sizeof file, "%s/%s", folder, next_name(listing));
  closedir(listing);
  size_t size;
  uint64_t *words = (uint64_t *)read_part(file, BLOCKS_AT, 4 * BLOCKS * 3 * sizeof *words, &size);
  uint64_t total = 0;
  for (size_t at = 0; at < size / sizeof *words; at += 3) total += words[at] * (uint32_t)words[at + 2];
  free(words);
  CHECK(unlink(file) == 0);
  return total;
}

int main(void) {
  char folder[] = "/tmp/block-log-test-XXXXXX";
  CHECK(mkdtemp(folder));
  srand(1);
  for (int round = 0; round < ROUNDS; round++) {
    uint64_t expected = 0;
    char *parent = write_log(&expected);
    char *child = write_log(&expected);
    FILE *log = tmpfile();
    for (const char *one = parent, *other = child; *one || *other;) {
      one = copy_piece(one, log);
      other = copy_piece(other, log);
    }
    rewind(log);
    CHECK(open_block_record(folder));
    read_block_log(log, getpid());
    CHECK(take_total(folder) == expected);
    fclose(log);
    free(parent);
    free(child);
  }
  CHECK(rmdir(folder) == 0);
}
