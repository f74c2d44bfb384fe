#!/bin/bash
# Usage: scripts/test-python.sh [BUILD [PYTEST-ARGUMENT...]]
# Adds the Python package to a configured CMake build, so that no kernel is compiled twice, and runs its tests.
# PYTHON names an interpreter with nanobind, NumPy, PyTorch and pytest. Without it, micromamba makes one in the build.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
build=$(realpath "${1:-$root/build}")

if [ -z "${PYTHON:-}" ]; then
  PYTHON=$build/python-env/bin/python
  # PyPI's PyTorch brings gigabytes of CUDA libraries; this one is a download of under 200 MB.
  [ -x "$PYTHON" ] || micromamba create --quiet --yes --prefix "$build/python-env" --channel conda-forge \
    python=3.12 'pytorch>=2.10=cpu_generic*' nanobind numpy pytest
fi

cmake -S "$root" -B "$build" -DMYBLAS_PYTHON=ON -DPython_EXECUTABLE="$(command -v "$PYTHON")"
cmake --build "$build" --target myblas_python
rm -rf "$build/python/site"
cmake --install "$build" --component python --prefix "$build/python/site"
cd "$root"
PYTHONPATH=$build/python/site "$PYTHON" -m pytest -q -p no:cacheprovider "${@:2}"
