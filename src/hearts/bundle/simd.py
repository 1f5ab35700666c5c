"""Two of `engine.instructions` for which LLVM's own WebAssembly is slow, spelt out."""

from typing import Any

from llvmlite import ir
from numba import int64

from hearts.engine.instructions import _SHORTS, _compiles, _vector
from hearts.engine.kernels import vectors
from hearts.engine.kernels.vectors import LANES

_WORD = ir.IntType(64)
_INT = ir.IntType(32)
_EIGHT = ir.VectorType(ir.IntType(16), 8)
_SIXTEEN = ir.VectorType(ir.IntType(8), 16)
_FOUR = ir.VectorType(_INT, 4)
_TYPES = {
    "high_product": ir.FunctionType(_SHORTS, [_SHORTS] * 2),
    "positive": ir.FunctionType(_WORD, [_SHORTS]),
}


def leave_open() -> None:
    """Have Numba call stand-ins, which `definitions` replace when the two are linked."""

    def call(name: str) -> Any:
        def emit(builder: Any, *arguments: Any) -> Any:
            if name not in builder.module.globals:
                stand_in, _ = _define(builder.module, name)
                stand_in.function.linkage = "weak"
                stand_in.ret(_TYPES[name].return_type(None))
            return builder.call(builder.module.globals[name], arguments)

        return emit

    _compiles(vectors.high_product, _vector(_vector, _vector))(call("high_product"))
    _compiles(vectors.positive, int64(_vector))(call("positive"))


def definitions() -> str:
    module = ir.Module()
    for name, emit in (("high_product", _high_product), ("positive", _positive)):
        builder, arguments = _define(module, name)
        builder.function.attributes.add("alwaysinline")
        builder.ret(emit(builder, *arguments))
    return str(module)


def _define(module: Any, name: str) -> tuple[Any, Any]:
    function = ir.Function(module, _TYPES[name], name)
    return ir.IRBuilder(function.append_basic_block()), function.args


def _native(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(builder.module.declare_intrinsic(f"llvm.wasm.{name}", (), kind), arguments)


def _lanes(builder: Any, left: Any, right: Any, places: range) -> Any:
    return builder.shuffle_vector(left, right, ir.VectorType(_INT, len(places))(list(places)))


def _registers(builder: Any, values: Any) -> list[Any]:
    return [_lanes(builder, values, values, range(at, at + 8)) for at in range(0, LANES, 8)]


def _high_product(builder: Any, left: Any, right: Any) -> Any:
    """A dot product with every other lane zero is the quickest way to whole products."""
    parts = []
    for ours, theirs in zip(_registers(builder, left), _registers(builder, right), strict=True):
        even, odd = (
            _native(builder, "dot", _FOUR, builder.and_(ours, _EIGHT(kept * 4)), theirs)
            for kept in ([-1, 0], [0, -1])
        )
        high = builder.or_(
            builder.lshr(even, _FOUR([16] * 4)), builder.and_(odd, _FOUR([-65536] * 4))
        )
        parts.append(builder.bitcast(high, _EIGHT))
    while len(parts) > 1:
        both = range(2 * parts[0].type.count)
        parts = [_lanes(builder, a, b, both) for a, b in zip(parts[::2], parts[1::2], strict=True)]
    return parts[0]


def _positive(builder: Any, values: Any) -> Any:
    mask, registers = _WORD(0), _registers(builder, values)
    for at in range(0, len(registers), 2):
        narrow = _native(builder, "narrow.signed.v16i8.v8i16", _SIXTEEN, *registers[at : at + 2])
        above = builder.bitcast(builder.icmp_signed(">", narrow, _SIXTEEN(None)), ir.IntType(16))
        mask = builder.or_(mask, builder.shl(builder.zext(above, _WORD), _WORD(8 * at)))
    return mask
