#!/usr/bin/env bash
# Compiles all that uses CUDA with 12.4, the oldest release that myBLAS supports. Arguments go to CMake.
# `cmake --build build-cuda-12` then builds the rest.
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

toolkit=$PWD/build-cuda-12/toolkit
[[ -x $toolkit/bin/nvcc ]] || micromamba create --quiet --yes --prefix "$toolkit" --channel conda-forge cuda-version=12.4 \
  cuda-nvcc-impl cuda-cudart-static cuda-cccl cuda-driver-dev libcublas-dev
configure build-cuda-12 -DMYBLAS_CUDA=ON -DMYBLAS_WERROR=ON -DCMAKE_CUDA_COMPILER="$toolkit/bin/nvcc" \
  -DCUDAToolkit_ROOT="$toolkit/targets/$(uname -m)-linux" -DCMAKE_CUDA_ARCHITECTURES="90-real;80-virtual" "$@"
ninja -C build-cuda-12 -t targets all | grep -oE '^src/[^:]*(/gpu/|cublas)[^:]*\.o' | xargs ninja -C build-cuda-12
