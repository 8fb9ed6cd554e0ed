#include "kernels.h"

static bool always(void) { return true; }

#if defined(__aarch64__) && defined(__APPLE__)
// Every Mac with an ARM CPU has the dot product.
#define has_dotprod always
#elif defined(__aarch64__)
#include <sys/auxv.h>
static bool has_dotprod(void) { return getauxval(AT_HWCAP) & HWCAP_ASIMDDP; }
#elif defined(__arm__)
#include <sys/auxv.h>
static bool has_neon(void) { return getauxval(AT_HWCAP) & HWCAP_ARM_NEON; }
#endif

const tr_kernel tr_kernels[] = {
#ifdef TR_WITH_CUDA
    {"cuda", "GPU:0", tr_has_gpu, tr_multiply_cuda},
#endif
#if defined(__aarch64__)
    {"dotprod", "CPU:0", has_dotprod, tr_multiply_dotprod},
    {"neon", "CPU:0", always, tr_multiply_neon},
#elif defined(__arm__)
    {"neon", "CPU:0", has_neon, tr_multiply_neon},
#endif
    {"scalar", "CPU:0", always, tr_multiply_scalar},
};

const int tr_kernel_count = sizeof tr_kernels / sizeof tr_kernels[0];
