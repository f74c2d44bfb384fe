"""The kinds of array that the tests run on."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pytest
import torch


@dataclass
class Kind:
    """Makes arrays of one framework and device, and reads them back."""

    name: str
    random: np.random.Generator

    def array(self, values: Any) -> Any:
        if self.name == "numpy":
            return np.array(values)
        if self.name == "cupy":
            return pytest.importorskip("cupy").array(values)
        return torch.tensor(np.array(values), device=self.name)

    def integers(self, *shape: int, dtype: str = "float32") -> Any:
        """Small ones, so that results are exact, with permuted dimensions, gaps and, where possible, negative strides."""
        order = self.random.permutation(len(shape))
        steps = self.random.choice([1, 1, 2] if self.name in ("cpu", "cuda") else [1, 1, 2, -1], len(shape))
        stored = [shape[d] * abs(step) for d, step in zip(order, steps, strict=True)]
        real, imaginary = self.random.integers(-3, 4, [2, *stored])
        whole = self.array((real + 1j * imaginary if "complex" in dtype else real).astype(dtype))
        view = whole[(*(slice(None, None, int(step)) for step in steps), ...)]
        axes = np.argsort(order).tolist()
        return view.permute(axes) if isinstance(view, torch.Tensor) else view.transpose(axes)

    def numpy(self, array: Any) -> Any:
        """A copy of an array, which must be of this kind."""
        assert type(array) is type(self.array([0]))
        if isinstance(array, torch.Tensor):
            assert array.device.type == self.name
            return array.numpy(force=True).copy()
        return array.get() if self.name == "cupy" else array.copy()

    def check(self, array: Any, expected: Any) -> None:
        np.testing.assert_array_equal(self.numpy(array), np.asarray(expected), strict=True)


def on_gpu(name: str) -> Any:
    return pytest.param(name, marks=pytest.mark.gpu)


@pytest.fixture(params=["numpy", "cpu", on_gpu("cuda"), on_gpu("cupy")])
def kind(request: Any) -> Kind:
    return Kind(request.param, np.random.default_rng(1))


@pytest.fixture(params=["cpu", on_gpu("cuda")])
def device(request: Any) -> str:
    torch.manual_seed(1)
    return str(request.param)


def pytest_runtest_setup(item: Any) -> None:
    if item.get_closest_marker("gpu") and not torch.cuda.is_available():
        pytest.skip("needs a GPU")
