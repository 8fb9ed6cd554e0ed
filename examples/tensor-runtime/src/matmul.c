#include "internal.h"

// Beyond this many terms of -128 * -128, a sum overflows.
#define MAX_DEPTH (INT32_MAX / (128 * 128))

static TR_TensorHandle* transposed(const TR_TensorHandle* matrix, TR_Status* status) {
  TR_TensorHandle* result = TR_NewTensorHandle(TR_INT8, matrix->columns, matrix->rows, NULL, status);
  if (!result) return NULL;
  const int8_t* from = matrix->data;
  int8_t* to = result->data;
  for (int row = 0; row < matrix->rows; row++) {
    for (int column = 0; column < matrix->columns; column++) {
      to[column * matrix->rows + row] = from[row * matrix->columns + column];
    }
  }
  return result;
}

TR_TensorHandle* TR_MatMul(TR_Context* context, const TR_TensorHandle* left, const TR_TensorHandle* right,
                           TR_Status* status) {
  if (left->type != TR_INT8 || right->type != TR_INT8) {
    tr_fail(status, TR_INVALID_ARGUMENT, "MatMul takes int8 tensors");
    return NULL;
  }
  if (left->columns != right->rows || left->columns > MAX_DEPTH) {
    tr_fail(status, TR_INVALID_ARGUMENT, "cannot multiply %dx%d by %dx%d", left->rows, left->columns,
            right->rows, right->columns);
    return NULL;
  }
  TR_TensorHandle* columns = transposed(right, status);
  TR_TensorHandle* result =
      columns ? TR_NewTensorHandle(TR_INT32, left->rows, right->columns, NULL, status) : NULL;
  if (result) {
    const tr_kernel* kernel = &tr_kernels[context->kernel];
    tr_product product = {left->data, columns->data, result->data, left->rows, right->columns, left->columns};
    const char* fault = kernel->multiply(&product);
    if (fault) {
      tr_fail(status, TR_INTERNAL, "the %s kernel failed: %s", kernel->name, fault);
      TR_DeleteTensorHandle(result);
      result = NULL;
    } else {
      context->counts[context->kernel]++;
    }
  }
  TR_DeleteTensorHandle(columns);
  return result;
}
