#!/usr/bin/env bash
# Builds the libraries with the oldest CUDA that myBLAS supports, which micromamba fetches. Arguments go to CMake.
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

toolkit=$PWD/build-cuda-12/toolkit
[[ -x $toolkit/bin/nvcc ]] || micromamba create --quiet --yes --prefix "$toolkit" --channel conda-forge cuda-version=12.4 \
  cuda-nvcc-impl cuda-cudart-static cuda-cccl cuda-driver-dev libcublas-dev
configure build-cuda-12 -DMYBLAS_CUDA=ON -DCMAKE_CUDA_COMPILER="$toolkit/bin/nvcc" \
  -DCUDAToolkit_ROOT="$toolkit/targets/$(uname -m)-linux" "$@"
cmake --build build-cuda-12
