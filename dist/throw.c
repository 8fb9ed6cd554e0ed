// WASI's C++ library cannot throw, but some projects, such as GoogleTest, compile with -fexceptions. These
// two functions let them link. A throw then stops the program at its line, whatever would have caught it.
#include <stdio.h>
#include <stdlib.h>

void *__cxa_allocate_exception(size_t size);
void __cxa_throw(void *exception, void *type, void (*destroy)(void *));

__attribute__((weak)) void *__cxa_allocate_exception(size_t size) {
  return malloc(size);
}

__attribute__((weak)) void __cxa_throw(void *exception, void *type, void (*destroy)(void *)) {
  (void)exception;
  (void)type;
  (void)destroy;
  fputs("runtime-ci: A C++ exception was thrown, and wasm32_wasi cannot catch one.\n", stderr);
  abort();
}
