// Compares a kernel with the scalar one, and proves by the counters that it was the one that ran.
// With no kernel named, it checks the kernel that the runtime picks for this CPU.
#include <string.h>
#ifdef __linux__
#include <sys/auxv.h>
#endif

#include "check.h"
#include "tensor_runtime.h"

#define SKIPPED 77
#define COUNT(array) (int)(sizeof array / sizeof array[0])

// Depths on both sides of the vector widths, and more results than one CUDA block holds.
static const int shapes[][3] = {{1, 1, 1}, {3, 7, 2}, {2, 8, 3}, {4, 16, 4}, {5, 33, 3}, {19, 130, 17}};

static const char* best_kernel_for_this_cpu(void) {
#if defined(__aarch64__) && defined(__APPLE__)
  return "dotprod";
#elif defined(__aarch64__)
  return getauxval(AT_HWCAP) & HWCAP_ASIMDDP ? "dotprod" : "neon";
#elif defined(__arm__)
  return getauxval(AT_HWCAP) & HWCAP_ARM_NEON ? "neon" : "scalar";
#else
  return "scalar";
#endif
}

// Its first row is all -128, the value most likely to overflow.
static TR_TensorHandle* random_matrix(int rows, int columns, TR_Status* status) {
  int8_t* values = malloc((size_t)rows * columns);
  CHECK(values);
  for (int i = 0; i < rows * columns; i++) values[i] = i < columns ? INT8_MIN : (int8_t)(rand() % 256 - 128);
  TR_TensorHandle* matrix = TR_NewTensorHandle(TR_INT8, rows, columns, values, status);
  free(values);
  return matrix;
}

int main(int argc, char** argv) {
  const char* kernel = argc > 1 ? argv[1] : best_kernel_for_this_cpu();
  TR_Status* status = TR_NewStatus();
  TR_Context* reference = TR_NewContext(status);
  TR_Context* context = TR_NewContext(status);
  TR_ContextSetKernel(reference, "scalar", status);
  if (argc > 1) TR_ContextSetKernel(context, kernel, status);
  if (TR_GetCode(status) != TR_OK) {
    puts(TR_Message(status));
    // A CPU may lack a feature, but a CUDA build is tested only where there should be a GPU.
    return TR_GetCode(status) == TR_UNAVAILABLE && strcmp(kernel, "cuda") != 0 ? SKIPPED : EXIT_FAILURE;
  }

  for (int i = 0; i < COUNT(shapes); i++) {
    int rows = shapes[i][0], depth = shapes[i][1], columns = shapes[i][2];
    TR_TensorHandle* left = random_matrix(rows, depth, status);
    TR_TensorHandle* right = random_matrix(depth, columns, status);
    TR_TensorHandle* expected = TR_MatMul(reference, left, right, status);
    TR_TensorHandle* actual = TR_MatMul(context, left, right, status);
    printf("%s, %dx%d by %dx%d %s\n", kernel, rows, depth, depth, columns, TR_Message(status));
    CHECK(expected && actual);
    CHECK(memcmp(TR_TensorHandleData(actual), TR_TensorHandleData(expected), rows * columns * sizeof(int32_t)) == 0);
    TR_TensorHandle* used[] = {left, right, expected, actual};
    for (int j = 0; j < COUNT(used); j++) TR_DeleteTensorHandle(used[j]);
  }
  CHECK(TR_ContextKernelCount(context, kernel) == COUNT(shapes));
  CHECK(TR_ContextKernelCount(reference, "scalar") == COUNT(shapes));

  TR_DeleteContext(context);
  TR_DeleteContext(reference);
  TR_DeleteStatus(status);
  return 0;
}
