#include <arm_neon.h>

#include "kernels.h"

static int32_t dot_i8(const int8_t* left, const int8_t* right, int depth) {
  int32x4_t sums = vdupq_n_s32(0);
  int i = 0;
  for (; i + 16 <= depth; i += 16) sums = vdotq_s32(sums, vld1q_s8(left + i), vld1q_s8(right + i));
  return vaddvq_s32(sums) + tr_dot_scalar(left + i, right + i, depth - i);
}

const char* tr_multiply_dotprod(const tr_product* product) { return tr_multiply_with(dot_i8, product); }
