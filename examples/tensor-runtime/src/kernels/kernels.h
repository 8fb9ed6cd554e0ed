#ifndef TENSOR_RUNTIME_KERNELS_H_
#define TENSOR_RUNTIME_KERNELS_H_

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// The right operand is transposed, so that each result is the dot product of two runs of `depth` bytes.
typedef struct {
  const int8_t* left;
  const int8_t* right;
  int32_t* result;
  int rows, columns, depth;
} tr_product;

// Returns null, or what went wrong.
typedef const char* tr_multiply(const tr_product* product);

typedef struct {
  const char* name;
  const char* device;
  bool (*is_available)(void);
  tr_multiply* multiply;
} tr_kernel;

// Fastest first.
extern const tr_kernel tr_kernels[];
extern const int tr_kernel_count;

tr_multiply tr_multiply_scalar, tr_multiply_neon, tr_multiply_dotprod, tr_multiply_cuda;
bool tr_has_gpu(void);

typedef int32_t tr_dot(const int8_t* left, const int8_t* right, int depth);
tr_dot tr_dot_scalar;
const char* tr_multiply_with(tr_dot* dot, const tr_product* product);

#ifdef __cplusplus
}
#endif

#endif  // TENSOR_RUNTIME_KERNELS_H_
