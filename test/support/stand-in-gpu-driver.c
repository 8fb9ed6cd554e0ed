// A stand-in for libcuda.so.1. Its cards are the rows of the table that STAND_IN_CARDS names. With no table
// it has one healthy card, which answers to any name. A card's `fault` is `<function>=<what>`, where <what>
// is an error's name, `hang`, `crash`, or `wrong` for a bad result.
#include "stand-in-gpu.h"

enum { MOST_CARDS = 64 };

struct card {
  char uuid[80];
  char fault[80];
};

tracer *stand_in_tracer;

static struct card visible[MOST_CARDS];
static int visible_count;
static bool is_initialised;
static __thread struct card *current;

static const struct {
  CUresult number;
  const char *name;
} NAMES[] = {
#define ROW(name, number) {name, #name},
    ERRORS(ROW)};

static int read_cards(FILE *table, struct card cards[MOST_CARDS]) {
  char line[4096];
  int count = 0;
  while (count < MOST_CARDS && fgets(line, sizeof line, table))
    if (sscanf(line, "%*d\t%79[^\t]\t%79[^\t]", cards[count].uuid, cards[count].fault) == 2) count++;
  return count;
}

// An entry is an index, or the start of one card's UUID.
static int find_card(const char *entry, const struct card *cards, int count) {
  char *end;
  long index = strtol(entry, &end, 10);
  if (*entry && !*end) return index < count ? index : -1;
  int found = -1;
  for (int each = 0; each < count && strncmp(entry, "GPU-", 4) == 0; each++) {
    if (strncmp(cards[each].uuid, entry, strlen(entry)) != 0) continue;
    if (found >= 0) return -1;
    found = each;
  }
  return found;
}

// The list ends at its first entry that names no card.
static void choose_cards(void) {
  const char *list = getenv("CUDA_VISIBLE_DEVICES");
  const char *file = getenv("STAND_IN_CARDS");
  FILE *table = file ? fopen(file, "r") : NULL;
  visible_count = !list || *list;
  if (!table) return;
  struct card cards[MOST_CARDS];
  int count = read_cards(table, cards);
  fclose(table);
  visible_count = list ? 0 : count;
  memcpy(visible, cards, count * sizeof *cards);
  char *copy = strdup(list ? list : "");
  for (char *rest = copy, *entry; visible_count < MOST_CARDS && (entry = strsep(&rest, ","));) {
    int index = find_card(entry, cards, count);
    if (index < 0) break;
    visible[visible_count++] = cards[index];
  }
  free(copy);
}

static const char *fault_in(const struct card *card, const char *function) {
  size_t length = strlen(function);
  bool is_named = strncmp(card->fault, function, length) == 0 && card->fault[length] == '=';
  return is_named ? card->fault + length + 1 : "";
}

static CUresult outcome_on(const struct card *card, const char *function) {
  const char *fault = fault_in(card, function);
  while (strcmp(fault, "hang") == 0) pause();
  if (strcmp(fault, "crash") == 0) abort();
  for (size_t row = 0; row < sizeof NAMES / sizeof *NAMES; row++)
    if (strcmp(fault, NAMES[row].name) == 0) return NAMES[row].number;
  return CUDA_SUCCESS;
}

static CUresult outcome_of(const char *function) {
  if (!is_initialised) return CUDA_ERROR_NOT_INITIALIZED;
  return current ? outcome_on(current, function) : CUDA_ERROR_INVALID_CONTEXT;
}

static CUresult traced(CUpti_CallbackId id, const char *function) {
  CUresult result = CUDA_SUCCESS;
  if (stand_in_tracer) stand_in_tracer(CUPTI_CB_DOMAIN_DRIVER_API, id, CUPTI_API_ENTER, &result);
  result = outcome_of(function);
  if (stand_in_tracer) stand_in_tracer(CUPTI_CB_DOMAIN_DRIVER_API, id, CUPTI_API_EXIT, &result);
  if (stand_in_tracer && current && strcmp(fault_in(current, function), "twice") == 0)
    stand_in_tracer(CUPTI_CB_DOMAIN_DRIVER_API, id, CUPTI_API_EXIT, &result);
  return result;
}

// STAND_IN_NO_INJECTION gives a driver that ignores CUDA_INJECTION64_PATH.
static void inject(void) {
  const char *file = getenv("CUDA_INJECTION64_PATH");
  void *library = file && *file && !getenv("STAND_IN_NO_INJECTION") ? dlopen(file, RTLD_NOW) : NULL;
  int (*initialise)(void) = library ? dlsym(library, "InitializeInjection") : NULL;
  if (initialise) initialise();
}

CUresult cuInit(unsigned flags) {
  if (flags != 0) return CUDA_ERROR_INVALID_VALUE;
  if (is_initialised) return CUDA_SUCCESS;
  choose_cards();
  if (visible_count == 0) return CUDA_ERROR_NO_DEVICE;
  for (int index = 0; index < visible_count; index++) {
    CUresult result = outcome_on(&visible[index], __func__);
    if (result != CUDA_SUCCESS) return result;
  }
  is_initialised = true;
  inject();
  return CUDA_SUCCESS;
}

