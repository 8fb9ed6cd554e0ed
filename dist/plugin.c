// A plugin for qemu that counts the runs of each block. It declares the few functions that it calls, which
// are the same in versions 1 and 2 of qemu's interface, so it compiles without qemu's header.
//
//   qemu -plugin plugin.so,folder=<folder of the records>
#define _GNU_SOURCE
#include <pthread.h>
#include <stddef.h>
#include <string.h>
#include <unistd.h>

#include "../counting/blocks.h"

#ifndef PLUGIN_VERSION
#define PLUGIN_VERSION 1
#endif

#define EXPORTED __attribute__((visibility("default")))

enum { CALLBACK_READS_NO_REGISTERS = 0, PAGE_BYTES = 4096 };

struct qemu_plugin_tb;
struct qemu_plugin_insn;

void qemu_plugin_register_vcpu_init_cb(uint64_t id, void (*callback)(uint64_t, unsigned));
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*callback)(uint64_t, struct qemu_plugin_tb *));
void qemu_plugin_register_vcpu_tb_exec_cb(struct qemu_plugin_tb *block, void (*callback)(unsigned, void *),
                                          int flags, void *data);
void qemu_plugin_register_vcpu_insn_exec_cb(struct qemu_plugin_insn *instruction,
                                            void (*callback)(unsigned, void *), int flags, void *data);
uint64_t qemu_plugin_insn_vaddr(const struct qemu_plugin_insn *instruction);
size_t qemu_plugin_tb_n_insns(const struct qemu_plugin_tb *block);
struct qemu_plugin_insn *qemu_plugin_tb_get_insn(const struct qemu_plugin_tb *block, size_t index);
void *qemu_plugin_insn_haddr(const struct qemu_plugin_insn *instruction);

EXPORTED int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv);
EXPORTED int qemu_plugin_version = PLUGIN_VERSION;

// An atomic addition costs several times as much, so it waits until there is a second thread or process.
static bool is_shared;

static void share_counters(void) {
  __atomic_store_n(&is_shared, true, __ATOMIC_RELAXED);
}

static void on_new_thread(uint64_t id, unsigned thread) {
  (void)id;
  if (thread > 0) share_counters();
}

static void on_run(unsigned thread, void *counter) {
  (void)thread;
  uint64_t *runs = counter;
  if (__builtin_expect(__atomic_load_n(&is_shared, __ATOMIC_RELAXED), false)) {
    __atomic_fetch_add(runs, 1, __ATOMIC_RELAXED);
  } else {
    ++*runs;
  }
}

// qemu translates one block at a time in user mode.
static void on_translation(uint64_t id, struct qemu_plugin_tb *block) {
  (void)id;
  size_t instructions = qemu_plugin_tb_n_insns(block);
  if (instructions == 0) return;
  // When an x86 instruction turns out to cross a page, qemu leaves it to the next block, but still lists it
  // in this one. A counter of the instruction's own runs only where it stayed.
  struct qemu_plugin_insn *last = qemu_plugin_tb_get_insn(block, instructions - 1);
  uintptr_t address = (uintptr_t)qemu_plugin_insn_haddr(qemu_plugin_tb_get_insn(block, 0));
  uint64_t last_at = qemu_plugin_insn_vaddr(last);
  if (instructions > 1 && PAGE_BYTES - last_at % PAGE_BYTES < LONGEST_INSTRUCTION) {
    uint64_t *last_runs = add_block(getpid(), address, 1);
    qemu_plugin_register_vcpu_insn_exec_cb(last, on_run, CALLBACK_READS_NO_REGISTERS, last_runs);
    instructions--;
  }
  uint64_t *runs = add_block(getpid(), address, instructions);
  qemu_plugin_register_vcpu_tb_exec_cb(block, on_run, CALLBACK_READS_NO_REGISTERS, runs);
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv) {
  (void)info;
  const char *folder = argc == 1 ? strchr(argv[0], '=') : NULL;
  if (!folder || !open_block_record(folder + 1)) return -1;
  pthread_atfork(share_counters, NULL, NULL);
  qemu_plugin_register_vcpu_init_cb(id, on_new_thread);
  qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
  return 0;
}
