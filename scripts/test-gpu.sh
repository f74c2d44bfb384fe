#!/usr/bin/env bash
# Runs the GPU's unit tests where there is no build tree: test-gpu.sh PATH/myblas-tests [SHARDS]
set -uo pipefail
tests=$1 shards=${2:-8} status=0
export MYBLAS_REQUIRE_GPU=1

jobs=()
for ((shard = 0; shard < shards; ++shard)); do
  GTEST_TOTAL_SHARDS=$shards GTEST_SHARD_INDEX=$shard "$tests" --gtest_brief=1 --gtest_filter='*/gpu:Gpu*-GpuAlone*' &
  jobs+=($!)
done
for job in "${jobs[@]}"; do wait "$job" || status=1; done
"$tests" --gtest_brief=1 --gtest_filter='GpuAlone*' || status=1
exit $status
