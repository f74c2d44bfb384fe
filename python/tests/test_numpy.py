"""python -m myblas run under real NumPy and SciPy, with the same program on their own BLAS as the control.

MYBLAS_TEST_PYTHONS names more interpreters that have both, separated by colons.
"""

import os
import sys
from pathlib import Path

import pytest
from commands import RUN, run

CLIENT = Path(__file__).with_name("numpy_client.py")
PYTHONS = [sys.executable, *filter(None, os.environ.get("MYBLAS_TEST_PYTHONS", "").split(":"))]
pytestmark = pytest.mark.parametrize("python", PYTHONS)


def paths_taken(python: str, order: int, **environment: str) -> dict[str, str]:
    """What myBLAS logged for each of the client's cases."""
    plain = run(python, CLIENT, str(order))
    preloaded = run(*RUN, python, CLIENT, str(order), MYBLAS_LOG="1", **environment)
    assert (plain.returncode, preloaded.returncode) == (0, 0), plain.stderr + preloaded.stderr
    assert preloaded.stdout == plain.stdout
    paths = dict(case.split("\n", 1) for case in preloaded.stderr.split("case ")[1:])
    assert len(paths) >= 38
    return paths


def test_all_serves_every_level_3_call(python: str) -> None:
    for name, log in paths_taken(python, 70, MYBLAS_PRELOAD="all").items():
        assert log.startswith(f"myblas-tester {name.split('.')[1]} "), name


def test_small_calls_stay_with_the_programs_own_blas(python: str) -> None:
    assert not any(paths_taken(python, 70).values())


def test_a_script_without_a_large_product_does_not_load_myblas(python: str) -> None:
    program = "import numpy; numpy.ones((999, 999)) @ numpy.ones((999, 999)); print(open('/proc/self/maps').read())"
    maps = run(*RUN, python, "-c", program).stdout
    assert "libmyblas_openblas.so" in maps and "libmyblas.so" not in maps and "libcuda" not in maps


def test_without_a_gpu_a_large_product_stays_too(python: str) -> None:
    program = "import numpy; a = numpy.ones((1700, 1700), 'float32'); print((a @ a).min())"
    result = run(*RUN, python, "-c", program, MYBLAS_LOG="1", CUDA_VISIBLE_DEVICES="")
    assert (result.stdout, result.stderr) == ("1700.0\n", "")


@pytest.mark.gpu
def test_large_calls_go_through_the_gpu(python: str) -> None:
    paths = paths_taken(python, 3000)
    assert not any("#   cpu" in log for log in paths.values())
    # Whether the others gain depends on the machine's cores.
    for name in "numpy.dgemm", "numpy.zsyrk", "scipy.dgemm", "scipy.zhemm", "scipy.ztrmm":
        assert "#   gpu, offloading" in paths[name], name


@pytest.mark.gpu
def test_a_forked_child_goes_on_with_its_own_blas(python: str) -> None:
    program = """
import os, numpy
a = numpy.ones((4000, 4000))
assert (a @ a == 4000).all()
if os.fork() == 0:
    os._exit(int((a @ a != 4000).any()))
assert os.wait()[1] == 0
"""
    result = run(*RUN, python, "-c", program, MYBLAS_LOG="1")
    assert (result.returncode, result.stderr.count("myblas-tester dgemm")) == (0, 1), result.stderr
