#define _GNU_SOURCE
#include "tracee.h"

#include <elf.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/uio.h>

// A function may keep data in this much memory below its stack pointer.
enum { RED_ZONE_BYTES = 128 };
// Strings are read in aligned pieces of this size, which never reach into a page that may not be mapped.
enum { PIECE_BYTES = 256 };

#if defined(__x86_64__)
static word *argument_register(struct user_regs_struct *registers, int index) {
  word *arguments[] = {&registers->rdi, &registers->rsi, &registers->rdx, &registers->r10, &registers->r8};
  return arguments[index];
}

static word stack_pointer(const struct user_regs_struct *registers) {
  return registers->rsp;
}
#elif defined(__aarch64__)
static word *argument_register(struct user_regs_struct *registers, int index) {
  return &registers->regs[index];
}

static word stack_pointer(const struct user_regs_struct *registers) {
  return registers->sp;
}
#else
#error "The launcher runs only on x86-64 and ARM64 hosts."
#endif

bool read_call(pid_t thread, struct system_call *call) {
  struct iovec set = {.iov_base = &call->registers, .iov_len = sizeof call->registers};
  call->thread = thread;
  return ptrace(PTRACE_GETREGSET, thread, (void *)NT_PRSTATUS, &set) == 0;
}

word call_argument(struct system_call *call, int index) {
  return *argument_register(&call->registers, index);
}

bool replace_string_argument(struct system_call *call, int index, const char *text) {
  size_t size = strlen(text) + 1;
  word address = stack_pointer(&call->registers) - RED_ZONE_BYTES - size;
  if (!write_memory(call->thread, address, text, size)) return false;
  *argument_register(&call->registers, index) = address;
  struct iovec set = {.iov_base = &call->registers, .iov_len = sizeof call->registers};
  return ptrace(PTRACE_SETREGSET, call->thread, (void *)NT_PRSTATUS, &set) == 0;
}

bool read_memory(pid_t thread, word address, void *bytes, size_t size) {
  struct iovec local = {.iov_base = bytes, .iov_len = size};
  struct iovec remote = {.iov_base = (void *)address, .iov_len = size};
  return process_vm_readv(thread, &local, 1, &remote, 1, 0) == (ssize_t)size;
}

bool write_memory(pid_t thread, word address, const void *bytes, size_t size) {
  struct iovec local = {.iov_base = (void *)bytes, .iov_len = size};
  struct iovec remote = {.iov_base = (void *)address, .iov_len = size};
  return process_vm_writev(thread, &local, 1, &remote, 1, 0) == (ssize_t)size;
}

bool read_string(pid_t thread, word address, char text[PATH_MAX]) {
  size_t done = 0;
  while (done < PATH_MAX - PIECE_BYTES) {
    size_t size = PIECE_BYTES - (address + done) % PIECE_BYTES;
    if (!read_memory(thread, address + done, text + done, size)) return false;
    if (memchr(text + done, '\0', size)) return true;
    done += size;
  }
  text[done] = '\0';
  return true;
}
