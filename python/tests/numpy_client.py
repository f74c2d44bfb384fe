"""Usage: numpy_client.py ORDER

Makes every level-3 call that NumPy, SciPy and scikit-learn offer, and prints a hash of each result. The data are small
integers, so any BLAS gives the same. Standard error gets the name of each case before it runs.
"""

import hashlib
import importlib.util
import sys

import numpy as np
from scipy.linalg import blas

order = int(sys.argv[1])
random = np.random.default_rng(1)


def case(name, function, *arguments, **options):
    print("case", name, file=sys.stderr, flush=True)
    result = np.ascontiguousarray(function(*arguments, **options)) + 0  # Without negative zeros.
    print(name, hashlib.sha1(result.tobytes()).hexdigest())


def integers(rows, cols, dtype):
    real, imaginary = random.integers(-2, 3, (2, cols, rows), "int8")
    return (real + 1j * imaginary if dtype in "FD" else real).astype(dtype).T


for letter, dtype in zip("sdcz", "fdFD"):
    square, wide, other = integers(order, order, dtype), *(integers(order, order + 3, dtype) for _ in range(2))
    case(f"numpy.{letter}gemm", np.matmul, wide.T, square)
    case(f"numpy.{letter}syrk", np.matmul, wide, wide.T)

    # Only one block below the unit diagonal is not zero, so that the inverse holds small integers too.
    triangle = np.zeros_like(square)
    triangle[order // 2 :, : order // 2] = square[order // 2 :, : order // 2]
    calls = {
        "gemm": ((2, square, wide), {"beta": -1, "c": other, "trans_a": 2}),
        "symm": ((2, square, wide), {"beta": -1, "c": other, "lower": 1}),
        "hemm": ((2, square, wide.T), {"side": 1}),
        "syrk": ((2, wide), {"beta": -1, "c": square}),
        "herk": ((2, wide), {"trans": 2, "lower": 1}),
        "syr2k": ((2, wide, other), {"trans": 1}),
        "her2k": ((2, wide, other), {"beta": -1, "c": square}),
        "trmm": ((2, square, wide.T), {"side": 1, "trans_a": 1}),
        "trsm": ((2, triangle, wide), {"lower": 1, "diag": 1}),
    }
    for routine, (arguments, options) in calls.items():
        if dtype in "FD" or not routine.startswith("he"):
            case(f"scipy.{letter}{routine}", getattr(blas, letter + routine), *arguments, **options)

if importlib.util.find_spec("sklearn") and order < 1000:
    from sklearn.cluster import KMeans

    # It calls SciPy's BLAS through a pointer, from inside an OpenMP region.
    points = integers(2000, 4, "d") + 100 * random.integers(3, size=(2000, 1))
    case("sklearn.dgemm", KMeans(3, init=100 * np.arange(3.0).repeat(4).reshape(3, 4), n_init=1).fit_predict, points)
