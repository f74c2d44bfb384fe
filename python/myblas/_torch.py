"""The native module's functions for calls that PyTorch follows: operators with gradients, or a clear error."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.autograd import forward_ad
from torch.fx.experimental.proxy_tensor import get_proxy_mode

from myblas import _native

_Gradients = tuple[Tensor | None, ...]


def _refuse_tangents(name: str, *arguments: object) -> None:
    for argument in arguments:
        if isinstance(argument, Tensor) and forward_ad.unpack_dual(argument).tangent is not None:
            raise NotImplementedError(f"myblas.{name} has no forward-mode derivative")


def _refuse_gradients(name: str, *arguments: object) -> None:
    _refuse_tangents(name, *arguments)
    if torch.is_grad_enabled() and any(isinstance(x, Tensor) and x.requires_grad for x in arguments):
        raise RuntimeError(f"myblas.{name} has no gradient: detach the tensors, or call it under torch.no_grad()")


def _without_gradient(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    def guarded(*arguments: object) -> Any:
        _refuse_gradients(name, *arguments)
        if torch.jit.is_tracing() or get_proxy_mode():
            raise RuntimeError(f"myblas.{name} is no PyTorch operator, and cannot be traced")
        return function(*arguments)

    outside_graphs: Callable[..., Any] = torch.compiler.disable(guarded)
    return outside_graphs


axpy = _without_gradient("axpy", _native.axpy)
trsm = _without_gradient("trsm", _native.trsm)
add = _without_gradient("add", _native.add)
maximum = _without_gradient("maximum", _native.maximum)
contiguous = _without_gradient("contiguous", _native.contiguous)


def _define(
    schema: str, kernel: Callable[..., Tensor], fake: Callable[..., Tensor], backward: Callable[..., _Gradients]
) -> None:
    """An operator of two tensors, which its backward pass finds saved, and of options, which it finds in ctx.options."""

    def save(ctx: Any, inputs: tuple[Any, ...], output: Tensor) -> None:
        ctx.save_for_backward(*inputs[:2])
        ctx.options = inputs[2:]

    name, signature = schema.split("(", 1)
    operator = torch.library.custom_op(f"myblas::{name}", kernel, mutates_args=(), schema=f"({signature} -> Tensor")
    operator.register_fake(fake)
    operator.register_autograd(backward, setup_context=save)


def _empty_batches(a: Tensor, b: Tensor, rows: int, cols: int) -> Tensor:
    return a.new_empty((*torch.broadcast_shapes(a.shape[:-2], b.shape[:-2]), rows, cols))


def _dot_backward(ctx: Any, grad: Tensor) -> _Gradients:
    x, y = ctx.saved_tensors
    factors = zip(ctx.needs_input_grad, (y, x), strict=True)
    # In the gradient's precision: a half-precision product would round it, or overflow, too soon.
    return tuple((grad * other.conj().to(grad.dtype)).to(other.dtype) if needed else None for needed, other in factors)


def _gemm_backward(ctx: Any, grad: Tensor) -> _Gradients:
    a, b = ctx.saved_tensors
    (alpha,) = ctx.options
    return (
        _gemm(grad, b.mH, alpha.conjugate()).sum_to_size(a.shape) if ctx.needs_input_grad[0] else None,
        _gemm(a.mH, grad, alpha.conjugate()).sum_to_size(b.shape) if ctx.needs_input_grad[1] else None,
        None,
    )


def _trmm_backward(ctx: Any, grad: Tensor) -> _Gradients:
    a, b = ctx.saved_tensors
    left, lower, trans, unit, alpha = ctx.options
    grad_a = grad_b = None
    if ctx.needs_input_grad[0]:
        whole = _gemm(grad, b.mH, alpha.conjugate()) if left else _gemm(b.mH, grad, alpha.conjugate())
        whole = (whole.mT if trans else whole).sum_to_size(a.shape)
        grad_a = whole.tril(-int(unit)) if lower else whole.triu(int(unit))
    if ctx.needs_input_grad[1]:
        grad_b = _trmm(a.conj(), grad, left, lower, not trans, unit, alpha.conjugate()).sum_to_size(b.shape)
    return grad_a, grad_b, None, None, None, None, None


_define(
    "dot(Tensor x, Tensor y)",
    lambda x, y: _native.dot(x, y),
    lambda x, y: x.new_empty((), dtype=torch.promote_types(x.dtype, torch.float32)),
    _dot_backward,
)
_define(
    "gemm(Tensor a, Tensor b, Scalar alpha)",
    lambda a, b, alpha: _native.gemm(a, b, alpha, 0, None),
    lambda a, b, alpha: _empty_batches(a, b, a.shape[-2], b.shape[-1]),
    _gemm_backward,
)
_define(
    "trmm(Tensor a, Tensor b, bool left, bool lower, bool trans, bool unit, Scalar alpha)",
    lambda a, b, *options: _native.trmm(a, b, *options, None),  # type: ignore[call-arg]
    lambda a, b, *options: _empty_batches(a, b, *b.shape[-2:]),
    _trmm_backward,
)
_dot: Callable[..., Tensor] = torch.ops.myblas.dot.default
_gemm: Callable[..., Tensor] = torch.ops.myblas.gemm.default
_trmm: Callable[..., Tensor] = torch.ops.myblas.trmm.default


def _check(name: str, arrays: tuple[object, ...], scalars: tuple[object, ...] = ()) -> None:
    for array in arrays:
        if array is not None and not isinstance(array, Tensor):
            raise TypeError(f"myblas.{name} was given both a tensor and a {type(array).__name__}")
    _refuse_tangents(name, *arrays)
    _refuse_gradients(f"{name}'s scalar factor", *scalars)


def _number(value: Any) -> Any:
    """Operators take Python's numbers, and not NumPy's."""
    return value.item() if hasattr(value, "item") else value


def _store(result: Tensor, beta: complex, out: Tensor | None) -> Tensor:
    """Through PyTorch's own in-place operators, which it differentiates and compiles."""
    if out is None:
        if beta != 0:
            raise ValueError("beta must be 0 where no out is given")
        return result
    if (out.shape, out.dtype, out.device) != (result.shape, result.dtype, result.device):
        raise ValueError(f"out must be {result.dtype} on {result.device}, of the shape {list(result.shape)}")
    return out.copy_(result) if beta == 0 else out.mul_(beta).add_(result)


def dot(x: Tensor, y: Tensor) -> Tensor:
    _check("dot", (x, y))
    return _dot(x, y)


def gemm(a: Tensor, b: Tensor, alpha: complex, beta: complex, out: Tensor | None) -> Tensor:
    _check("gemm", (a, b, out), (alpha, beta))
    return _store(_gemm(a, b, _number(alpha)), beta, out)


def trmm(
    a: Tensor, b: Tensor, left: bool, lower: bool, trans: bool, unit: bool, alpha: complex, out: Tensor | None
) -> Tensor:
    _check("trmm", (a, b, out), (alpha,))
    return _store(_trmm(a, b, left, lower, trans, unit, _number(alpha)), 0, out)
