"""cuBLAS's names for the handle API's enums, constants and functions. generate_exports.py writes them out."""

import re

# The functions that cuBLAS also offers with a suffix, as cublasSgemm_v2 and cublasSgemm_v2_64.
SECOND_VERSIONS = re.compile(
    r"Create|Destroy|[SG]et(Stream|PointerMode)|SetWorkspace|I[sdcz]am(ax|in)"
    r"|[SDCZ][sdcz]?(nrm2|asum|scal|axpy|copy|swap|dot[uc]?|rot(g|m|mg)?"
    r"|(g[eb]|t[rbp]|s[ybp]|h[ebp])[ms]v|ger[uc]?|(s[yp]|h[ep])r2?|(ge|sy|he|tr)mm|(sy|he)r2?k|trsm)"
)
# Those that cuBLAS lacks, and those that compat/cublas_api.h spells itself.
NOT_ALIASED = re.compile(
    r".*(axpby|gemmtr|Dsdot|Sdsdot|trmmStridedBatched|TrmmEx|Backend|LastError|LaunchCount)|Tensor.*"
    r"|Get(Version|Property|EmulationSpecialValuesSupport|FixedPointEmulationMantissaControl)"
)


def cublas_aliases(types: str, prototypes: str) -> str:
    text = "/* Written by scripts/generate_exports.py from myblas.h. Do not edit. */\n"
    for body, name in re.findall(r"typedef enum \{([^}]*)\} myblas(\w+);", types):
        if name != "Backend_t":
            text += f"\ntypedef myblas{name} cublas{name};\n"
            text += "".join(f"#define CUBLAS_{value} MYBLAS_{value}\n" for value in re.findall(r"MYBLAS_(\w+) =", body))
    # These are ints in myblas.h, but programs overload on cuBLAS's types and qualify constants with them.
    computes = "".join(f"CUBLAS_{name} = MYBLAS_{name},\n" for name in re.findall(r"MYBLAS_(COMPUTE_\w+) =", types))
    text += f"\ntypedef enum {{\n{computes}}} cublasComputeType_t;\n"
    algorithms = {"DEFAULT": -1, "DFALT": -1, "DEFAULT_TENSOR_OP": 99, "DFALT_TENSOR_OP": 99, "AUTOTUNE": 999}
    algorithms |= {f"ALGO{i}": i for i in range(24)} | {f"ALGO{i}_TENSOR_OP": 100 + i for i in range(16)}
    numbered = "".join(f"CUBLAS_GEMM_{name} = {number},\n" for name, number in algorithms.items())
    text += f"\ntypedef enum {{\n{numbered}}} cublasGemmAlgo_t;\n\n"
    for name, width in re.findall(r"^[\w *]+ myblas([A-Z]\w*?)(_64)?\(", prototypes, re.MULTILINE):
        if not NOT_ALIASED.fullmatch(name):
            for version in ("", "_v2") if SECOND_VERSIONS.fullmatch(name) else ("",):
                text += f"#define cublas{name}{version}{width} myblas{name}{width}\n"
    return text
