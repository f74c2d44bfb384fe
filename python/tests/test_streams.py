"""Streams, CUDA graphs and the GIL."""

import sys
import threading
import time

import myblas
import numpy as np
import pytest
import torch


def test_long_calls_release_the_gil() -> None:
    a = np.ones((300, 300), "float32")
    go, ran = threading.Event(), threading.Event()

    def answer() -> None:
        go.wait()
        ran.set()

    other = threading.Thread(target=answer)
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # From here on, the other thread runs only if this one lets it.
    try:
        other.start()
        go.set()
        out = np.empty_like(a)
        deadline = time.monotonic() + 30
        while not ran.is_set() and time.monotonic() < deadline:
            myblas.gemm(a, a, out=out)
        assert ran.is_set()
    finally:
        sys.setswitchinterval(interval)
        other.join()


# A capture records the current stream alone, and fails if a call goes to the default stream or waits for the GPU.


@pytest.mark.gpu
@pytest.mark.parametrize("order", [8, 1024])
def test_torch_calls_replay_from_a_graph(order: int) -> None:
    a = torch.zeros(order, order, device="cuda")
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        product = myblas.gemm(a, a)
        sums = myblas.trmm(a, a)
        total = myblas.dot(a, a)
        shifted = myblas.add(a, 0.5)
    for value in (1, 2):
        a.fill_(value)
        graph.replay()
        assert (product == order * value**2).all()
        assert sums[:, 0].tolist() == [(i + 1) * value**2 for i in range(order)]
        assert total == (order * value) ** 2
        assert (shifted == value + 0.5).all()


@pytest.mark.gpu
def test_cupy_calls_replay_from_a_graph() -> None:
    cupy = pytest.importorskip("cupy")
    with cupy.cuda.Stream(non_blocking=True) as stream:
        a, out = cupy.zeros((2, 8, 8), "float32")
        stream.begin_capture()
        myblas.gemm(a, a, out=out)
        graph = stream.end_capture()
        a.fill(2)
        graph.launch(stream)
        assert (out == 32).all()


@pytest.mark.gpu
def test_a_call_on_pinned_memory_is_done_when_it_returns() -> None:
    x = torch.ones(1 << 24).pin_memory()
    assert myblas.axpy(1, x, x)[-1] == 2
