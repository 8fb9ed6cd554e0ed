// Each program on the board has a supervisor process. It carries the program's streams, and adopts whatever
// the program leaves behind, so that it can end them all. In the second run of a failed test it also traces
// the program.
#ifndef RUNTIME_CI_SUPERVISOR_H
#define RUNTIME_CI_SUPERVISOR_H

// Runs the program of a START frame, and exchanges frames about it on `link`, a socket to the agent.
__attribute__((noreturn)) void supervise(int link, char **start_fields);

// Kills the children of this process, and theirs as it adopts them, and returns when none is left.
void end_descendants(void);

#endif
