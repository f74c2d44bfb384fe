#!/bin/bash
# Usage: scripts/test-python.sh [BUILD [PYTEST-ARGUMENT...]]
# Adds the Python package to a configured CMake build, so that no kernel is compiled twice, and runs its tests.
# PYTHON names an interpreter with nanobind, NumPy, SciPy, PyTorch and pytest. Without it, micromamba makes one in
# the build, and the preload is tested under PyPI's and Debian's NumPy as well as that one's.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
build=$(realpath "${1:-$root/build}")

if [ -z "${PYTHON:-}" ]; then
  PYTHON=$build/python-env/bin/python
  # PyPI's PyTorch brings gigabytes of CUDA libraries; this one is a download of under 200 MB.
  [ -x "$PYTHON" ] || micromamba create --quiet --yes --prefix "$build/python-env" --channel conda-forge \
    python=3.12 'pytorch>=2.10=cpu_generic*' nanobind numpy pytest scipy threadpoolctl
  [ -x "$build/pypi-env/bin/pip" ] || "$PYTHON" -m venv "$build/pypi-env"
  "$build/pypi-env/bin/pip" install --quiet --disable-pip-version-check numpy scipy scikit-learn
  # shellcheck source=scripts/setup.sh
  source "$root/scripts/setup.sh"
  install_packages python3-scipy
  export MYBLAS_TEST_PYTHONS=$build/pypi-env/bin/python
  ! command -v apt-get >/dev/null || MYBLAS_TEST_PYTHONS+=:/usr/bin/python3
fi

cmake -S "$root" -B "$build" -DMYBLAS_PYTHON=ON -DPython_EXECUTABLE="$(command -v "$PYTHON")"
cmake --build "$build" --target myblas_python
rm -rf "$build/python/site"
cmake --install "$build" --component python --prefix "$build/python/site"
cd "$root"
PYTHONPATH=$build/python/site "$PYTHON" -m pytest -q -p no:cacheprovider "${@:2}"