// Every runtime that a leg can use is too new for this version, so it gives up before it wants the real
// driver's private tables.
CUresult cuDriverGetVersion(int *version) {
  *version = 10020;
  return CUDA_SUCCESS;
}

CUresult cuGetErrorName(CUresult error, const char **name) {
  *name = NULL;
  for (size_t row = 0; row < sizeof NAMES / sizeof *NAMES; row++)
    if (NAMES[row].number == error) *name = NAMES[row].name;
  return *name ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuDeviceGetCount(int *count) {
  *count = visible_count;
  return is_initialised ? CUDA_SUCCESS : CUDA_ERROR_NOT_INITIALIZED;
}

CUresult cuDeviceGet(CUdevice *device, int ordinal) {
  if (!is_initialised) return CUDA_ERROR_NOT_INITIALIZED;
  *device = ordinal;
  return ordinal >= 0 && ordinal < visible_count ? CUDA_SUCCESS : CUDA_ERROR_INVALID_DEVICE;
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device) {
  CUresult result = cuDeviceGet(&device, device);
  if (result != CUDA_SUCCESS) return result;
  *context = (CUcontext)&visible[device];
  return outcome_on(&visible[device], __func__);
}

CUresult cuCtxSetCurrent(CUcontext context) {
  current = (struct card *)context;
  return is_initialised ? CUDA_SUCCESS : CUDA_ERROR_NOT_INITIALIZED;
}

CUresult cuCtxSynchronize(void) {
  return traced(CUPTI_DRIVER_TRACE_CBID_cuCtxSynchronize, __func__);
}

CUresult cuMemAlloc_v2(CUdeviceptr *address, size_t size) {
  *address = (uintptr_t)malloc(size);
  return size > 0 ? outcome_of(__func__) : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuMemsetD32_v2(CUdeviceptr address, unsigned word, size_t count) {
  CUresult result = outcome_of(__func__);
  if (result != CUDA_SUCCESS) return result;
  if (strcmp(fault_in(current, __func__), "wrong") == 0) word ^= 16;
  while (count > 0) ((unsigned *)(uintptr_t)address)[--count] = word;
  return result;
}

CUresult cuMemcpyDtoH_v2(void *destination, CUdeviceptr source, size_t size) {
  memcpy(destination, (void *)(uintptr_t)source, size);
  return outcome_of(__func__);
}

// With STAND_IN_PTX, the module's text is saved in that file, for a real compiler to read.
CUresult cuModuleLoadData(CUmodule *module, const void *image) {
  const char *file = getenv("STAND_IN_PTX");
  FILE *saved = file ? fopen(file, "w") : NULL;
  if (saved) {
    fputs(image, saved);
    fclose(saved);
  }
  *module = (CUmodule)image;
  const char *disabled = getenv("CUDA_DISABLE_PTX_JIT");
  if (disabled && strcmp(disabled, "1") == 0) return CUDA_ERROR_JIT_COMPILATION_DISABLED;
  return strstr(image, ".version") ? outcome_of(__func__) : CUDA_ERROR_INVALID_PTX;
}

CUresult cuModuleGetFunction(CUfunction *function, CUmodule module, const char *name) {
  *function = (CUfunction)strstr((const char *)module, name);
  return *function ? outcome_of(__func__) : CUDA_ERROR_NOT_FOUND;
}

// It computes what the self-test's kernel does. Any other kernel does nothing.
CUresult cuLaunchKernel(CUfunction function, unsigned blocks, unsigned blocks_y, unsigned blocks_z,
                        unsigned threads, unsigned threads_y, unsigned threads_z, unsigned shared_bytes,
                        CUstream stream, void **parameters, void **extra) {
  if (!blocks || !blocks_y || !blocks_z || !threads || !threads_y || !threads_z || (parameters && extra))
    return CUDA_ERROR_INVALID_VALUE;
  CUresult result = traced(CUPTI_DRIVER_TRACE_CBID_cuLaunchKernel, __func__);
  if (result != CUDA_SUCCESS || strncmp((const char *)function, "add_squares(", 12) != 0) return result;
  unsigned *words = (unsigned *)(uintptr_t) * (CUdeviceptr *)parameters[0];
  for (unsigned index = 0; index < blocks * threads; index++) words[index] += index * index;
  if (strcmp(fault_in(current, __func__), "wrong") == 0) words[7]++;
  return result;
}

CUresult cuLaunchHostFunc(CUstream stream, void (*function)(void *), void *own) {
  return traced(CUPTI_DRIVER_TRACE_CBID_cuLaunchHostFunc, __func__);
}

CUresult cuStreamBeginCapture_v2(CUstream stream, CUstreamCaptureMode mode) {
  return traced(CUPTI_DRIVER_TRACE_CBID_cuStreamBeginCapture_v2, __func__);
}

CUresult cuStreamEndCapture(CUstream stream, CUgraph *graph) {
  return traced(CUPTI_DRIVER_TRACE_CBID_cuStreamEndCapture, __func__);
}

CUresult cuGraphLaunch(CUgraphExec graph, CUstream stream) {
  return traced(CUPTI_DRIVER_TRACE_CBID_cuGraphLaunch, __func__);
}
