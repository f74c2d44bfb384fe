"""BLAS operations on PyTorch, CuPy and NumPy arrays.

The arrays of a call share a framework, a device and a type, and the result is of their kind. They may have any strides.
On a GPU a call runs on the framework's current stream; on the CPU it is done when it returns.
"""

import sys
from typing import Any, Literal, Protocol, TypeVar

from myblas import _native

__all__ = ["add", "axpy", "contiguous", "dot", "gemm", "maximum", "trmm", "trsm"]
__version__ = _native.version


class _SupportsDLPack(Protocol):
    def __dlpack_device__(self) -> Any: ...


_Array = TypeVar("_Array", bound=_SupportsDLPack)
_Side = Literal["left", "right"]


def _backend(*arguments: Any) -> Any:
    """The native module, or its twin made of operators for traces, gradients and tensor subclasses."""
    if (torch := sys.modules.get("torch")) is None:
        return _native
    watching = (
        torch.compiler.is_dynamo_compiling()
        or torch.autograd.forward_ad._current_level >= 0
        or torch._C._len_torch_dispatch_stack() > 0
        or torch._C._is_tracing()
    )
    tensor = torch.Tensor
    for argument in arguments:
        if (watching or argument.requires_grad) if type(argument) is tensor else isinstance(argument, tensor):
            from myblas import _torch

            return _torch
    return _native


def _is_left(side: _Side) -> bool:
    if side not in ("left", "right"):
        raise ValueError(f"side is {side!r}, must be 'left' or 'right'")
    return side == "left"


def dot(x: _Array, y: _Array) -> _Array:
    """The sum of x * y over two arrays of one shape, as an array without dimensions. FP16 and BF16 give FP32."""
    result: _Array = _backend(x, y).dot(x, y)
    return result


def axpy(alpha: complex, x: _Array, y: _Array) -> _Array:
    """Adds alpha * x to y, which has x's shape, and returns y."""
    result: _Array = _backend(alpha, x, y).axpy(alpha, x, y)
    return result


def gemm(a: _Array, b: _Array, *, alpha: complex = 1, beta: complex = 0, out: _Array | None = None) -> _Array:
    """alpha * a @ b + beta * out. Leading dimensions are batches, and broadcast. With beta = 0, out is not read."""
    result: _Array = _backend(a, b, alpha, beta, out).gemm(a, b, alpha, beta, out)
    return result


def trmm(
    a: _Array,
    b: _Array,
    *,
    side: _Side = "left",
    lower: bool = True,
    trans: bool = False,
    unit: bool = False,
    alpha: complex = 1,
    out: _Array | None = None,
) -> _Array:
    """alpha * t @ b, or on the right side alpha * b @ t. out may be b.

    t is the lower or upper triangle of a, with ones on its diagonal if `unit`, and then transposed if `trans`.
    """
    result: _Array = _backend(a, b, alpha, out).trmm(a, b, _is_left(side), lower, trans, unit, alpha, out)
    return result


def trsm(
    a: _Array,
    b: _Array,
    *,
    side: _Side = "left",
    lower: bool = True,
    trans: bool = False,
    unit: bool = False,
    alpha: complex = 1,
    out: _Array | None = None,
) -> _Array:
    """The x for which t @ x, or on the right side x @ t, is alpha * b. t is as in `trmm`, and out may be b."""
    result: _Array = _backend(a, b, alpha, out).trsm(a, b, _is_left(side), lower, trans, unit, alpha, out)
    return result


def add(a: _Array, b: _Array, *, out: _Array | None = None) -> _Array:
    """a + b, broadcast. Integers wrap."""
    result: _Array = _backend(a, b, out).add(a, b, out)
    return result


def maximum(a: _Array, b: _Array, *, out: _Array | None = None) -> _Array:
    """The larger of a and b at each index, broadcast. NaN is passed on."""
    result: _Array = _backend(a, b, out).maximum(a, b, out)
    return result


def contiguous(a: _Array) -> _Array:
    """A row-major copy of an array of any type."""
    result: _Array = _backend(a).contiguous(a)
    return result
