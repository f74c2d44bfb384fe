#!/usr/bin/env python3
"""Runs other projects' test suites, from their Debian packages, on myBLAS's libblas.so.3.

Most of them exit with 0 when they fail, so their output is read and their passes are counted.
"""

import argparse
import os
import re
import resource
import sys
import sysconfig
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from harness import Harness, Outcome

Job = Callable[[], Outcome]
PRECISIONS = "sdcz"
SKIPPED = 77  # CTest's SKIP_RETURN_CODE.

# The symmetric eigenvalue drivers' tests come in threes: residual, orthogonality, eigenvalues.
ORTHOGONALITY_TESTS = "|".join(map(str, range(26, 132, 3)))

# Failures on a single matrix that come from the testers themselves: docs/drop-in.md traces each.
# A pattern spans the failing case and the line that tallies it.
LAPACK_TESTER_FAULTS = [
    r".*while testing [SC]TFSM.*\n.*M= 50, N = 50, test= +[3-5]\d\.\d+ *\n.* 1 out of .*",
    r".* test\( 9\)= +\d\d\.\d+ *\n [SDCZ]BD: +1 out of .*",
    (
        r"See [sd]drvst\.f\n(?= (Matrix order=.*), result)"
        rf"( \1, result +({ORTHOGONALITY_TESTS}) is +\d{{2,3}}\.\d+\n)+ [SD]ST drivers: .*"
    ),
]


def netlib_tester(harness: Harness, program: Path, stdin: Path | None, cblas: bool) -> Outcome:
    outcome = harness.run(program.name, [program], stdin)
    outcome.forbid(r"FAIL|FATAL|SUSPECT|ILLEGAL|ABANDONED|\*\*\*\*\*")
    outcome.passed = outcome.count("PASSED THE|- PASS -")
    if stdin:
        # Each routine that the input names has a test of its error exits, and a computation in each layout.
        routines = re.findall(r"^\w+ +T +PUT F", stdin.read_text(), re.MULTILINE)
        expected = len(routines) * (3 if cblas else 2)
    else:
        expected = outcome.count("Test of subprogram number")
    outcome.require(0 < expected == outcome.passed, f"expected {expected} passes")
    return outcome


def netlib(harness: Harness) -> Iterator[Job]:
    folder = harness.packages / "blas"
    for p in PRECISIONS:
        for level in 1, 2, 3:
            inputs = (None, None) if level == 1 else (folder / f"{p}blat{level}.in", folder / f"{p}in{level}")
            yield partial(netlib_tester, harness, folder / f"xblat{level}{p}", inputs[0], cblas=False)
            yield partial(netlib_tester, harness, folder / f"x{p}cblat{level}", inputs[1], cblas=True)


def lapack_tester(harness: Harness, program: str, stdin: str) -> Outcome:
    folder = harness.packages / "lapack"
    outcome = harness.run(f"{program} < {stdin}", [folder / program], folder / stdin)
    for pattern in LAPACK_TESTER_FAULTS:
        outcome.excuse(pattern)
    outcome.forbid(r"(?i)fail|illegal|not detected|INFO *=|\*\*\* ")
    outcome.passed = outcome.total(r"\( *(\d+) tests run\)") + outcome.total(r"examples tested *= *(\d+)")
    outcome.require(outcome.count("End of tests") == 1, "the tester did not finish")
    return outcome


def lapack(harness: Harness) -> Iterator[Job]:
    # The eigenvalue testers keep their matrices on the stack.
    _, largest_stack = resource.getrlimit(resource.RLIMIT_STACK)
    resource.setrlimit(resource.RLIMIT_STACK, (largest_stack, largest_stack))
    runs = [("xlintstds", "dstest.in"), ("xlintstzc", "zctest.in")]
    for p in PRECISIONS:
        runs += [(f"xlintst{p}", f"{p}test.in"), (f"xlintstrf{p}", f"{p}test_rfp.in")]
        shared = ["nep", "sep", "se2", "svd", "glm", "gqr", "gsv", "csd", "lse"]
        own = [p + path for path in ["ec", "ed", "gg", "gd", "sb", "sg", "bb", "bal", "bak", "gbal", "gbak"]]
        runs += [(f"xeigtst{p}", f"{path}.in") for path in shared + own]
    return (partial(lapack_tester, harness, *run) for run in runs)


