// This library is linked so that its constructor runs before all others. A preloaded AddressSanitizer
// otherwise starts in the first call to malloc, and deadlocks if that comes from newlocale(), as it does in
// any program that links p11-kit.
void __asan_init(void);

__attribute__((constructor)) static void start_sanitizer(void) {
  __asan_init();
}
