#!/usr/bin/env bash
# Runs small cases of every GPU kernel under compute-sanitizer: sanitize-gpu.sh [PATH/myblas-tester [TOOL...]]
set -uo pipefail
tester=${1:-build/bin/myblas-tester}
tools=("${@:2}")
((${#tools[@]})) || tools=(memcheck racecheck initcheck synccheck)

# Between them these reach the direct kernels and the engine, whole and ragged tiles, and the guard's recomputing.
sweeps=(
  "level1 --dim 1000,100001 --incx 1,-2"
  "level2 --dim 33,700 --trans n,c --uplo l,u"
  "level3 --dim 3,70x33x45 --batch 3 --beta 1"
  "sgemm strmm --dim 200 --math default,pedantic --transa n,t --side l,r --inplace n,y"
  "sgemm strmm --dim 1100 --data normal,softmax,cholesky --inplace y"
  "cgemm ssyrk strsm dgemm hgemmEx --dim 1032"
)

status=0
for tool in "${tools[@]}"; do
  for sweep in "${sweeps[@]}"; do
    echo "== $tool: $sweep"
    # With a fence each operand is an allocation of exactly its size, so that any access past it is seen.
    # shellcheck disable=SC2086
    compute-sanitizer --tool "$tool" --error-exitcode 1 --kernel-name-exclude kns=pass_kernel \
      "$tester" $sweep --memory device --fence after --check none --quiet --no-error-exits | grep -v ' cases$' || status=1
  done
done
exit $status
