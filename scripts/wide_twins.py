"""Declares the drop-in's twins with 64-bit integers, under the reference BLAS's names: dgemm_64_ and cblas_dgemm_64."""

import re
from pathlib import Path

C_LINKAGE = '#ifdef __cplusplus\nextern "C" {\n#endif\n'
# For an interface: the header to write, and what stands before and after its declarations.
TWIN_HEADERS = {
    "fortran": (
        "src/api/fortran/generated/fortran_64.hpp",
        '#pragma once\n\n#include <cstdint>\n\n#include "api/fortran/fortran.hpp"\n\nextern "C" {\n',
        "}\n",
    ),
    "cblas": (
        "include/myblas/cblas_64.h",
        f'#ifndef CBLAS_64_H\n#define CBLAS_64_H\n\n#include <stdint.h>\n\n#include "cblas.h"\n\n{C_LINKAGE}',
        "#ifdef __cplusplus\n}\n#endif\n\n#endif /* CBLAS_64_H */\n",
    ),
}


def twins(declarations: str) -> str:
    """The twin of each prototype, except those of myBLAS's own functions."""
    text = ""
    for result, name, parameters in re.findall(r"^(\w+) (?!myblas_)(\w+)\(([^)]*)\);", declarations, re.MULTILINE):
        twin = f"{result} {name}{'64_' if name.endswith('_') else '_64'}({' '.join(parameters.split())});\n"
        text += re.sub(r"\b(int|CBLAS_INT)\b", "int64_t", twin)
    return text


def twin_header(interface: str, source: Path) -> tuple[str, str]:
    """The header's path and text."""
    path, opening, closing = TWIN_HEADERS[interface]
    text = f"/* The routines of {source.name} with 64-bit integers. Written by scripts/generate_exports.py. Do not edit. */\n"
    text += f"{opening}#pragma GCC visibility push(default)\n\n{twins(source.read_text())}\n"
    return path, f"{text}#pragma GCC visibility pop\n{closing}"
