"""Gradients, compilation and lazy views in PyTorch."""

import functools
import itertools
import subprocess
import sys
from typing import Any

import myblas
import numpy as np
import pytest
import torch
from torch.autograd import forward_ad, gradcheck, gradgradcheck
from torch.fx.experimental.proxy_tensor import make_fx
from torch.testing import assert_close


def leaf(device: str, dtype: torch.dtype, *shape: int) -> torch.Tensor:
    return torch.randn(shape, device=device, dtype=dtype, requires_grad=True)


@pytest.mark.parametrize("dtype", [torch.float64, torch.complex128])
def test_gradients(device: str, dtype: torch.dtype) -> None:
    new = functools.partial(leaf, device, dtype)
    alpha = 2 - 1j if dtype.is_complex else -2.5
    assert gradcheck(myblas.dot, (new(2, 3), new(2, 3)))
    assert gradcheck(functools.partial(myblas.gemm, alpha=alpha), (new(2, 1, 2, 3), new(2, 3, 1)))
    assert gradgradcheck(myblas.gemm, (new(2, 3), new(3, 2)))
    assert gradcheck(lambda a, b, c: myblas.gemm(a, b, beta=alpha, out=c.clone()), (new(1, 2), new(2, 2), new(1, 2)))
    for left, lower, trans, unit in itertools.product([False, True], repeat=4):
        side: Any = "left" if left else "right"
        trmm = functools.partial(myblas.trmm, side=side, lower=lower, trans=trans, unit=unit, alpha=alpha)
        assert gradcheck(trmm, (new(3, 3), new(2, 3, 2) if left else new(2, 2, 3)), fast_mode=True)


def test_half_precision_dot_has_a_gradient(device: str) -> None:
    x = leaf(device, torch.bfloat16, 5)
    result = myblas.dot(x, x.detach())
    result.backward()
    assert_close(result, x.float().square().sum())
    assert_close(x.grad, x.detach())


def test_no_gradient_is_dropped_silently(device: str) -> None:
    x = leaf(device, torch.float32, 2, 2)
    plain = torch.ones_like(x)
    factor: Any = x[0, 0]
    for call in (
        lambda: myblas.axpy(1, x, plain),
        lambda: myblas.trsm(plain, x),
        lambda: myblas.add(plain, plain, out=x),
        lambda: myblas.maximum(x, plain),
        lambda: myblas.contiguous(x),
        lambda: myblas.gemm(plain, plain, alpha=factor),
    ):
        with pytest.raises(RuntimeError, match="has no gradient"):
            call()
    with forward_ad.dual_level(), pytest.raises(NotImplementedError, match="forward-mode"):
        myblas.gemm(forward_ad.make_dual(plain.clone(), plain), plain)
    with torch.no_grad():
        assert_close(myblas.add(torch.nn.Parameter(x), plain), x + 1)


def test_writing_a_saved_tensor_fails_the_backward_pass(device: str) -> None:
    factor = torch.ones(2, device=device)
    result = (leaf(device, torch.float32, 2) * factor).sum()
    myblas.axpy(1, factor, factor)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        result.backward()


def test_lazily_conjugated_and_negated_tensors(device: str) -> None:
    a, b = torch.randn(2, 3, 3, device=device, dtype=torch.complex128)
    assert_close(myblas.gemm(a.mH, b.conj()), a.mH @ b.conj())
    assert_close(myblas.trmm(a.conj(), b.conj()), a.conj().tril() @ b.conj())
    assert_close(a.mH.tril() @ myblas.trsm(a.mH, b.conj()), b.conj())
    for x, y in itertools.product((a, a.conj()), (b, b.conj())):
        assert_close(myblas.dot(x, y), (x * y).sum())
    assert_close(myblas.axpy(1, a.conj(), b.clone()), a.conj() + b)
    assert_close(myblas.contiguous(a.mH), a.mH)
    assert_close(myblas.gemm(a.conj().imag, b.real), -a.imag @ b.real)
    with pytest.raises(ValueError, match="out is a lazily conjugated"):
        myblas.gemm(a, a, out=b.conj())


def test_compiles_into_one_graph(device: str) -> None:
    def loss(a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
        product = myblas.gemm(a, b, alpha=2, beta=0.5, out=b.detach().clone())
        return myblas.dot(product, myblas.trmm(a, b, lower=False).sin())

    a, b = leaf(device, torch.float32, 4, 4), leaf(device, torch.float32, 4, 3)
    compiled = torch.compile(loss, fullgraph=True, backend="aot_eager")
    assert_close(compiled(a, b), loss(a, b))
    assert_close(torch.autograd.grad(compiled(a, b), (a, b)), torch.autograd.grad(loss(a, b), (a, b)))
    assert_close(torch.compile(lambda x: myblas.add(x, x) + 1, backend="aot_eager")(b.detach()), 2 * b + 1)


@pytest.mark.filterwarnings("ignore:.*jit.trace")
@pytest.mark.parametrize("trace", [torch.jit.trace, lambda function, x: make_fx(function)(x)], ids=["jit", "fx"])
def test_a_trace_records_the_call_or_fails(trace: Any) -> None:
    ones = torch.ones(2, 2)
    assert_close(trace(lambda x: myblas.gemm(x, x), ones)(2 * ones), 8 * ones)
    with pytest.raises(RuntimeError, match="cannot be traced"):
        trace(lambda x: myblas.add(x, x), ones)


def test_alpha_may_be_a_numpy_number() -> None:
    a = torch.ones(1, 1, requires_grad=True)
    alpha: Any = np.float32(3)
    assert myblas.gemm(a, a, alpha=alpha) == 3


def test_the_first_call_may_be_compiled() -> None:
    program = """
import sys, myblas
assert not {"torch", "numpy"} & set(sys.modules)
import torch
square = torch.compile(lambda a: myblas.gemm(a, a), fullgraph=True, backend="eager")
assert square(torch.ones(2, 2)).tolist() == [[2, 2], [2, 2]]
"""
    subprocess.run([sys.executable, "-c", program], check=True)
