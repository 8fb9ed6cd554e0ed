#define _GNU_SOURCE
#include "filter.h"

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#if defined(__x86_64__)
#define HOST_AUDIT_ARCH AUDIT_ARCH_X86_64
#elif defined(__aarch64__) && defined(__AARCH64EL__)
#define HOST_AUDIT_ARCH AUDIT_ARCH_AARCH64
#else
#error "The launcher runs only on x86-64 and ARM64 hosts."
#endif

// The kernel's SECCOMP_FILTER_FLAG_SPEC_ALLOW, which older headers do not name.
enum { FLAG_SPEC_ALLOW = 4 };

// A block is a load and a jump for each of its tests, and a return. The ABI and the default each take one
// more block.
enum {
  MAX_BLOCK_LENGTH = 2 * (1 + MAX_CONDITIONS) + 1,
  MAX_FILTER_LENGTH = (MAX_RULES + 2) * MAX_BLOCK_LENGTH
};

struct filter {
  struct sock_filter code[MAX_FILTER_LENGTH];
  unsigned short length;
  // The jumps that leave the current block. Their distance is known once the block has ended.
  uint8_t *exits[1 + MAX_CONDITIONS];
  unsigned short exit_origins[1 + MAX_CONDITIONS];
  int exit_count;
};

static struct sock_filter *emit(struct filter *filter, uint16_t operation, uint32_t operand) {
  struct sock_filter *instruction = &filter->code[filter->length++];
  *instruction = (struct sock_filter){.code = operation, .k = operand};
  return instruction;
}

// Leaves the current block unless comparing the word at `offset` with `value` gives the `expected` result.
static void emit_test(struct filter *filter, size_t offset, uint16_t comparison, uint32_t value,
                      bool expected) {
  emit(filter, BPF_LD | BPF_W | BPF_ABS, offset);
  struct sock_filter *jump = emit(filter, BPF_JMP | comparison | BPF_K, value);
  filter->exits[filter->exit_count] = expected ? &jump->jf : &jump->jt;
  filter->exit_origins[filter->exit_count] = filter->length;
  filter->exit_count++;
}

// Ends the current block with its verdict, and points the jumps that leave it at whatever comes next.
static void end_block(struct filter *filter, uint16_t tag) {
  emit(filter, BPF_RET | BPF_K, tag == NO_STOP ? SECCOMP_RET_ALLOW : SECCOMP_RET_TRACE | tag);
  for (int i = 0; i < filter->exit_count; i++) *filter->exits[i] = filter->length - filter->exit_origins[i];
  filter->exit_count = 0;
}

static void emit_rule(struct filter *filter, const struct rule *rule) {
  emit_test(filter, offsetof(struct seccomp_data, nr), BPF_JEQ, rule->call, true);
  for (int i = 0; i < MAX_CONDITIONS && rule->conditions[i].test != NO_CONDITION; i++) {
    const struct condition *condition = &rule->conditions[i];
    // Both hosts are little-endian, so an argument starts with its lower half.
    size_t offset = offsetof(struct seccomp_data, args) + condition->argument * sizeof(uint64_t);
    uint16_t comparison = condition->test == ARGUMENT_EQUALS ? BPF_JEQ : BPF_JSET;
    emit_test(filter, offset, comparison, condition->value, condition->test != ARGUMENT_LACKS_BIT);
  }
  end_block(filter, rule->tag);
}

bool install_filter(const struct rule *rules, size_t count, uint16_t foreign_tag) {
  if (count > MAX_RULES) return false;
  struct filter filter = {.length = 0};
  emit_test(&filter, offsetof(struct seccomp_data, arch), BPF_JEQ, HOST_AUDIT_ARCH, false);
  end_block(&filter, foreign_tag);
  for (size_t i = 0; i < count; i++) {
    if (rules[i].tag != NO_STOP) emit_rule(&filter, &rules[i]);
  }
  end_block(&filter, NO_STOP);

  struct sock_fprog program = {.len = filter.length, .filter = filter.code};
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return false;
  // Without the flag, older kernels slow a filtered process down. Those before 4.17 refuse the flag.
  return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, FLAG_SPEC_ALLOW, &program) == 0 ||
         syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, &program) == 0;
}
