"""Vectors of 64 short integers that stay in registers. LLVM maps them onto whatever the CPU has."""

from typing import Any

from llvmlite import ir
from numba import int16, int64, types, void
from numba.core import cgutils
from numba.extending import models, register_model

from hearts.engine.kernels.jit import instruction

LANES = 64
_SHORTS = ir.VectorType(ir.IntType(16), LANES)
_WIDE = ir.VectorType(ir.IntType(32), LANES)


class _Vector(types.Type):  # type: ignore[misc]
    """Numba's name for `_SHORTS`."""


vector = _Vector(f"int16x{LANES}")
register_model(_Vector)(lambda manager, kind: models.PrimitiveModel(manager, kind, _SHORTS))


def _pointer(builder: Any, array: Any, at: Any) -> Any:
    return builder.bitcast(builder.gep(array, [at]), _SHORTS.as_pointer())


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [_SHORTS] * len(arguments))
    function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{LANES}i16")
    return builder.call(function, arguments)


@instruction(vector(int16[::1], int64))
def load(builder: Any, array: Any, at: Any) -> Any:
    return builder.load(_pointer(builder, array, at), align=2)


@instruction(void(int16[::1], int64, vector))
def store(builder: Any, array: Any, at: Any, values: Any) -> None:
    builder.store(values, _pointer(builder, array, at), align=2)


@instruction(vector(int16))
def spread(builder: Any, number: Any) -> Any:
    first = builder.insert_element(_SHORTS(None), number, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, _WIDE(None))


@instruction(vector(vector, vector))
def add(builder: Any, left: Any, right: Any) -> Any:
    """A sum that is out of range stops at the limit."""
    return _call(builder, "sadd.sat", _SHORTS, left, right)


@instruction(vector(vector, vector))
def high_product(builder: Any, left: Any, right: Any) -> Any:
    """The product over 65,536, rounded down."""
    product = builder.mul(builder.sext(left, _WIDE), builder.sext(right, _WIDE))
    return builder.trunc(builder.ashr(product, _WIDE([16] * LANES)), _SHORTS)


@instruction(vector(vector))
def rectify(builder: Any, values: Any) -> Any:
    return _call(builder, "smax", _SHORTS, values, _SHORTS(None))


@instruction(int16(vector))
def total(builder: Any, values: Any) -> Any:
    return _call(builder, "vector.reduce.add", ir.IntType(16), values)


@instruction(int64(vector))
def positive(builder: Any, values: Any) -> Any:
    """A mask with a bit for each lane above zero."""
    return builder.bitcast(builder.icmp_signed(">", values, _SHORTS(None)), ir.IntType(LANES))
