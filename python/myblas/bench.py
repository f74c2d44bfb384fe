"""Times myBLAS beside PyTorch, by wall clock from Python, on the GPU if there is one."""

import argparse
import itertools
import statistics
import time
from collections.abc import Callable

import torch

import myblas

Operation = Callable[[], torch.Tensor]

ROUNDS = 5
SECONDS_A_ROUND = 0.005


def wait() -> None:
    if torch.cuda.is_initialized():
        torch.cuda.synchronize()


def seconds_a_call(operation: Operation, calls: int) -> float:
    wait()
    start = time.perf_counter()
    for _ in range(calls):
        operation()
    wait()
    return (time.perf_counter() - start) / calls


def compare(label: str, ours: Operation, theirs: Operation, note: str = "") -> None:
    """Prints the medians of rounds that alternate between the two."""
    ours(), theirs()
    calls = [max(2, round(SECONDS_A_ROUND / seconds_a_call(operation, 2))) for operation in (ours, theirs)]
    rounds = [(seconds_a_call(ours, calls[0]), seconds_a_call(theirs, calls[1])) for _ in range(ROUNDS)]
    our_time, their_time = (statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"{label:<44}{our_time * 1e6:12.1f}{their_time * 1e6:12.1f}{their_time / our_time:9.2f}x  {note}", flush=True)


def time_dot(rows: int, cols: int, dtype: torch.dtype, device: torch.device) -> None:
    x, y = (torch.randn(rows, cols, dtype=dtype, device=device) for _ in range(2))
    flat_x, flat_y = x.view(-1), y.view(-1)
    values = f"values {myblas.dot(x, y).item():.4f}, {torch.dot(flat_x, flat_y).item():.4f}"
    compare(f"dot {rows} x {cols} {dtype}", lambda: myblas.dot(x, y), lambda: torch.dot(flat_x, flat_y), values)


def time_matrices(order: int, device: torch.device) -> None:
    a, b = torch.randn(2, order, order, device=device)
    compare(f"gemm {order}", lambda: myblas.gemm(a, b), lambda: a @ b)
    compare(f"trmm {order}", lambda: myblas.trmm(a, b), lambda: a.tril() @ b)


def time_tensors(order: int, device: torch.device) -> None:
    a, b = torch.randn(2, order, order, device=device)
    compare(f"contiguous of a transpose {order}", lambda: myblas.contiguous(a.T), lambda: a.T.contiguous())
    compare(f"add, one operand transposed {order}", lambda: myblas.add(a, b.T), lambda: a + b.T)
    left, right = torch.randn(2, order, order, 2, device=device)[..., 0]
    compare(f"gemm, no stride of 1 {order}", lambda: myblas.gemm(left, right), lambda: left @ right)
    count = max(1, order // 32)
    images = torch.randn(count, 1024, 14, 14, dtype=torch.float16, device=device)
    floors = torch.randn(1024, 1, 1, dtype=torch.float16, device=device)
    label = f"{count} x 1024 x 14 x 14"
    compare(
        f"maximum per channel {label}", lambda: myblas.maximum(images, floors), lambda: torch.maximum(images, floors)
    )
    channels_last = images.float().permute(0, 2, 3, 1)
    compare(f"NCHW to NHWC {label}", lambda: myblas.contiguous(channels_last), channels_last.contiguous)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m myblas.bench", description=__doc__)
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    parser.add_argument("--dot-sizes", type=int, nargs="+", default=[1024, 2048, 4096], metavar="N")
    parser.add_argument(
        "--orders", type=int, nargs="+", metavar="N", help="of the matrices (default: up to 8192 on a GPU)"
    )
    options = parser.parse_args()
    device = torch.device(options.device)
    on_gpu = device.type == "cuda"
    orders = options.orders or ([1024, 4096, 8192] if on_gpu else [256, 1024])

    print(
        f"myBLAS {myblas.__version__}, PyTorch {torch.__version__}, {torch.cuda.get_device_name(device) if on_gpu else 'CPU'}"
    )
    print(f"{'':<44}{'myBLAS µs':>12}{'PyTorch µs':>12}{'speed-up':>10}")
    torch.manual_seed(0)
    for dtype, rows, cols in itertools.product((torch.float32, torch.float16), options.dot_sizes, options.dot_sizes):
        time_dot(rows, cols, dtype, device)
    for order in orders:
        time_matrices(order, device)
    time_tensors(max(orders), device)


if __name__ == "__main__":
    main()
