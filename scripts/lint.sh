#!/usr/bin/env bash
# Checks format, clang-tidy's rules, the Python code and the shell scripts. Arguments go to CMake.
# The compilers' warnings, nvcc's too, are errors in a build with -DMYBLAS_WERROR=ON.
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

install_packages clang-format-14 clang-tidy-14 libomp-14-dev git python3-venv shellcheck
configure build "$@"
tools=build/lint-tools
[[ -x $tools/bin/pip ]] || python3 -m venv $tools
$tools/bin/pip install --quiet --disable-pip-version-check ruff==0.17.8 mypy==2.5.0

files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

files '*.[ch]' '*.[ch]pp' '*.cu' '*.cuh' | xargs -0 clang-format-14 --dry-run --Werror
files '*.sh' .ci/run | xargs -0 shellcheck
$tools/bin/ruff check --no-cache
$tools/bin/ruff format --no-cache --check
files '*.py' ':!*tests/*' ':!testing/*' ':!examples/*' | xargs -0 $tools/bin/mypy --cache-dir build/mypy-cache
python3 scripts/generate_exports.py --check
# Clang does not know this option of GCC's.
sed 's/-mstringop-strategy=[a-z]*//' build/compile_commands.json >$tools/compile_commands.json
run-clang-tidy-14 -p $tools -quiet -j "$(nproc)" '^(?!.*/nanobind/).*\.cpp$' >build/clang-tidy.log 2>&1 || {
  grep -A3 'error:' build/clang-tidy.log
  exit 1
}
echo "Lint found nothing."
