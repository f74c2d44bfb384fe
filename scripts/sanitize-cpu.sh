#!/usr/bin/env bash
# Runs the CPU's unit tests under AddressSanitizer and UBSan, in a build of its own. Arguments go to CMake.
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

# A C caller may pass any int as an enum. The API tests such values, which is safe without -fstrict-enums.
flags="-fsanitize=address,undefined -fno-sanitize=enum -fno-sanitize-recover=all"
configure build-sanitize -DMYBLAS_CUDA=OFF -DCMAKE_CXX_FLAGS="$flags" -DCMAKE_CXX_FLAGS_RELEASE="-O1 -g1 -DNDEBUG" "$@"
cmake --build build-sanitize --target myblas-tests
ctest --test-dir build-sanitize --parallel "$(nproc)" --output-on-failure --no-tests=error -R '^unit\.cpu'
