// A small tensor runtime with a C API in the style of TensorFlow's.
#ifndef TENSOR_RUNTIME_H_
#define TENSOR_RUNTIME_H_

#include <stddef.h>
#include <stdint.h>

#if !defined(_WIN32)
#define TR_API __attribute__((visibility("default")))
#elif defined(tensor_runtime_EXPORTS)
#define TR_API __declspec(dllexport)
#else
#define TR_API __declspec(dllimport)
#endif

#ifdef __cplusplus
extern "C" {
#endif

// Every call that takes a status sets it, to TR_OK if all went well.
typedef enum TR_Code {
  TR_OK = 0,
  TR_INVALID_ARGUMENT = 3,
  TR_NOT_FOUND = 5,
  TR_RESOURCE_EXHAUSTED = 8,
  TR_INTERNAL = 13,
  TR_UNAVAILABLE = 14,
} TR_Code;

typedef struct TR_Status TR_Status;
TR_API TR_Status* TR_NewStatus(void);
TR_API void TR_DeleteStatus(TR_Status* status);
TR_API TR_Code TR_GetCode(const TR_Status* status);
TR_API const char* TR_Message(const TR_Status* status);

// A matrix in row-major order.
typedef enum TR_DataType { TR_INT32 = 3, TR_INT8 = 6 } TR_DataType;
typedef struct TR_TensorHandle TR_TensorHandle;

// Copies `data`, or fills the tensor with zeros if `data` is null.
TR_API TR_TensorHandle* TR_NewTensorHandle(TR_DataType type, int rows, int columns, const void* data,
                                           TR_Status* status);
TR_API void TR_DeleteTensorHandle(TR_TensorHandle* tensor);
TR_API TR_DataType TR_TensorHandleDataType(const TR_TensorHandle* tensor);
// The rows for axis 0 and the columns for axis 1.
TR_API int TR_TensorHandleDim(const TR_TensorHandle* tensor, int axis);
TR_API const void* TR_TensorHandleData(const TR_TensorHandle* tensor);

// Holds the choice of kernel and the counters. One thread may use it at a time.
typedef struct TR_Context TR_Context;
TR_API TR_Context* TR_NewContext(TR_Status* status);
TR_API void TR_DeleteContext(TR_Context* context);

// The devices are "CPU:0" and, where CUDA finds a card, "GPU:0".
TR_API int TR_ContextDeviceCount(const TR_Context* context);
TR_API const char* TR_ContextDeviceName(const TR_Context* context, int index);

// Picks the device's fastest kernel. A new context starts on "CPU:0".
TR_API void TR_ContextSetDevice(TR_Context* context, const char* device, TR_Status* status);
// Picks "scalar", "neon", "dotprod" or "cuda". TR_NOT_FOUND means that it was not compiled in, and
// TR_UNAVAILABLE that this machine cannot run it.
TR_API void TR_ContextSetKernel(TR_Context* context, const char* kernel, TR_Status* status);
// How many products the kernel has computed for this context.
TR_API int64_t TR_ContextKernelCount(const TR_Context* context, const char* kernel);

// The int32 product of two int8 matrices. The caller deletes it.
TR_API TR_TensorHandle* TR_MatMul(TR_Context* context, const TR_TensorHandle* left,
                                  const TR_TensorHandle* right, TR_Status* status);

#ifdef __cplusplus
}
#endif

#endif  // TENSOR_RUNTIME_H_
