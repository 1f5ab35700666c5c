"""Vectors of 64 numbers that stay in registers. LLVM maps them onto whatever the CPU has."""

from typing import Any

from llvmlite import ir
from numba import float32, int16, int64, types, void
from numba.core import cgutils
from numba.extending import models, register_model

from hearts.engine.kernels.jit import instruction

LANES = 64
_FLOATS = ir.VectorType(ir.FloatType(), LANES)
_SHORTS = ir.VectorType(ir.IntType(16), LANES)
_INDICES = ir.VectorType(ir.IntType(32), LANES)


class _Vector(types.Type):  # type: ignore[misc]
    def __init__(self, item: str) -> None:
        super().__init__(f"{item}x{LANES}")


_floats, _shorts = _Vector("float32"), _Vector("int16")
register_model(_Vector)(
    lambda manager, kind: models.PrimitiveModel(
        manager, kind, _FLOATS if kind == _floats else _SHORTS
    )
)


def _pointer(builder: Any, array: Any, at: Any, vector: Any) -> Any:
    return builder.bitcast(builder.gep(array, [at]), vector.as_pointer())


def _spread(builder: Any, number: Any) -> Any:
    first = builder.insert_element(_FLOATS(None), number, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, _INDICES(None))


@instruction(_floats(float32[::1], int64))
def load(builder: Any, array: Any, at: Any) -> Any:
    return builder.load(_pointer(builder, array, at, _FLOATS), align=4)


@instruction(_shorts(int16[::1], int64))
def load_shorts(builder: Any, array: Any, at: Any) -> Any:
    return builder.load(_pointer(builder, array, at, _SHORTS), align=2)


@instruction(void(float32[::1], int64, _floats))
def store(builder: Any, array: Any, at: Any, vector: Any) -> None:
    builder.store(vector, _pointer(builder, array, at, _FLOATS), align=4)


@instruction(_shorts(_shorts, _shorts))
def add_shorts(builder: Any, left: Any, right: Any) -> Any:
    return builder.add(left, right)


@instruction(_floats(_shorts))
def widen(builder: Any, vector: Any) -> Any:
    return builder.sitofp(vector, _FLOATS)


@instruction(_floats(_floats, float32, _floats))
def add_scaled(builder: Any, total: Any, factor: Any, vector: Any) -> Any:
    kind = ir.FunctionType(_FLOATS, [_FLOATS] * 3)
    fused = cgutils.get_or_insert_function(builder.module, kind, f"llvm.fmuladd.v{LANES}f32")
    return builder.call(fused, [_spread(builder, factor), vector, total])


@instruction(int64(_floats))
def positive(builder: Any, vector: Any) -> Any:
    """A mask with a bit for each lane above zero."""
    return builder.bitcast(builder.fcmp_ordered(">", vector, _FLOATS(None)), ir.IntType(LANES))
