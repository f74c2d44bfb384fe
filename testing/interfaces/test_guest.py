"""The drop-in as a guest in a program's process: threads, affinity, signals and idleness.

Usage: test_guest.py LIBRARY. Each case runs in a process of its own, which has loaded nothing before it.
"""

import ctypes
import functools
import importlib.util
import multiprocessing
import os
import signal
import sys
import time
import unittest
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

DROP_IN = Path(sys.argv[1])
CPUS = os.sched_getaffinity(0)
CASES: list[Callable[..., None]] = []


def run_case(index: int, environment: dict[str, str]) -> None:
    for name in [name for name in os.environ if name.endswith("_NUM_THREADS") or name.startswith(("OMP_", "GOMP_"))]:
        del os.environ[name]
    os.environ.update({"MYBLAS_BACKEND": "cpu", **environment})
    CASES[index](unittest.TestCase())


def alone(**environment: str):
    """Runs the case in a new process with these variables."""

    def decorate(case):
        index = len(CASES)
        CASES.append(case)

        @functools.wraps(case)
        def run(_self: unittest.TestCase) -> None:
            with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
                pool.submit(run_case, index, environment).result()

        return run

    return decorate


def load(library: str | Path = DROP_IN) -> ctypes.CDLL:
    return ctypes.CDLL(str(library))


def multiply(blas: ctypes.CDLL, n: int = 200) -> None:
    """A product that is large enough for threads."""
    a, c, one = (ctypes.c_double * n * n)(), (ctypes.c_double * n * n)(), ctypes.c_double(1)
    blas.cblas_dgemm(102, 111, 111, n, n, n, one, a, n, a, n, one, c, n)


def workers() -> list[int]:
    return sorted(int(task) for task in os.listdir("/proc/self/task") if int(task) != os.getpid())


def limit_seen() -> int:
    return load().myblas_get_num_threads()


class Threads(unittest.TestCase):
    @alone()
    def test_every_interface_shares_one_set_and_one_limit(self) -> None:
        blas, core = load(), load(DROP_IN.parent.parent / "libmyblas.so.0")
        core.myblas_set_num_threads(3)
        self.assertEqual(blas.myblas_get_num_threads(), 3)
        multiply(blas)
        self.assertEqual(len(workers()), 2)
        handle, x, result = ctypes.c_void_p(), (ctypes.c_double * 10**6)(), ctypes.c_double()
        core.myblasCreate(ctypes.byref(handle))
        self.assertEqual(core.myblasDdot(handle, len(x), x, 1, x, 1, ctypes.byref(result)), 0)
        self.assertEqual(len(workers()), 2)

    @alone(MYBLAS_NUM_THREADS="3", OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")
    def test_the_function_overrules_our_variable_and_that_the_others(self) -> None:
        self.assertEqual(limit_seen(), 3)
        load().myblas_set_num_threads(1)
        multiply(load())
        self.assertEqual(workers(), [])
        load().myblas_set_num_threads(0)
        self.assertEqual(limit_seen(), 3)

    @alone()
    def test_the_limit_follows_the_affinity(self) -> None:
        os.sched_setaffinity(0, {min(CPUS)})
        self.assertEqual(limit_seen(), 1)

    @alone(MYBLAS_NUM_THREADS="2")
    def test_a_blocked_signal_stays_pending(self) -> None:
        multiply(load())
        self.assertEqual(len(workers()), 1)
        self.assertEqual(signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTERM}), set())
        os.kill(os.getpid(), signal.SIGTERM)
        self.assertEqual(signal.sigwait({signal.SIGTERM}), signal.SIGTERM)

    @unittest.skipUnless(Path("/dev/nvidiactl").exists(), "needs a GPU")
    @alone(MYBLAS_BACKEND="gpu")
    def test_a_blocked_signal_passes_by_the_threads_of_cuda(self) -> None:
        multiply(load(), 2000)
        self.assertTrue(any(name.read_text().startswith("cuda") for name in Path("/proc/self/task").glob("*/comm")))
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTERM})
        os.kill(os.getpid(), signal.SIGTERM)
        self.assertEqual(signal.sigwait({signal.SIGTERM}), signal.SIGTERM)

    @alone(MYBLAS_NUM_THREADS="2")
    def test_workers_sleep_between_rare_calls(self) -> None:
        blas, rounds, pause = load(), 30, 0.01
        for _ in range(rounds):
            multiply(blas, 100)
            time.sleep(pause)
        self.assertEqual(len(workers()), 1)
        self.assertLess(time.process_time() - time.thread_time(), rounds * pause / 4)


class SeveralCores(unittest.TestCase):
    def setUp(self) -> None:
        self.needs_several_cores()

    @alone()
    def needs_several_cores(self) -> None:
        if limit_seen() < 2:
            self.skipTest("needs two cores")

    def test_other_libraries_variables_are_obeyed(self) -> None:
        def expect_no_worker(case: unittest.TestCase) -> None:
            multiply(load())
            case.assertEqual((limit_seen(), workers()), (1, []))

        for variable in "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "OMP_NUM_THREADS", "OMP_THREAD_LIMIT":
            with self.subTest(variable):
                alone(**{variable: "1"})(expect_no_worker)(self)

    @alone(OPENBLAS_NUM_THREADS="2", OMP_NUM_THREADS="1")
    def test_a_blas_variable_overrules_openmps(self) -> None:
        self.assertEqual(limit_seen(), 2)
        load("libgomp.so.1")
        self.assertEqual(limit_seen(), 2)

    @alone(OPENBLAS_NUM_THREADS="2")
    def test_a_runtime_that_is_loaded_later_is_obeyed(self) -> None:
        self.assertEqual(limit_seen(), 2)
        load("libgomp.so.1").omp_set_num_threads(1)
        multiply(load())
        self.assertEqual((limit_seen(), workers()), (1, []))

    @alone()
    def test_a_call_inside_an_openmp_region_starts_no_worker(self) -> None:
        blas = load()
        region = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(lambda _data: multiply(blas))
        load("libgomp.so.1").GOMP_parallel(region, None, 2, 0)
        self.assertEqual(len(workers()), 1)  # OpenMP's own.

    @alone(OMP_PROC_BIND="true")
    def test_the_program_is_not_pinned(self) -> None:
        multiply(load())
        self.assertEqual(os.sched_getaffinity(0), CPUS)
        self.assertNotIn("libgomp", Path("/proc/self/maps").read_text())

    def test_workers_take_the_places_of_a_runtime_that_binds(self) -> None:
        first, second = sorted(CPUS)[:2]
        places = f"{{{first}}},{{{first}}},{{{second}}},{{{second}}}"

        def expect_worker_on(cpu: int, case: unittest.TestCase) -> None:
            load("libgomp.so.1")
            multiply(load())
            case.assertEqual([os.sched_getaffinity(thread) for thread in (0, *workers())], [{first}, {cpu}])

        for binding, cpu in ("close", first), ("spread", second):
            with self.subTest(binding):
                alone(OMP_PROC_BIND=binding, OMP_PLACES=places)(functools.partial(expect_worker_on, cpu))(self)

    @unittest.skipUnless(importlib.util.find_spec("threadpoolctl"), "needs threadpoolctl")
    @alone()
    def test_threadpoolctl_limits_it(self) -> None:
        import threadpoolctl

        usual = limit_seen()
        with threadpoolctl.threadpool_limits(1):
            multiply(load())
        self.assertEqual((limit_seen(), workers()), (usual, []))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
