#include <arm_neon.h>

#include "kernels.h"

static int32_t dot_neon(const int8_t* left, const int8_t* right, int depth) {
  int32x4_t sums = vdupq_n_s32(0);
  int i = 0;
  // Two products of -128 overflow 16 bits, so each step widens before it adds.
  for (; i + 8 <= depth; i += 8) sums = vpadalq_s16(sums, vmull_s8(vld1_s8(left + i), vld1_s8(right + i)));
  int32x2_t pair = vadd_s32(vget_low_s32(sums), vget_high_s32(sums));
  return vget_lane_s32(vpadd_s32(pair, pair), 0) + tr_dot_scalar(left + i, right + i, depth - i);
}

const char* tr_multiply_neon(const tr_product* product) { return tr_multiply_with(dot_neon, product); }
