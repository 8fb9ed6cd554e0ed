// The agent's ssh session, whose standard input and output lead to the broker on the runner.
#ifndef RUNTIME_CI_SESSION_H
#define RUNTIME_CI_SESSION_H

// Tells the broker why the agent gives up, and exits. The text follows "The board <name>" in the leg's
// message.
__attribute__((noreturn, format(printf, 1, 2))) void give_up(const char *format, ...);

// Gives up with "cannot <action> <subject>", and the text of errno.
__attribute__((noreturn)) void fail(const char *action, const char *subject);

// Puts off the alarm that ends a silent session. Long work calls this too, since it reads no heartbeat
// meanwhile.
void keep_alive(void);

#endif
