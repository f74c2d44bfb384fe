"""Installs the build, moves the installed tree, and uses it as an outside project would. CTest sets the environment."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
WORK = Path(tempfile.mkdtemp())
PREFIX = WORK / "moved"
LIB = PREFIX / os.environ["MYBLAS_LIBDIR"]
DROP_IN = LIB / "myblas/libblas.so.3"
LAPACK = Path("/usr/lib", sysconfig.get_config_var("MULTIARCH") or "", "lapack")
CC, CXX, CMAKE = (os.environ[name] for name in ("CC", "CXX", "CMAKE"))
STRICT = ["-Wall", "-Wextra", "-pedantic", "-Werror"]
QUICKSTART_OUTPUT = "dot = 14, A b = [4, 23]\n"
DROP_IN_OUTPUT = "A A' = [14 32; 32 77]\n"


def run(*command: str | Path, **environment: str) -> str:
    process = subprocess.run(
        command, env=os.environ | environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
    )
    if process.returncode != 0:
        raise AssertionError(f"{' '.join(map(str, command))} exited with {process.returncode}:\n{process.stdout}")
    return process.stdout


def pkg_config(*arguments: str) -> list[str]:
    return run("pkg-config", *arguments, PKG_CONFIG_PATH=str(LIB / "pkgconfig")).split()


def built_with_pkg_config(source: Path, package: str) -> Path:
    program = WORK / source.stem
    run(CC, "-std=c99", *STRICT, source, "-o", program, *pkg_config("--cflags", "--libs", package))
    return program


def exports(library: Path) -> set[str]:
    """The public ones: without the symbols of the private version, and the versions' own names."""
    names = run("nm", "-D", "--defined-only", "-j", library).split()
    return {name.split("@")[0] for name in names if "@@MYBLAS_PRIVATE" not in name and not name.startswith("MYBLAS_")}


def declared(header: Path) -> set[str]:
    return set(re.findall(r"^\w[\w *]* (\w+)\(", header.read_text(), re.MULTILINE))


def setUpModule() -> None:
    unittest.addModuleCleanup(shutil.rmtree, WORK)
    run(CMAKE, "--install", os.environ["MYBLAS_BUILD"], "--prefix", WORK / "installed")
    (WORK / "installed").rename(PREFIX)


class Libraries(unittest.TestCase):
    def test_libmyblas_exports_exactly_its_header(self) -> None:
        headers = [PREFIX / "include/myblas/myblas.h", *PREFIX.glob("include/myblas/handle/*.h")]
        self.assertEqual(exports(LIB / "libmyblas.so"), set().union(*map(declared, headers)))

    def test_the_drop_in_exports_exactly_its_headers(self) -> None:
        headers = *PREFIX.glob("include/myblas/cblas*.h"), *ROOT.glob("src/api/fortran/**/fortran*.hpp")
        functions = set().union(*map(declared, headers))
        self.assertEqual(exports(DROP_IN), functions | {"RowMajorStrg", "CBLAS_CallFromC"})

    def test_the_drop_in_has_every_symbol_of_the_reference(self) -> None:
        reference = Path("/usr/lib", sysconfig.get_config_var("MULTIARCH") or "", "blas/libblas.so.3")
        if not reference.exists():
            self.skipTest("needs Debian's libblas3")
        self.assertEqual(exports(reference) - exports(DROP_IN), set())

    def test_neither_needs_another_blas_or_cuda_or_openmp(self) -> None:
        for library in LIB / "libmyblas.so", DROP_IN:
            self.assertNotRegex(run("readelf", "--dynamic", library), r"NEEDED.*((?<!my)blas|cuda|omp)")

    def test_loading_starts_no_thread_and_no_cuda(self) -> None:
        for library in LIB / "libmyblas.so", DROP_IN:
            script = f"import ctypes; ctypes.CDLL('{library}'); print(open('/proc/self/status').read())"
            output = run(sys.executable, "-S", "-c", script, LD_DEBUG="files")
            self.assertRegex(output, r"Threads:\s+1\n")
            self.assertNotIn("libcuda", output)


class Headers(unittest.TestCase):
    def test_each_stands_alone(self) -> None:
        for compiler, language, standard, header in [
            (CC, "c", "c99", "myblas.h"),
            (CC, "c", "c99", "cblas.h"),
            (CC, "c", "c99", "cblas_64.h"),
            (CXX, "c++", "c++17", "myblas.hpp"),
        ]:
            flags = ["-fsyntax-only", *STRICT, "-DMYBLAS_NO_CUCOMPLEX", *pkg_config("--cflags", "myblas")]
            run(compiler, "-x", language, f"-std={standard}", *flags, "-include", f"myblas/{header}", os.devnull)

    @unittest.skipUnless("CUDA_HEADERS" in os.environ, "built without CUDA")
    def test_cuda_types_pass_without_casts(self) -> None:
        flags = ["-fsyntax-only", *STRICT, "-isystem", os.environ["CUDA_HEADERS"], *pkg_config("--cflags", "myblas")]
        for order in "-DMYBLAS_FIRST", "-DCUDA_FIRST":
            run(CC, "-std=c99", order, *flags, HERE / "cuda_program.c")
            run(CXX, "-x", "c++", order, *flags, HERE / "cuda_program.c")

    def test_the_version_is_the_packages(self) -> None:
        parts = re.findall(r"#define MYBLAS_VER_\w+ (\d+)", (PREFIX / "include/myblas/handle/types.h").read_text())
        self.assertEqual(pkg_config("--modversion", "myblas"), [".".join(parts)])


