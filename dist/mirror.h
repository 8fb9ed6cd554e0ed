// The mirror is the board's copy of the runner's files. Once open it is the agent's working folder, and all
// paths here are relative to it. A function that fails ends the session.
#ifndef RUNTIME_CI_MIRROR_H
#define RUNTIME_CI_MIRROR_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>
#include <time.h>

// The caller holds the lease, so no other mirror is in use, and old ones can be removed.
void open_mirror(const char *agent_folder, const char *name);
bool is_mirror_open(void);

void make_folder(const char *path);
void make_link(const char *path, const char *target);
void remove_entry(const char *path);

// A file arrives in pieces, and one at a time. finish_file returns its stamp, which changes with every write.
void begin_file(const char *path);
bool is_receiving_file(void);
void add_to_file(const char *bytes, size_t size);
const char *finish_file(mode_t mode, struct timespec modified);

// For a forked process: a program cannot start while any process has it open for writing.
void close_inherited_file(void);

// Sends a file as DATA frames. Returns false if it has gone since it was listed.
bool send_file(const char *path);

// Sends a DATA frame for each entry that differs from what the broker knows, which at first is every entry.
void send_changes(void);

// File times move in ticks, and a second write in the tick of the first would leave a stamp as it is. This
// waits until the tick of the newest stamp is over.
void wait_for_next_tick(void);

#endif
