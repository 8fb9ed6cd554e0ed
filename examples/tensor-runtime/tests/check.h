#ifndef TENSOR_RUNTIME_TESTS_CHECK_H_
#define TENSOR_RUNTIME_TESTS_CHECK_H_

#include <stdio.h>
#include <stdlib.h>

// Unlike assert, it stays in a release build.
#define CHECK(condition)                                                         \
  do {                                                                           \
    if (!(condition)) {                                                          \
      fprintf(stderr, "%s:%d: expected %s\n", __FILE__, __LINE__, #condition);   \
      exit(EXIT_FAILURE);                                                        \
    }                                                                            \
  } while (0)

#endif  // TENSOR_RUNTIME_TESTS_CHECK_H_
