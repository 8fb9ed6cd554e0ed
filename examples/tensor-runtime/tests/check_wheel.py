"""Run by `package: wheel`, in a fresh environment that holds only the wheel."""

import tensor_runtime

product = tensor_runtime.matmul([[1, -2], [3, 4]], [[5, 6], [-7, 8]])
assert product == [[19, -10], [-13, 50]], product
print("The installed wheel multiplies:", product)
