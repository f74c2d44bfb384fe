#!/usr/bin/env bash
# Builds myBLAS, then checks and times four routines: beside cuBLAS if there is a GPU, and else beside OpenBLAS.
# Arguments go to CMake.
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

configure build "$@"
cmake --build build --target myblas-tester

tester=build/bin/myblas-tester
if $tester sdot --memory device --quiet >/dev/null 2>&1; then
  peer=cublas vectors=2^10,2^20,2^26 matrices=512:8192:x2
else
  peer=openblas vectors=2^10,2^16,2^22 matrices=64:1024:x4
fi
$tester sdot saxpy --dim $vectors --peer $peer
echo
$tester sgemm strmm --dim $matrices --peer $peer
