"""python -m myblas run COMMAND...: runs a program with myBLAS serving its cuBLAS calls."""

import argparse
import os
import sys
from pathlib import Path

PRELOAD_LIBRARY = Path(__file__).resolve().with_name("libmyblas_cublas.so")


def run(command: list[str]) -> None:
    if not PRELOAD_LIBRARY.exists():
        sys.exit("myblas: this build has no preload library, because it was made without CUDA")
    if set(str(PRELOAD_LIBRARY)) & set(" :"):
        sys.exit(f"myblas: LD_PRELOAD cannot name a path with a space or a colon: {PRELOAD_LIBRARY}")
    # Last, because some libraries, such as a sanitizer's, must come first.
    preload = f"{os.environ.get('LD_PRELOAD', '')} {PRELOAD_LIBRARY}".strip()
    try:
        os.execvpe(command[0], command, {**os.environ, "LD_PRELOAD": preload})
    except OSError as error:
        sys.exit(f"myblas: cannot run {command[0]}: {error.strerror}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m myblas")
    runner = parser.add_subparsers(required=True, dest="action").add_parser(
        "run", help="run a program with myBLAS serving its cuBLAS calls"
    )
    runner.add_argument("program")
    runner.add_argument("arguments", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    run([options.program, *options.arguments])


if __name__ == "__main__":
    main()
