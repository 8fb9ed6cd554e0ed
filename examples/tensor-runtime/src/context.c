#include <stdlib.h>
#include <string.h>

#include "internal.h"

static const char* const devices[] = {"CPU:0", "GPU:0"};

static int find_kernel(const char* name) {
  for (int i = 0; i < tr_kernel_count; i++) {
    if (strcmp(tr_kernels[i].name, name) == 0) return i;
  }
  return -1;
}

static int fastest_kernel(const char* device) {
  for (int i = 0; i < tr_kernel_count; i++) {
    if (strcmp(tr_kernels[i].device, device) == 0 && tr_kernels[i].is_available()) return i;
  }
  return -1;
}

TR_Context* TR_NewContext(TR_Status* status) {
  TR_Context* context = calloc(1, sizeof *context + tr_kernel_count * sizeof context->counts[0]);
  if (context) {
    TR_ContextSetDevice(context, devices[0], status);
  } else {
    tr_fail(status, TR_RESOURCE_EXHAUSTED, "no memory for a context");
  }
  return context;
}

void TR_DeleteContext(TR_Context* context) { free(context); }

int TR_ContextDeviceCount(const TR_Context* context) {
  (void)context;
  return fastest_kernel(devices[1]) < 0 ? 1 : 2;
}

const char* TR_ContextDeviceName(const TR_Context* context, int index) {
  return index >= 0 && index < TR_ContextDeviceCount(context) ? devices[index] : NULL;
}

void TR_ContextSetDevice(TR_Context* context, const char* device, TR_Status* status) {
  int kernel = fastest_kernel(device);
  if (kernel < 0) {
    tr_fail(status, TR_NOT_FOUND, "there is no device %s", device);
    return;
  }
  context->kernel = kernel;
  tr_succeed(status);
}

void TR_ContextSetKernel(TR_Context* context, const char* name, TR_Status* status) {
  int kernel = find_kernel(name);
  if (kernel < 0) {
    tr_fail(status, TR_NOT_FOUND, "this build has no %s kernel", name);
  } else if (!tr_kernels[kernel].is_available()) {
    tr_fail(status, TR_UNAVAILABLE, "this machine cannot run the %s kernel", name);
  } else {
    context->kernel = kernel;
    tr_succeed(status);
  }
}

int64_t TR_ContextKernelCount(const TR_Context* context, const char* name) {
  int kernel = find_kernel(name);
  return kernel < 0 ? 0 : context->counts[kernel];
}
