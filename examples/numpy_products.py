"""Times products in plain NumPy and SciPy. Run it with and without `python -m myblas run`."""

import argparse
import functools
import timeit

import numpy as np
import scipy.linalg

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--orders", type=int, nargs="+", default=[7000])
parser.add_argument("--types", nargs="+", default=["float64", "float32"])
options = parser.parse_args()

CASES = {
    "a @ b": lambda a, b: a @ b,
    "a @ a.T": lambda a, b: a @ a.T,
    "trsm": lambda a, b: scipy.linalg.blas.get_blas_funcs("trsm", (a,))(1, a.T, b.T),
}

for dtype in options.types:
    for order in options.orders:
        a, b = np.random.default_rng(1).standard_normal((2, order, order)).astype(dtype)
        a[np.diag_indices(order)] = order
        for name, function in CASES.items():
            first, *later = timeit.repeat(functools.partial(function, a, b), number=1, repeat=6)
            print(f"{dtype} {order} {name:8} first {1e3 * first:8.1f} ms, then {1e3 * np.median(later):8.1f} ms")
