// Stands in, on the runner, for a program that runs on the board: it has that program's streams and signals,
// and ends as it does. The broker is at the other end of its socket.
#ifndef RUNTIME_CI_RELAY_H
#define RUNTIME_CI_RELAY_H

#include <stdbool.h>

// Whether a program of the target's that starts now is to run on the board.
bool is_for_board(void);

__attribute__((noreturn)) void run_on_board(const char *program, char **argv);

#endif
