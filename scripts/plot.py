#!/usr/bin/env python3
"""Plots speed against size from myblas-tester's CSV files: a panel a routine, with the peer beside myBLAS.

Where several rows have one size, the line is their median and the band their range. Needs Matplotlib.
"""

import argparse
import csv
import math
import statistics
from collections import defaultdict
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

Row = dict[str, str]
PEER_NAMES = {"cublas": "cuBLAS", "openblas": "OpenBLAS"}
PANELS_ACROSS = 3


def timed_rows(paths: list[Path]) -> dict[str, list[Row]]:
    by_routine = defaultdict(list)
    for path in paths:
        for row in csv.DictReader(path.read_text().splitlines()):
            if row.get("rate") and row["status"] != "FAIL" and size_of(row) > 0:
                by_routine[row["routine"]].append(row)
    return by_routine


def size_of(row: Row) -> int:
    return max(int(row[name] or 0) for name in "mnk")


def draw_line(axes: Any, rows: list[Row], column: str, label: str) -> None:
    rates = defaultdict(list)
    for row in rows:
        if row[column]:
            rates[size_of(row)].append(float(row[column]))
    if not rates:
        return
    sizes = sorted(rates)
    axes.plot(sizes, [statistics.median(rates[size]) for size in sizes], marker="o", markersize=3, label=label)
    axes.fill_between(sizes, [min(rates[size]) for size in sizes], [max(rates[size]) for size in sizes], alpha=0.2)


def draw_panel(axes: Any, routine: str, rows: list[Row]) -> None:
    peer = rows[0]["peer"]
    draw_line(axes, rows, "rate", "myBLAS")
    draw_line(axes, rows, "peer_rate", PEER_NAMES.get(peer, Path(peer).name))
    axes.set_xscale("log", base=2)
    axes.set(title=routine, xlabel="size", ylabel=rows[0]["unit"], ylim=(0, None))
    axes.grid(alpha=0.3)
    axes.legend()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("csv", type=Path, nargs="+", help="written by myblas-tester --csv")
    parser.add_argument("--output", type=Path, required=True, help="a .png, .svg or .pdf file")
    parser.add_argument("--title", default="", help="such as the machine's name")
    arguments = parser.parse_args()

    routines = timed_rows(arguments.csv)
    if not routines:
        parser.error("the files hold no timed row")
    across = min(len(routines), PANELS_ACROSS)
    down = math.ceil(len(routines) / across)
    figure = Figure(figsize=(4.5 * across, 3.4 * down), layout="constrained")
    figure.suptitle(arguments.title)
    for place, (routine, rows) in enumerate(routines.items(), start=1):
        draw_panel(figure.add_subplot(down, across, place), routine, rows)
    figure.savefig(arguments.output, dpi=110)


if __name__ == "__main__":
    main()
