"""Usage: test_routes.py PRELOAD FOLDER

Whatever the preload library does not serve must reach the same BLAS, with the same arguments, as without it.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest

PRELOAD, FOLDER = sys.argv[1:]
PRELUDE = f"""
import _ctypes
from ctypes import *

def load(name, mode=RTLD_LOCAL):
    library = CDLL("{FOLDER}/libblas_caller_%s.so" % name, mode)
    library.update.argtypes = c_int, c_int64
    return library

one, a, b = c_int(1), c_double(2), c_double(6)
SOLVE = b"l", b"l", b"n", b"n", *map(byref, (one, one, c_double(1), a, one, b, one)), c_size_t(5)
"""


def run(program: str, preload: str = PRELOAD, policy: str = "") -> subprocess.CompletedProcess[str]:
    environment = os.environ | {"LD_PRELOAD": preload, "MYBLAS_PRELOAD": policy, "CUDA_VISIBLE_DEVICES": ""}
    command = [sys.executable, "-c", PRELUDE + program]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=True)


class Routes(unittest.TestCase):
    def check_unchanged(self, program: str, reached: str, preload: str = PRELOAD, policy: str = "") -> str:
        plain, preloaded = run(program, preload=""), run(program, preload, policy)
        self.assertEqual([line.split()[0] for line in plain.stdout.splitlines() if "=" not in line], reached.split())
        self.assertEqual(preloaded.stdout, plain.stdout)
        return preloaded.stderr

    def test_each_caller_keeps_its_own_library(self) -> None:
        program = """
libraries = load("first"), load("second")
for order in 1, 1, 100, 5000:
    for library in reversed(libraries):
        library.solve(order, b"l")
        library.update(101, order)
"""
        self.assertEqual(self.check_unchanged(program, "second second first first " * 4), "")

    def test_a_global_library_comes_first(self) -> None:
        self.check_unchanged('load("first", RTLD_GLOBAL); load("second").solve(1, b"l")', "first")

    def test_wide_integers_keep_their_upper_half(self) -> None:
        self.check_unchanged('for _ in range(2): load("first").update(102, 2**32 + 1)', "first first")

    def test_a_tail_call_finds_the_library(self) -> None:
        self.check_unchanged('for _ in range(2): load("second").pass_on(*SOLVE)', "second second")

    def test_a_caller_may_be_unloaded(self) -> None:
        program = """
for _ in range(2):
    library = load("first")
    library.pass_on(*SOLVE)
    _ctypes.dlclose(library._handle)
    load("second").solve(1, b"l")
"""
        self.check_unchanged(program, "first second first second")

    def test_illegal_arguments_are_the_librarys_to_report(self) -> None:
        program = 'first = load("first"); first.solve(1, b"x"); first.solve(-1, b"l"); first.update(7, 1)'
        self.assertEqual(self.check_unchanged(program, "first first first", policy="all"), "")

    def test_without_libmyblas_every_call_is_passed_on(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            alone = shutil.copy(PRELOAD, folder)
            errors = self.check_unchanged(
                'for _ in range(2): load("first").solve(1, b"l")', "first first", alone, "all"
            )
        self.assertEqual(errors.count("every call goes to the program's own BLAS"), 1)

    def test_all_serves_the_smallest_call(self) -> None:
        program = 'for _ in range(2): load("first").solve(1, b"L"); load("first").update(101, 1)'
        self.assertEqual(run(program, policy="all").stdout, "b = 3\nc = 18.5\n" * 2)

    def test_a_call_that_no_library_has_is_served(self) -> None:
        self.assertEqual(run("CDLL(None).dtrsm_(*SOLVE); print(b.value)").stdout, "3.0\n")

    def test_small_calls_load_nothing(self) -> None:
        maps = run('load("first").solve(1000, b"l"); print(open("/proc/self/maps").read())').stdout
        self.assertIn("libmyblas_openblas", maps)
        self.assertNotRegex(maps, r"libmyblas\.so|libstdc|libcuda")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
