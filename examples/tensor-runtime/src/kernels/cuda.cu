#include <cuda_runtime.h>

#include "kernels.h"

// One thread for each result. The pointers are the device's.
static __global__ void multiply(tr_product product) {
  size_t cell = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
  if (cell >= (size_t)product.rows * product.columns) return;
  const int8_t* left = product.left + cell / product.columns * product.depth;
  const int8_t* right = product.right + cell % product.columns * product.depth;
  int32_t sum = 0;
  for (int i = 0; i < product.depth; i++) sum += left[i] * right[i];
  product.result[cell] = sum;
}

bool tr_has_gpu(void) {
  int count = 0;
  return cudaGetDeviceCount(&count) == cudaSuccess && count > 0;
}

const char* tr_multiply_cuda(const tr_product* host) {
  const size_t threads = 256, cells = (size_t)host->rows * host->columns;
  const size_t left_size = (size_t)host->rows * host->depth, right_size = (size_t)host->columns * host->depth;

  // One allocation holds all three, with the results first for their alignment.
  int32_t* result = NULL;
  cudaError_t error = cudaMalloc(&result, cells * sizeof *result + left_size + right_size);
  if (error) return cudaGetErrorString(error);
  int8_t* left = (int8_t*)(result + cells);
  int8_t* right = left + left_size;

  error = cudaMemcpy(left, host->left, left_size, cudaMemcpyHostToDevice);
  if (!error) error = cudaMemcpy(right, host->right, right_size, cudaMemcpyHostToDevice);
  if (!error) {
    multiply<<<(cells + threads - 1) / threads, threads>>>(
        tr_product{left, right, result, host->rows, host->columns, host->depth});
    error = cudaGetLastError();
  }
  if (!error) error = cudaMemcpy(host->result, result, cells * sizeof *result, cudaMemcpyDeviceToHost);
  cudaFree(result);
  return error ? cudaGetErrorString(error) : NULL;
}
