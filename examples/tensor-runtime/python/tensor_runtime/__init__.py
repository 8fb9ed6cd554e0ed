"""An int8 matrix product, through the C API of tensor-runtime."""

import ctypes
from contextlib import ExitStack
from pathlib import Path

_library = ctypes.CDLL(str(Path(__file__).parent / "lib" / "libtensor_runtime.so"))
_INT8 = 6


class _Handle(ctypes.c_void_p):
    """A subclass, so that ctypes keeps the pointer whole instead of making it an int."""


for _name in ("NewStatus", "NewContext", "NewTensorHandle", "MatMul"):
    getattr(_library, f"TR_{_name}").restype = _Handle
_library.TR_Message.restype = ctypes.c_char_p
_library.TR_TensorHandleData.restype = ctypes.POINTER(ctypes.c_int32)


def matmul(left: list[list[int]], right: list[list[int]]) -> list[list[int]]:
    """The product of two matrices, each a list of rows of equal length."""
    with ExitStack() as owned:
        status = _library.TR_NewStatus()
        owned.callback(_library.TR_DeleteStatus, status)

        def make(create, delete, *arguments):
            handle = create(*arguments, status)
            if not handle:
                raise ValueError(_library.TR_Message(status).decode())
            owned.callback(delete, handle)
            return handle

        def tensor(rows):
            values = (ctypes.c_int8 * (len(rows) * len(rows[0])))(*(value for row in rows for value in row))
            shape = len(rows), len(rows[0])
            return make(_library.TR_NewTensorHandle, _library.TR_DeleteTensorHandle, _INT8, *shape, values)

        context = make(_library.TR_NewContext, _library.TR_DeleteContext)
        product = make(_library.TR_MatMul, _library.TR_DeleteTensorHandle, context, tensor(left), tensor(right))
        data, columns = _library.TR_TensorHandleData(product), len(right[0])
        return [data[row * columns : (row + 1) * columns] for row in range(len(left))]