class PkgConfig(unittest.TestCase):
    def test_the_readme_example(self) -> None:
        source = WORK / "readme.c"
        source.write_text((ROOT / "README.md").read_text().split("```c\n")[1].split("```")[0])
        self.assertEqual(run(built_with_pkg_config(source, "myblas")), QUICKSTART_OUTPUT)

    def test_the_packages_combine(self) -> None:
        program = built_with_pkg_config(ROOT / "examples/drop_in.c", "myblas myblas-blas myblas-compat")
        self.assertEqual(run(program), DROP_IN_OUTPUT)

    def test_the_drop_in_serves_a_cblas_program(self) -> None:
        output = run(built_with_pkg_config(ROOT / "examples/drop_in.c", "myblas-blas"), MYBLAS_LOG="1")
        self.assertIn("myblas-tester dgemm", output)
        self.assertIn(DROP_IN_OUTPUT, output)

    def test_the_default_error_handlers_print_and_return(self) -> None:
        self.assertEqual(
            run(built_with_pkg_config(HERE / "illegal_calls.c", "myblas-blas")).splitlines(),
            [
                "myBLAS: strmm_: lda = 3, must be at least m = 4",
                "myBLAS: strmm_: trans = 'X', must be one of the letters n, t, c",
                "cblas_sgemv: argument 7 is illegal",
                "myBLAS: cblas_sgemv: lda = 3, must be at least n = 4",
                "DGETRF: argument 4 is illegal",
                "b[0] = 7",
            ],
        )


@unittest.skipUnless((LAPACK / "liblapack.so").exists(), "needs Debian's liblapack-dev")
class LapackRecipes(unittest.TestCase):
    """Those of docs/drop-in.md."""

    def test_the_linker(self) -> None:
        flags = [f"-L{LAPACK}", f"-Wl,-rpath,{LAPACK}", "-llapack", "-Wl,--no-as-needed"]
        run(CC, HERE / "lapack_user/cholesky.c", "-o", WORK / "cholesky", *flags, *pkg_config("--libs", "myblas-blas"))
        self.assertIn("myblas-tester dsyrk", run(WORK / "cholesky", MYBLAS_LOG="1"))

    def test_find_blas(self) -> None:
        build = WORK / "lapack_user"
        options = ["-DBLA_VENDOR=Generic", f"-DCMAKE_LIBRARY_PATH={DROP_IN.parent};{LAPACK}"]
        run(CMAKE, "-S", HERE / "lapack_user", "-B", build, *options, "-DCMAKE_EXE_LINKER_FLAGS=-Wl,--no-as-needed")
        run(CMAKE, "--build", build)
        self.assertIn("myblas-tester dsyrk", run(build / "cholesky", MYBLAS_LOG="1"))


class FindPackage(unittest.TestCase):
    examples = WORK / "examples"

    @classmethod
    def setUpClass(cls) -> None:
        run(CMAKE, "-S", ROOT / "examples", "-B", cls.examples, f"-DCMAKE_PREFIX_PATH={PREFIX}")
        run(CMAKE, "--build", cls.examples)

    def test_c(self) -> None:
        self.assertEqual(run(self.examples / "quickstart"), QUICKSTART_OUTPUT)

    def test_cpp(self) -> None:
        self.assertEqual(run(self.examples / "least_squares"), "y = 1 + 2 t\n")

    def test_the_drop_in(self) -> None:
        output = run(self.examples / "drop_in", MYBLAS_LOG="1")
        self.assertIn("myblas-tester dgemm", output)
        self.assertIn(DROP_IN_OUTPUT, output)

    def test_scalapack_on_four_ranks(self) -> None:
        if not (self.examples / "distributed").exists():
            self.skipTest("needs MPI and ScaLAPACK")
        mpirun = ["mpirun", "-n", "4", "--oversubscribe", "--allow-run-as-root", "--mca", "btl", "self,vader"]
        output = run(*mpirun, self.examples / "distributed", "300", "64", MYBLAS_LOG="1")
        self.assertGreater(output.count("myblas-tester sgemm"), 0)
        self.assertEqual(output.count(": pass\n"), 2)


if __name__ == "__main__":
    unittest.main(verbosity=2)
