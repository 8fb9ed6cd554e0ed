#include <stdlib.h>
#include <string.h>

#include "internal.h"

TR_TensorHandle* TR_NewTensorHandle(TR_DataType type, int rows, int columns, const void* data,
                                    TR_Status* status) {
  if (type != TR_INT8 && type != TR_INT32) {
    tr_fail(status, TR_INVALID_ARGUMENT, "unknown data type %d", (int)type);
    return NULL;
  }
  if (rows < 1 || columns < 1 || rows > INT32_MAX / columns) {
    tr_fail(status, TR_INVALID_ARGUMENT, "a tensor cannot be %dx%d", rows, columns);
    return NULL;
  }
  size_t count = (size_t)rows * columns;
  size_t width = type == TR_INT8 ? sizeof(int8_t) : sizeof(int32_t);
  TR_TensorHandle* tensor = malloc(sizeof *tensor);
  void* values = calloc(count, width);
  if (!tensor || !values) {
    free(tensor);
    free(values);
    tr_fail(status, TR_RESOURCE_EXHAUSTED, "no memory for a %dx%d tensor", rows, columns);
    return NULL;
  }
  if (data) memcpy(values, data, count * width);
  *tensor = (TR_TensorHandle){type, rows, columns, values};
  tr_succeed(status);
  return tensor;
}

void TR_DeleteTensorHandle(TR_TensorHandle* tensor) {
  if (tensor) free(tensor->data);
  free(tensor);
}

TR_DataType TR_TensorHandleDataType(const TR_TensorHandle* tensor) { return tensor->type; }
int TR_TensorHandleDim(const TR_TensorHandle* tensor, int axis) { return axis ? tensor->columns : tensor->rows; }
const void* TR_TensorHandleData(const TR_TensorHandle* tensor) { return tensor->data; }
