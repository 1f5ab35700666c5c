"""The kernels' operations on bits and vectors in LLVM's terms, which it maps onto any CPU."""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba import int16, int64, types, void
from numba.core import cgutils
from numba.extending import models, register_model

from hearts.engine.kernels import bits, vectors
from hearts.engine.kernels.vectors import LANES

_SHORTS = ir.VectorType(ir.IntType(16), LANES)
_WIDE = ir.VectorType(ir.IntType(32), LANES)
_ZERO_IS_DEFINED = ir.Constant(ir.IntType(1), 0)


class _Vector(types.Type):  # type: ignore[misc]
    """Numba's name for `_SHORTS`."""


_vector = _Vector(f"int16x{LANES}")
register_model(_Vector)(lambda manager, kind: models.PrimitiveModel(manager, kind, _SHORTS))


def _compiles(function: Callable[..., Any], signature: Any) -> Callable[[Callable[..., Any]], None]:
    """Say what a function compiles to. The body takes a builder, then the function's arguments.

    An array arrives as a pointer to its first item.
    """

    def define(emit: Callable[..., Any]) -> None:
        def lower(context: Any, builder: Any, _: Any, values: Any) -> Any:
            arguments = [
                context.make_array(kind)(context, builder, value).data
                if isinstance(kind, types.Array)
                else value
                for kind, value in zip(signature.args, values, strict=True)
            ]
            result = emit(builder, *arguments)
            return context.get_dummy_value() if result is None else result

        numba.extending.type_callable(function)(lambda _: lambda a, b=None, c=None: signature)
        numba.extending.lower_builtin(function, *signature.args)(lower)

    return define


def _pointer(builder: Any, array: Any, at: Any) -> Any:
    return builder.bitcast(builder.gep(array, [at]), _SHORTS.as_pointer())


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [_SHORTS] * len(arguments))
    function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{LANES}i16")
    return builder.call(function, arguments)


@_compiles(bits.size, int64(int64))
def _size(builder: Any, cards: Any) -> Any:
    return builder.ctpop(cards)


@_compiles(bits.lowest, int64(int64))
def _lowest(builder: Any, cards: Any) -> Any:
    return builder.cttz(cards, _ZERO_IS_DEFINED)


@_compiles(bits.highest, int64(int64))
def _highest(builder: Any, cards: Any) -> Any:
    return builder.sub(cards.type(63), builder.ctlz(cards, _ZERO_IS_DEFINED))


@_compiles(vectors.load, _vector(int16[::1], int64))
def _load(builder: Any, array: Any, at: Any) -> Any:
    return builder.load(_pointer(builder, array, at), align=2)


@_compiles(vectors.store, void(int16[::1], int64, _vector))
def _store(builder: Any, array: Any, at: Any, values: Any) -> None:
    builder.store(values, _pointer(builder, array, at), align=2)


@_compiles(vectors.spread, _vector(int16))
def _spread(builder: Any, number: Any) -> Any:
    first = builder.insert_element(_SHORTS(None), number, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, _WIDE(None))


@_compiles(vectors.add, _vector(_vector, _vector))
def _add(builder: Any, left: Any, right: Any) -> Any:
    return _call(builder, "sadd.sat", _SHORTS, left, right)


@_compiles(vectors.high_product, _vector(_vector, _vector))
def _high_product(builder: Any, left: Any, right: Any) -> Any:
    product = builder.mul(builder.sext(left, _WIDE), builder.sext(right, _WIDE))
    return builder.trunc(builder.ashr(product, _WIDE([16] * LANES)), _SHORTS)


@_compiles(vectors.rectify, _vector(_vector))
def _rectify(builder: Any, values: Any) -> Any:
    return _call(builder, "smax", _SHORTS, values, _SHORTS(None))


@_compiles(vectors.total, int16(_vector))
def _total(builder: Any, values: Any) -> Any:
    return _call(builder, "vector.reduce.add", ir.IntType(16), values)


@_compiles(vectors.positive, int64(_vector))
def _positive(builder: Any, values: Any) -> Any:
    return builder.bitcast(builder.icmp_signed(">", values, _SHORTS(None)), ir.IntType(LANES))
