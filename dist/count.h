// Has qemu count instructions while a leg runs its benchmarks. qemu-counter.ts makes the files that ask for
// it, so a program that clears its children's environment still has them counted.
#ifndef RUNTIME_CI_COUNT_H
#define RUNTIME_CI_COUNT_H

enum { MAX_COUNTING_OPTIONS = 6 };

// Writes qemu's options at `next`, if the leg is counting, and returns where they end. This process must then
// become qemu.
char **add_counting_options(char **next);

#endif
