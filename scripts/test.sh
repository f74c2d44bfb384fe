#!/usr/bin/env bash
# Builds myBLAS and runs its tests. Without a GPU, the GPU's tests are reported as skipped. Arguments go to CMake.
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

install_packages "${build_packages[@]}" libblas-test liblapack-dev python3-threadpoolctl pkg-config clang-format-14
configure build "$@"
cmake --build build
ctest --test-dir build --parallel "$(nproc)" --output-on-failure --no-tests=error
