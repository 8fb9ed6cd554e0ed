#ifndef TENSOR_RUNTIME_INTERNAL_H_
#define TENSOR_RUNTIME_INTERNAL_H_

#include "kernels/kernels.h"
#include "tensor_runtime.h"

struct TR_TensorHandle {
  TR_DataType type;
  int rows;
  int columns;
  void* data;
};

struct TR_Context {
  int kernel;  // An index into tr_kernels, as is the place of each count.
  int64_t counts[];
};

#ifdef __GNUC__
__attribute__((format(printf, 3, 4)))
#endif
void tr_fail(TR_Status* status, TR_Code code, const char* format, ...);
void tr_succeed(TR_Status* status);

#endif  // TENSOR_RUNTIME_INTERNAL_H_
