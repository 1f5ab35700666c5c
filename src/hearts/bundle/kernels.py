"""Remakes the kernels' WebAssembly module: `python -m hearts.bundle.kernels`. It needs `wasm-ld`.

Numba turns the kernels into LLVM's language as it does for this computer, but unoptimised. LLVM
then optimises that for WebAssembly.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hearts import engine
from hearts.engine import backend, wasm
from hearts.engine.kernels import entry
from hearts.engine.kernels.jit import INNER
from hearts.rules.board import Board
from hearts.rules.cards import DECK
from hearts.rules.seats import Direction, Seat
from hearts.rules.view import SeatView

_PORTABLE = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic", "NUMBA_LOOP_VECTORIZE": "0"}
_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext,+mutable-globals"
_LINK = ("-shared", "--experimental-pic", "--allow-undefined", "--strip-all")


def stamp() -> bytes:
    """The module's last section, which holds a hash of the sources that it was made from."""
    home = wasm.MODULE.parent
    paths = [*sorted((home / "kernels").glob("*.py")), home / "instructions.py"]
    paths += Path(__file__), Path(__file__).with_name("simd.py")
    digest = hashlib.sha256("".join(path.read_text("utf-8") for path in paths).encode())
    content = b"\x07sources" + digest.hexdigest().encode()
    return bytes([0, len(content)]) + content


def calls() -> dict[str, tuple[backend.Kernel, tuple[Any, ...]]]:
    """By symbol, each entry point with arguments such as a search gives it."""
    seen = {}

    def record(function: backend.Kernel) -> backend.Kernel:
        def call(*arguments: Any) -> Any:
            seen[wasm.symbol(function, wasm.flatten(arguments, []))] = function, arguments
            return function(*arguments) if function in (entry.replay, entry.rate) else 0

        return call

    backend.use(record)
    second_to_play = Board(Direction.NONE).open(Seat.E).play(DECK[0])
    engine.choose(SeatView(Seat.S, second_to_play, frozenset(DECK[1::4])), engine.Level.EXPERT, 0)
    backend.use(backend.native)
    return seen


def translate() -> dict[str, tuple[str, str]]:
    """By symbol, Numba's name for an entry point, and the module that defines it."""
    os.environ.update(_PORTABLE)
    import numba
    from numba.extending import register_jitable

    from hearts.bundle import simd
    from hearts.engine.compiler import _OPTIONS

    simd.leave_open()
    for function in INNER:
        register_jitable(no_cfunc_wrapper=True, **_OPTIONS)(function)
    modules = {}
    for symbol, (function, arguments) in calls().items():
        types = tuple(map(numba.typeof, arguments))
        compiler = numba.njit(no_cpython_wrapper=True, no_cfunc_wrapper=True, **_OPTIONS)(function)
        compiler.compile(types)
        name = compiler.overloads[types].fndesc.llvm_func_name
        modules[symbol] = name, compiler.inspect_llvm(types)
    return modules


def _doorway(symbol: str, function: Any) -> str:
    """A function that reads a row of words, as `engine.wasm` writes it, and calls Numba's."""
    kinds = [str(argument.type) for argument in function.arguments][2:]
    loads = "".join(
        f"%at{n} = getelementptr i64, ptr %row, i32 {n}\n%word{n} = load {kind}, ptr %at{n}\n"
        for n, kind in enumerate(kinds, 1)
    )
    words = ", ".join(f"{kind} %word{n}" for n, kind in enumerate(kinds, 1))
    return f"""
        declare i32 @"{function.name}"(ptr, ptr, {", ".join(kinds)})
        define i32 @{symbol}(ptr %row) {{
            %error = alloca ptr
            {loads}
            %status = call i32 @"{function.name}"(ptr %row, ptr %error, {words})
            %failed = icmp sgt i32 %status, 0
            %result = zext i1 %failed to i32
            ret i32 %result
        }}"""


def assemble(modules: dict[str, tuple[str, str]]) -> bytes:
    """One object file, with only the entry points in view."""
    import llvmlite.binding as llvm

    from hearts.bundle import simd

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(_TRIPLE)
    machine = target.create_target_machine(features=_FEATURES, opt=3, reloc="pic")

    def parse(text: str) -> Any:
        module = llvm.parse_assembly(text)
        module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
        return module

    whole = parse(simd.definitions())
    for symbol, (name, text) in modules.items():
        module = parse(text)
        whole.link_in(parse(_doorway(symbol, module.get_function(name))))
        whole.link_in(module)
    for value in (*whole.functions, *whole.global_variables):
        if not value.is_declaration and value.name not in modules:
            value.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(whole, passes)
    return bytes(machine.emit_object(whole))


def link(code: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kernels.o").write_bytes(code)
        subprocess.run(["wasm-ld", *_LINK, "kernels.o", "-o", "out"], cwd=folder, check=True)
        return Path(folder, "out").read_bytes() + stamp()


if __name__ == "__main__":
    if not shutil.which("wasm-ld"):
        sys.exit("This needs LLVM's linker, wasm-ld. Most systems have it in a package named lld.")
    size = wasm.MODULE.write_bytes(link(assemble(translate())))
    print(f"Wrote {wasm.MODULE}, {size:,} bytes.")
