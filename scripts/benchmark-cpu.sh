#!/usr/bin/env bash
# Times the CPU cases of docs/performance.md beside one BLAS, into one CSV file a sweep:
# benchmark-cpu.sh [PATH/myblas-tester [FOLDER [PEER [SWEEP...]]]]
set -uo pipefail
tester=${1:-build/bin/myblas-tester}
folder=${2:-build/benchmark-cpu}
peer=${3:-openblas}
wanted=" ${*:4} "
mkdir -p "$folder"

status=0
sweep() {
  local name=$1
  shift
  [[ $wanted == "  " || $wanted == *" $name "* ]] || return 0
  MYBLAS_BACKEND=cpu "$tester" "$@" --memory host --peer "$peer" --no-error-exits --quiet --csv "$folder/$name.csv" ||
    status=1
}

level3=('?gemm' '?trmm' '?trsm' '?syrk')
sweep small "${level3[@]}" --dim 2,3,4,5,7,8,11,13,16,19,23,27,32 --interface fortran,handle --time 0.002
# No complex dot: libraries disagree on how a Fortran function returns a complex number.
sweep vectors '[sd]dot' '?axpy' --dim 1,7,30,100,333,1000 --interface fortran,handle --time 0.002
sweep medium "${level3[@]}" --dim 33,50,97,160,300,512 --interface fortran --time 0.02
sweep thin '[sd]gemm' --dim 1x900x900,900x1x900,900x900x1,7x900x900,900x7x900,900x900x7,24x900x900,900x24x900,900x900x24 \
  --interface fortran --time 0.02
sweep large "${level3[@]}" --dim 1400 --interface fortran --time 0.3
sweep level-2 '?gemv' '[sd]symv' '[sd]ger' '[sd]trmv' '[sd]trsv' --trans n,t --dim 9,30,100,333,1000 --interface fortran \
  --time 0.005
# What LAPACK's recursive factorizations end in: tiny blocks of a larger matrix.
sweep lapack '?gemm' '?trsm' '?syrk' --dim 1,2,4,8 --side l,r --trans n,t --alpha=-1 --beta 1 --pad 8 --interface fortran \
  --time 0.002
sweep wide '[sd]gemv' '[sd]ger' --m 1,2,3 --n 200000 --trans n,t --interface fortran --time 0.01
sweep halves '[hb]dotEx' '[hb]axpyEx' --dim 100000 --time 0.02
sweep memory-1 '[sd]dot' '[sd]axpy' snrm2 sscal --dim 2^25 --interface fortran --time 0.1
sweep memory-2 '[sd]gemv' sger ssymv strmv strsv --dim 6000 --interface fortran --time 0.1
for interface in fortran handle cblas cblas-row; do
  sweep "survey-$interface" survey --seed 909 --cases 1000 --interface $interface --time 0.006
done
exit $status
