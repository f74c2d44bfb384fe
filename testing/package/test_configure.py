"""What packagers and parent projects ask of the CMake files. CTest sets the environment."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class Configure(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def cmake(self, *arguments: str) -> str:
        command = [os.environ["CMAKE"], *arguments]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False).stderr

    def code_for(self, architectures: str) -> str:
        (self.folder / "gencode.cmake").write_text(f"""
            cmake_minimum_required(VERSION 3.25)
            set(CMAKE_CUDA_ARCHITECTURES_NATIVE 89-real)
            set(CMAKE_CUDA_ARCHITECTURES_ALL_MAJOR 70-real 80-real 90)
            include("{ROOT}/cmake/Gencode.cmake")
            myblas_gencode(options "{architectures}")
            list(TRANSFORM options REPLACE ".*code=" "")
            list(JOIN options " " text)
            message("${{text}}")""")
        return self.cmake("-P", "gencode.cmake").strip()

    def test_architectures(self) -> None:
        for architectures, code in {
            "": "sm_90a sm_80 compute_80",
            "OFF": "sm_90a sm_80 compute_80",
            "52": "sm_90a sm_80 compute_80",
            "90": "sm_90a compute_80",
            "90a-real": "sm_90a",
            "75;89-real;120f": "sm_89 sm_120f compute_120f",
            "100-virtual": "compute_100",
            "native": "sm_89",
            "all-major": "sm_80 sm_90a compute_80",
        }.items():
            self.assertEqual(self.code_for(architectures), code, architectures)
        self.assertIn("'sm_90'", self.code_for("sm_90"))

    def test_a_parent_project_keeps_its_build_type(self) -> None:
        (self.folder / "CMakeLists.txt").write_text(f"""
            cmake_minimum_required(VERSION 3.25)
            project(parent C)
            set(MYBLAS_CUDA OFF)
            add_subdirectory("{ROOT}" myblas)
            add_executable(quickstart "{ROOT}/examples/quickstart.c")
            target_link_libraries(quickstart myblas::myblas)""")
        self.assertEqual(self.cmake("-B", "build", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"), "")
        self.assertIn("CMAKE_BUILD_TYPE:STRING=\n", (self.folder / "build/CMakeCache.txt").read_text())
        commands = [
            line for line in (self.folder / "build/compile_commands.json").read_text().split("\n") if " -c " in line
        ]
        self.assertGreater(len(commands), 50)
        for command in commands:
            self.assertEqual("-O3" in command, "quickstart.c" not in command, command)


if __name__ == "__main__":
    unittest.main(verbosity=2)
