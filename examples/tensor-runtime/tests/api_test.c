#include <string.h>

#include "check.h"
#include "tensor_runtime.h"

int main(void) {
  TR_Status* status = TR_NewStatus();
  TR_Context* context = TR_NewContext(status);
  CHECK(strcmp(TR_ContextDeviceName(context, 0), "CPU:0") == 0);
  CHECK(TR_ContextDeviceName(context, TR_ContextDeviceCount(context)) == NULL);

  TR_ContextSetDevice(context, "TPU:0", status);
  CHECK(TR_GetCode(status) == TR_NOT_FOUND);
  CHECK(TR_NewTensorHandle(TR_INT8, 0, 3, NULL, status) == NULL);
  CHECK(TR_GetCode(status) == TR_INVALID_ARGUMENT);

  TR_TensorHandle* wide = TR_NewTensorHandle(TR_INT8, 2, 3, (int8_t[]){1, 2, 3, 4, 5, 6}, status);
  TR_TensorHandle* tall = TR_NewTensorHandle(TR_INT8, 3, 2, (int8_t[]){7, -8, 9, 10, -11, 12}, status);
  CHECK(TR_MatMul(context, wide, wide, status) == NULL);
  CHECK(strcmp(TR_Message(status), "cannot multiply 2x3 by 2x3") == 0);

  TR_TensorHandle* product = TR_MatMul(context, wide, tall, status);
  CHECK(TR_GetCode(status) == TR_OK);
  CHECK(TR_TensorHandleDataType(product) == TR_INT32);
  CHECK(TR_TensorHandleDim(product, 0) == 2 && TR_TensorHandleDim(product, 1) == 2);
  const int32_t expected[] = {-8, 48, 7, 90};
  CHECK(memcmp(TR_TensorHandleData(product), expected, sizeof expected) == 0);

  TR_DeleteTensorHandle(product);
  TR_DeleteTensorHandle(tall);
  TR_DeleteTensorHandle(wide);
  TR_DeleteContext(context);
  TR_DeleteStatus(status);
  return 0;
}
