"""Runs a program, and then prints what the preload libraries did with its calls."""

import signal
import struct
import subprocess
import sys
import tempfile

# As in src/api/preload/report.cpp: the library, the outcome, the calls and their multiply-adds.
ROW = struct.Struct("16s96sQd")
FILE_BYTES = 4096


def table(counts: bytes) -> str:
    rows = [row for row in ROW.iter_unpack(counts) if row[2] > 0]
    if not rows:
        return "myBLAS saw no product that it could serve."
    total = sum(row[3] for row in rows) or 1
    lines = [f"{'library':<13} {'calls':>10} {'GFLOP':>12} {'share':>7}  outcome"]
    for peer, outcome, calls, multiply_adds in rows:
        peer, outcome = (text.rstrip(b"\0").decode() for text in (peer, outcome))
        lines.append(f"{peer:<13} {calls:>10,} {2e-9 * multiply_adds:>12,.1f} {multiply_adds / total:>7.1%}  {outcome}")
    return "\n".join(lines)


def run_with_report(command: list[str], environment: dict[str, str]) -> int:
    """Returns the program's exit status, as a shell would give it."""
    with tempfile.NamedTemporaryFile(prefix="myblas-report-") as counts:
        counts.truncate(FILE_BYTES)
        program = subprocess.Popen(command, env=environment | {"MYBLAS_REPORT_FILE": counts.name}, close_fds=False)
        # A terminal sends its own signals to the program too.
        for number in signal.SIGINT, signal.SIGQUIT:
            signal.signal(number, signal.SIG_IGN)
        for number in signal.SIGTERM, signal.SIGHUP, signal.SIGUSR1, signal.SIGUSR2:
            signal.signal(number, lambda received, _: program.send_signal(received))
        status = program.wait()
        print(table(counts.read()), file=sys.stderr)
    return status if status >= 0 else 128 - status
