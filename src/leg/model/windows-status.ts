// Windows has no signals. A program that crashes exits with the NTSTATUS of its exception.

const NAMES: Readonly<Record<number, string>> = {
  0x80000003: 'STATUS_BREAKPOINT',
  0xc0000005: 'STATUS_ACCESS_VIOLATION',
  0xc0000006: 'STATUS_IN_PAGE_ERROR',
  0xc0000017: 'STATUS_NO_MEMORY',
  0xc000001d: 'STATUS_ILLEGAL_INSTRUCTION',
  0xc000007b: 'STATUS_INVALID_IMAGE_FORMAT',
  0xc000008e: 'STATUS_FLOAT_DIVIDE_BY_ZERO',
  0xc0000094: 'STATUS_INTEGER_DIVIDE_BY_ZERO',
  0xc0000095: 'STATUS_INTEGER_OVERFLOW',
  0xc0000096: 'STATUS_PRIVILEGED_INSTRUCTION',
  0xc00000fd: 'STATUS_STACK_OVERFLOW',
  0xc0000135: 'STATUS_DLL_NOT_FOUND',
  0xc0000139: 'STATUS_ENTRYPOINT_NOT_FOUND',
  0xc000013a: 'STATUS_CONTROL_C_EXIT',
  0xc0000142: 'STATUS_DLL_INIT_FAILED',
  0xc0000374: 'STATUS_HEAP_CORRUPTION',
  0xc0000409: 'STATUS_STACK_BUFFER_OVERRUN',
};

/** The loader gives these before any of the program has run. */
const OF_THE_LOADER = [0xc000007b, 0xc0000135, 0xc0000139, 0xc0000142];

/** The name of the status that an exit code stands for, if it is a crash's. Tools give it with or without a sign. */
export function crashStatusOf(exitCode: number): string | undefined {
  const status = exitCode >>> 0;
  return (
    NAMES[status] ?? (status >>> 28 === 0xc ? `status 0x${status.toString(16).toUpperCase()}` : undefined)
  );
}

export function isLoaderStatus(exitCode: number): boolean {
  return OF_THE_LOADER.includes(exitCode >>> 0);
}
