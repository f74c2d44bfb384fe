#!/usr/bin/env python3
"""Times unchanged programs without and with `python -m myblas run`, and checks that their answers agree."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from typing import Any

import torch
from programs import PROGRAMS

SAMPLED_ENTRIES = 10000
MAX_DIFFERENCE = 1e-3


def measure(name: str, device: str, batch: int, repeats: int) -> dict[str, Any]:
    torch.manual_seed(1)
    step = PROGRAMS[name](device, batch)
    seconds = []
    for _ in range(2 + repeats):
        start = time.perf_counter()
        answer = step()
        if device == "cuda":
            torch.cuda.synchronize()
        seconds.append(time.perf_counter() - start)
    entries = torch.from_dlpack(answer).flatten()
    sample = entries[torch.randint(len(entries), (SAMPLED_ENTRIES,))]
    return {"seconds": statistics.median(seconds[2:]), "sample": sample.tolist()}


def measured_under(launcher: list[str]) -> Any:
    command = [*launcher, sys.executable, __file__, "--measure", *sys.argv[1:]]
    # JAX would take most of the GPU's memory.
    environment = os.environ | {"XLA_PYTHON_CLIENT_PREALLOCATE": "false"}
    output = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout
    return json.loads(output.splitlines()[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", nargs="+", choices=PROGRAMS, default=list(PROGRAMS))
    parser.add_argument("--device", choices=["cuda", "cpu"], default="cuda")
    parser.add_argument("--batch", type=int, default=16, help="scales every program's data (16)")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--measure", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        print(json.dumps([measure(name, options.device, options.batch, options.repeats) for name in options.programs]))
        return

    runs = measured_under([]), measured_under([sys.executable, "-m", "myblas", "run", "--report"])
    print(f"{'program':<20} {'plain (ms)':>11} {'myBLAS (ms)':>12} {'speed-up':>9} {'difference':>11}")
    failed = []
    for name, plain, served in zip(options.programs, *runs, strict=True):
        expected, actual = (torch.tensor(run["sample"], dtype=torch.float64) for run in (plain, served))
        difference = float((actual - expected).norm() / expected.norm())
        before, after = (1e3 * run["seconds"] for run in (plain, served))
        print(f"{name:<20} {before:>11.2f} {after:>12.2f} {before / after:>9.2f} {difference:>11.1e}")
        if not difference < MAX_DIFFERENCE:
            failed.append(name)
    if failed:
        sys.exit(f"The answers differ: {', '.join(failed)}")


if __name__ == "__main__":
    main()