def python_tests(harness: Harness, module: str, *options: str) -> Outcome:
    pytest = ["/usr/bin/python3", "-m", "pytest", "-q", "-p", "no:cacheprovider", "-m", "not slow"]
    outcome = harness.run(module, [*pytest, *options, "--pyargs", module])
    outcome.forbid("^(FAILED|ERROR) ")
    outcome.passed = outcome.total(r"(\d+) passed")
    return outcome


def python(harness: Harness) -> Iterator[Job]:
    yield partial(python_tests, harness, "numpy.core.tests.test_multiarray", "-k", "dot or matmul or inner")
    for module in "numpy.linalg", "scipy.linalg", "scipy.sparse.linalg":
        yield partial(python_tests, harness, module)


def pblas_tester(harness: Harness, p: str) -> Outcome:
    folder = harness.packages / "scalapack/openmpi-tests/PBLAS"
    mpirun = ["mpirun.openmpi", "-n", "4", "--oversubscribe", "--allow-run-as-root", "--mca", "btl", "self,vader"]
    inputs = [folder / f"P{p.upper()}BLAS3TST.dat"]
    outcome = harness.run(f"{p}pb3tst", [folder / f"{p}pb3tst"], files=inputs, launcher=mpirun)
    # A small error is tallied as a pass, and shows only as SUSPECT.
    outcome.forbid(r"SUSPECT|\*\*\* ERROR|: +\*+ FAILED")
    for tests, passed in re.findall(r"^ +\| +P\w+ +(\d+) +(\d+)", outcome.output, re.MULTILINE):
        outcome.passed += int(passed)
        outcome.require(tests == passed, f"{passed} of {tests} tests of a routine passed")
    return outcome


def pblas(harness: Harness) -> Iterator[Job]:
    return (partial(pblas_tester, harness, p) for p in PRECISIONS)


# Each suite's jobs, a file that shows it is installed, and its packages.
SUITES: dict[str, tuple[Callable[[Harness], Iterator[Job]], str, str]] = {
    "netlib": (netlib, "blas/xblat3s", "libblas-test"),
    "lapack": (lapack, "lapack/xlintsts", "liblapack-test"),
    "python": (python, "../python3/dist-packages/scipy", "python3-scipy python3-pytest python3-hypothesis liblapack3"),
    "pblas": (pblas, "scalapack/openmpi-tests", "scalapack-mpi-test openmpi-bin liblapack3"),
}


def run_suite(name: str, jobs: Iterator[Job], workers: int) -> bool:
    passed = programs = failures = 0
    with ThreadPoolExecutor(workers) as pool:
        for outcome in pool.map(lambda job: job(), jobs):
            outcome.require(outcome.passed > 0, "no test passed")
            verdict = (
                "FAIL" if outcome.problems else f"ok but for {outcome.excused} listed" if outcome.excused else "ok"
            )
            print(
                f"{outcome.name:34} {outcome.passed:8} passed, {outcome.symbols_served:3} symbols from myBLAS: {verdict}"
            )
            print("".join(f"    {problem}\n" for problem in outcome.problems[:20]), end="", flush=True)
            passed, programs, failures = passed + outcome.passed, programs + 1, failures + bool(outcome.problems)
    print(f"{name}: {programs - failures} of {programs} programs ok, {passed} tests passed")
    return failures == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="+", choices=SUITES)
    parser.add_argument("--library", type=Path, default=Path("build/lib/myblas/libblas.so.3"))
    multiarch = Path("/usr/lib", sysconfig.get_config_var("MULTIARCH") or "")
    parser.add_argument("--packages", type=Path, default=multiarch, help="where the suites are (default: %(default)s)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="how many programs run at once")
    options = parser.parse_args()
    if not options.library.is_file():
        parser.error(f"{options.library} does not exist: build it, or name it with --library")
    harness = Harness(options.library.resolve(), options.packages.resolve())

    for name in options.suites:
        _, witness, packages = SUITES[name]
        if not (harness.packages / witness).exists():
            print(f"Nothing was run. The {name} suite needs: apt-get install {packages}")
            return SKIPPED
    results = [run_suite(name, SUITES[name][0](harness), options.jobs) for name in options.suites]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
