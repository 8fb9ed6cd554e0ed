#include "kernels.h"

int32_t tr_dot_scalar(const int8_t* left, const int8_t* right, int depth) {
  int32_t sum = 0;
  for (int i = 0; i < depth; i++) sum += left[i] * right[i];
  return sum;
}

const char* tr_multiply_with(tr_dot* dot, const tr_product* product) {
  int depth = product->depth;
  for (int row = 0; row < product->rows; row++) {
    for (int column = 0; column < product->columns; column++) {
      product->result[row * product->columns + column] =
          dot(product->left + row * depth, product->right + column * depth, depth);
    }
  }
  return NULL;
}

const char* tr_multiply_scalar(const tr_product* product) { return tr_multiply_with(tr_dot_scalar, product); }
