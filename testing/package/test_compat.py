"""The installed package against the CUDA Toolkit's cuBLAS: its header, and programs written for it."""

import os
import re
import subprocess
import unittest
from pathlib import Path

from test_package import CMAKE, CXX, HERE, LIB, PREFIX, ROOT, STRICT, WORK, exports, pkg_config, run, setUpModule

__all__ = ["setUpModule"]

TOOLKIT = Path(os.environ["CUDA_HEADERS"])
HEADER = re.sub(r"/\*.*?\*/|//[^\n]*", "", (TOOLKIT / "cublas_api.h").read_text(), flags=re.DOTALL)
PROTOTYPES = re.findall(r"^([\w *]+?)\s*CUBLASWINAPI\s+(\w+)\(([^)]*)\);", HEADER, re.MULTILINE)
PROGRAMS = ["own_helpers", "own_declarations", "with_cusolver", "with_cublaslt"]
OUTPUT = "10 14 14 20\n"


def missing() -> set[str]:
    ours = exports(LIB / "libmyblas.so")
    return {name for _, name, _ in PROTOTYPES if name.replace("cublas", "myblas").replace("_v2", "") not in ours}


class Header(unittest.TestCase):
    def compile(self, text: str, header: str = "cublas_v2.h") -> None:
        source = WORK / "checks.cpp"
        source.write_text(f"#include <{header}>\n#include <type_traits>\n" + text)
        run(CXX, "-fsyntax-only", *STRICT, *pkg_config("--cflags", "myblas-compat"), "-isystem", TOOLKIT, source)

    def test_the_docs_list_exactly_the_missing_functions(self) -> None:
        section = (ROOT / "docs/porting.md").read_text().split("## What it lacks")[1]
        self.assertGreater(len(PROTOTYPES), 500)
        self.assertEqual(
            {name.removesuffix("_64") for name in missing()}, set(re.findall(r"`(cublas[A-Z]\w+)`", section))
        )

    def test_each_function_takes_cublas_parameters(self) -> None:
        absent = missing()
        text = ""
        for number, (result, name, parameters) in enumerate(PROTOTYPES):
            if name in absent:
                continue
            arguments = ", ".join(re.findall(r"[ *](\w+)(?:\[\])?\s*(?:,|$)", parameters))
            for spelling in {name, name.replace("_v2", "")}:
                text += f"{result} call_{number}_{spelling}({parameters}) {{ return {spelling}({arguments}); }}\n"
            # Where myblas.h takes an int for one of CUDA's enums, the function's own type differs.
            if not re.search("cudaDataType|Emulation|libraryProperty", name + parameters):
                text += f"static_assert(std::is_same_v<decltype({name}), {result}({parameters})>);\n"
        self.compile(text)

    def test_each_constant_has_cublas_value(self) -> None:
        constants = re.findall(r"(CUBLAS_\w+) = (-?\d+)", HEADER)
        self.assertGreater(len(constants), 90)
        self.compile("".join(f"static_assert({name} == {value});\n" for name, value in constants))

    def test_nvidias_other_headers_may_come_first(self) -> None:
        for header in "cusolverDn", "cusolverSp", "cusolverMg", "cublasLt", "cublasXt":
            self.compile("static_assert(std::is_same_v<cublasStatus_t, myblasStatus_t>);", f"{header}.h")

    def test_myblas_h_may_come_first(self) -> None:
        flags = [*pkg_config("--cflags", "myblas-compat", "myblas"), "-isystem", TOOLKIT, "-include", "myblas/myblas.h"]
        run(CXX, "-fsyntax-only", *STRICT, *flags, HERE / "compat/with_cublaslt.cpp")


class Programs(unittest.TestCase):
    def built_with(self, target: str) -> list[Path]:
        folder = WORK / target.replace(":", "")
        run(CMAKE, "-S", HERE / "compat", "-B", folder, f"-DCMAKE_PREFIX_PATH={PREFIX}", f"-DBLAS={target}")
        run(CMAKE, "--build", folder)
        return [folder / name for name in PROGRAMS]

    def check_runs_without_cublas(self, program: Path) -> None:
        self.assertNotRegex(run("nm", "-D", "--undefined-only", program), r"cublas(?!Lt)")
        self.assertEqual(run(program), OUTPUT)

    def test_cublas_is_the_control(self) -> None:
        for program in self.built_with("CUDA::cublas"):
            process = subprocess.run([program], capture_output=True, text=True, check=False)
            if "not initialized" not in process.stderr:  # cuBLAS needs a GPU.
                self.assertEqual(process.stdout, OUTPUT)

    def test_cmake(self) -> None:
        for program in self.built_with("myblas::compat"):
            self.check_runs_without_cublas(program)

    def test_nvcc_and_pkg_config(self) -> None:
        program = WORK / "own_helpers"
        run(
            os.environ["CUDACXX"],
            HERE / "compat/own_helpers.cu",
            "-o",
            program,
            *pkg_config("--cflags", "--libs", "myblas-compat"),
        )
        self.check_runs_without_cublas(program)


if __name__ == "__main__":
    unittest.main(verbosity=2)
