/* The layout of a Cortex-M program whose project has no linker script, for picolibc's start-up code. A leg puts the
   board's MEMORY before it, with the regions `vectors`, `flash`, `stack` and `ram`. */
ENTRY(_start)
EXTERN(__interrupt_vector)

/* The stack is at the bottom of the RAM, so that an overflow leaves the RAM and overwrites nothing. The runner knows
   this layout by the first of these symbols. */
__runtime_ci_stack_limit = ORIGIN(stack);
__stack = ORIGIN(stack) + LENGTH(stack);

SECTIONS {
  .vectors (READONLY) : { KEEP(*(.data.init.enter .rodata.init.enter)) } >vectors

  /* qemu runs a page with a breakpoint slowly, so the functions that get one have a page to themselves. */
  .stops : {
    *(.text.init.enter .text._start .text.arm_halt_isr .text.abort .text.raise .text._exit)
  } >flash

  .text : ALIGN(1K) {
    *(.text .text.*)
    KEEP(*(.init .fini))
    *(.rodata .rodata.* .data.rel.ro .data.rel.ro.* .got .got.*)
    *(.ARM.extab* .gcc_except_table .gcc_except_table.*)
    . = ALIGN(4);
    __bothinit_array_start = .;
    __preinit_array_start = .;
    KEEP(*(.preinit_array))
    __preinit_array_end = .;
    __init_array_start = .;
    KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*)))
    KEEP(*(.init_array))
    __init_array_end = .;
    __bothinit_array_end = .;
    __fini_array_start = .;
    KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.*)))
    KEEP(*(.fini_array))
    __fini_array_end = .;
  } >flash

  .ARM.exidx : {
    __exidx_start = .;
    *(.ARM.exidx*)
    __exidx_end = .;
  } >flash

  /* The start-up code copies .data and .tdata as one block, and clears .tbss and .bss as another. */
  .data : ALIGN_WITH_INPUT {
    *(.data .data.*)
    . = ALIGN(16);
  } >ram AT>flash
  .tdata : ALIGN_WITH_INPUT { *(.tdata .tdata.*) } >ram AT>flash
  .tbss (NOLOAD) : { *(.tbss .tbss.* .tcommon) } >ram AT>ram
  .bss (NOLOAD) : {
    /* The linker gives .tbss no room of its own. */
    . = MAX(ABSOLUTE(.), ADDR(.tbss) + SIZEOF(.tbss));
    *(.bss .bss.* COMMON)
    . = ALIGN(8);
    __bss_end = .;
  } >ram AT>ram
  .noinit (NOLOAD) : { *(.noinit .noinit.* .preserve .preserve.*) } >ram AT>ram

  /* A section that the project names itself is placed beside its like, so this one is still the last. */
  .heap (NOLOAD) : ALIGN(8) { __heap_start = .; } >ram AT>ram
  __heap_end = ORIGIN(ram) + LENGTH(ram);

  __data_start = ADDR(.data);
  __data_source = LOADADDR(.data);
  __data_size = ADDR(.tdata) + SIZEOF(.tdata) - __data_start;
  __data_source_size = __data_size;
  __bss_start = __data_start + __data_size;
  __bss_size = __bss_end - __bss_start;
  __tls_base = SIZEOF(.tdata) > 0 ? ADDR(.tdata) : ADDR(.tbss);
  __tls_align = MAX(ALIGNOF(.tdata), ALIGNOF(.tbss));
  __arm32_tls_tcb_offset = MAX(8, __tls_align);
}
