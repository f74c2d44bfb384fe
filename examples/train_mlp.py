"""Trains an FP32 network in plain PyTorch. Compare its losses and time with and without `python -m myblas run`."""

import argparse
import time

import torch
from torch import nn


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--width", type=int, default=4096)
    parser.add_argument("--batch", type=int, default=8192)
    parser.add_argument("--steps", type=int, default=20, help="after one step that is not timed")
    options = parser.parse_args()
    width = options.width

    torch.manual_seed(0)
    with torch.device("cuda"):
        hidden = [module for _ in range(3) for module in (nn.Linear(width, width), nn.ReLU())]
        network = nn.Sequential(*hidden, nn.Linear(width, width))
        inputs = torch.randn(options.batch, width)
    targets = inputs.sin() + 1
    optimizer = torch.optim.SGD(network.parameters(), lr=1.0)

    def step() -> torch.Tensor:
        optimizer.zero_grad()
        loss = nn.functional.mse_loss(network(inputs), targets)
        loss.backward()
        optimizer.step()
        return loss.detach()

    step().item()
    start = time.perf_counter()
    losses = torch.stack([step() for _ in range(options.steps)]).tolist()
    seconds = time.perf_counter() - start
    print("losses:", *(f"{loss:.6f}" for loss in losses))
    print(f"{seconds / options.steps * 1e3:.2f} ms a step")


if __name__ == "__main__":
    main()
