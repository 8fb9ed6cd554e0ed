// This library is preloaded with AddressSanitizer's runtime, into programs that were not compiled for it.
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

// Python cuts small objects out of large blocks of its own, where an overflow would go unseen.
__attribute__((constructor)) static void use_malloc_in_python(void) {
  setenv("PYTHONMALLOC", "malloc", 0);
}

int __lsan_is_turned_off(void);

// An interpreter, a shell or a compiler frees little when it exits, so only a program that was itself
// compiled with the sanitizer is checked for leaks.
int __lsan_is_turned_off(void) {
  static const char mark[] = "__asan_init";
  struct stat status;
  int program = open("/proc/self/exe", O_RDONLY | O_CLOEXEC);
  if (program < 0 || fstat(program, &status) != 0) return 0;
  void *bytes = mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, program, 0);
  return bytes != MAP_FAILED && !memmem(bytes, status.st_size, mark, sizeof mark);
}
