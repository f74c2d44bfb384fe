"""Runs an unchanged program on the drop-in library, and proves from the loader's log that the library served it."""

import os
import re
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

BINDING = re.compile(r"binding file \S+ \[\d+\] to (\S+) \[\d+\]: normal symbol `(\w+)'")
# Programs and LAPACK are meant to define these themselves.
REPLACEABLE = re.compile("xerbla|lsame|RowMajorStrg|CBLAS_CallFromC")
TIME_LIMIT_SECONDS = 3600


@dataclass
class Outcome:
    name: str
    output: str  # What the program printed, and the text files that it wrote.
    symbols_served: int
    passed: int = 0
    excused: int = 0
    problems: list[str] = field(default_factory=list)

    def count(self, pattern: str) -> int:
        return len(re.findall(pattern, self.output))

    def total(self, pattern: str) -> int:
        return sum(map(int, re.findall(pattern, self.output)))

    def excuse(self, pattern: str) -> None:
        self.output, matches = re.subn(pattern, "", self.output)
        self.excused += matches

    def forbid(self, pattern: str) -> None:
        self.problems += [line.strip() for line in self.output.splitlines() if re.search(pattern, line)]

    def require(self, condition: bool, problem: str) -> None:
        if not condition:
            self.problems.append(problem)


@dataclass
class Harness:
    library: Path
    packages: Path  # Debian's multiarch library folder.

    @cached_property
    def routines(self) -> set[str]:
        names = subprocess.check_output(["nm", "-D", "--defined-only", "-j", self.library], text=True).split()
        # libmyblas.so has the thread controls too, and either copy acts on the same threads.
        return {name for name in names if not REPLACEABLE.search(name) and not name.startswith("myblas_")}

    def run(
        self,
        name: str,
        command: Sequence[str | Path],
        stdin: Path | None = None,
        files: Sequence[Path] = (),
        launcher: Sequence[str] = (),
    ) -> Outcome:
        """Runs the command in an empty folder that holds the files."""
        # Reference LAPACK, because OpenBLAS's would call its own BLAS.
        folders = [self.library.parent, self.packages / "lapack", *os.environ.get("LD_LIBRARY_PATH", "").split(":")]
        with tempfile.TemporaryDirectory() as temporary, open(stdin or os.devnull) as source:
            folder = Path(temporary)
            for file in files:
                (folder / file.name).symlink_to(file)
            settings = [
                "LD_LIBRARY_PATH=" + ":".join(map(str, filter(None, folders))),
                "LD_DEBUG=bindings",
                f"LD_DEBUG_OUTPUT={folder}/bindings",
            ]
            process = subprocess.run(
                [*launcher, "env", *settings, *command],
                cwd=folder,
                stdin=source,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
                timeout=TIME_LIMIT_SECONDS,
                check=False,
            )
            output = process.stdout + "".join(file.read_text() for file in folder.glob("*.out"))
            bindings = {pair for log in folder.glob("bindings.*") for pair in BINDING.findall(log.read_text())}

        providers = {(Path(provider).resolve(), symbol) for provider, symbol in bindings if symbol in self.routines}
        outcome = Outcome(name, output, sum(provider == self.library for provider, _ in providers))
        outcome.problems += [f"{symbol} came from {other}" for other, symbol in providers if other != self.library]
        outcome.require(outcome.symbols_served > 0, "no BLAS symbol was bound to myBLAS")
        outcome.require(process.returncode == 0, f"exit status {process.returncode}: {process.stdout[-300:]}")
        return outcome
