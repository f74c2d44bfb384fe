"""What the native module needs from each array library. None is imported before the program has imported it."""

import functools
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

Shape = tuple[int, ...]


class Framework:
    lazy_signs = False
    """Whether an array can stand for the conjugate or the negative of its memory."""

    def __init__(self, module: ModuleType) -> None:
        self.module = module

    def export(self, name: str, array: Any, writable: bool) -> object:
        """A DLPack capsule, or an object that gives one. Types with DLPack's C exchange API are not asked."""
        raise NotImplementedError

    def stream(self, array: Any) -> int:
        """The current stream of the array's GPU. Types with DLPack's C exchange API are not asked."""
        raise NotImplementedError

    def empty(self, like: Any, shape: Shape, widened: bool) -> object:
        """A row-major array on the device of `like`, of its type or, if `widened`, FP32."""
        raise NotImplementedError

    def full(self, like: Any, shape: Shape, number: float) -> object:
        """A row-major array on the device of `like` and of its type, filled without a wait for the GPU."""
        array: Any = self.empty(like, shape, False)
        array.fill(number)
        return array

    def scalar_maker(self, like: Any, widened: bool) -> Callable[[], object]:
        """The fastest way to arrays such as empty(like, (), widened). A short dot is little more than making one."""
        return functools.partial(self.empty, self.empty(like, (), widened), (), False)

    def mark_written(self, array: Any) -> None:
        """Called for an array that the caller passed and myBLAS changes."""


class NumPy(Framework):
    def export(self, name: str, array: Any, writable: bool) -> object:
        if writable and not array.flags.writeable:
            raise ValueError(f"{name} is read-only")
        if not array.flags.aligned:
            raise ValueError(f"{name} is not aligned to its type")
        return array

    def empty(self, like: Any, shape: Shape, widened: bool) -> object:
        return self.module.empty(shape, "float32" if widened else like.dtype)


class CuPy(Framework):
    def export(self, name: str, array: Any, writable: bool) -> object:
        return array.__dlpack__(stream=-1)  # No waiting: the call goes to the stream that the array is used on.

    def stream(self, array: Any) -> int:
        return int(self.module.cuda.get_current_stream(array.device.id).ptr)

    def empty(self, like: Any, shape: Shape, widened: bool) -> object:
        with like.device:
            return self.module.empty(shape, "float32" if widened else like.dtype)

    def full(self, like: Any, shape: Shape, number: float) -> object:
        with like.device:
            return super().full(like, shape, number)


class PyTorch(Framework):
    lazy_signs = True

    def export(self, name: str, array: Any, writable: bool) -> object:
        return self.module.to_dlpack(array.detach())

    def stream(self, array: Any) -> int:
        return int(self.module.cuda.current_stream(array.device).cuda_stream)

    def empty(self, like: Any, shape: Shape, widened: bool) -> object:
        return like.new_empty(shape, dtype=self.module.float32 if widened else None)

    def full(self, like: Any, shape: Shape, number: float) -> object:
        return like.new_full(shape, number)

    def scalar_maker(self, like: Any, widened: bool) -> Callable[[], object]:
        return functools.partial(self.module.empty_like, self.empty(like, (), widened))

    def mark_written(self, array: Any) -> None:
        # A backward pass that saved the old values then fails instead of using the new ones.
        self.module.autograd.graph.increment_version(array)


def framework_of(name: str, array_type: type) -> Framework:
    for adapter, package, base in (
        (PyTorch, "torch", "Tensor"),
        (CuPy, "cupy", "ndarray"),
        (NumPy, "numpy", "ndarray"),
    ):
        module = sys.modules.get(package)
        if module and issubclass(array_type, getattr(module, base)):
            return adapter(module)
    raise TypeError(f"{name} is a {array_type.__name__}, must be a PyTorch, CuPy or NumPy array")
