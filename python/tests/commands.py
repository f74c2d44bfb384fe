"""Runs programs for the tests."""

import os
import subprocess
import sys
from pathlib import Path

RUN = [sys.executable, "-m", "myblas", "run"]


def run(*command: str | Path, **environment: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=False)
