import ast
import importlib
import sys
from pathlib import Path

import pydantic.main
import pytest
import sqlalchemy.sql.compiler

from hearts.bundle import bytecode, kernels
from hearts.bundle.trimming import without_prose
from hearts.engine import wasm


def test_the_webassembly_module_is_not_stale():
    module = wasm.MODULE.read_bytes()
    advice = "Run `python -m hearts.bundle.kernels`, and commit the module."
    assert module.endswith(kernels.stamp()), advice
    symbols = list(kernels.calls())
    assert len(symbols) == 6
    assert [symbol for symbol in symbols if symbol.encode() not in module] == [], advice


def code_of(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.dump(tree), [node.lineno for node in ast.walk(tree) if isinstance(node, ast.stmt)]


@pytest.mark.parametrize("module", [ast, pydantic.main, sqlalchemy.sql.compiler])
def test_trimming_changes_no_code_and_moves_no_line(module):
    source = Path(module.__file__).read_bytes()
    short = without_prose(source)
    assert len(short) < 0.9 * len(source)
    assert code_of(short) == code_of(source)


def test_trimming_keeps_the_notice_and_what_only_looks_like_prose():
    source = b'# Notice\n# More\nx = """a:\n# b\n"""\ny = {1:\n  """c""",\n}\n'
    assert without_prose(source + b"# gone\n") == source + b"\n"


def test_a_later_start_imports_from_saved_bytecode(tmp_path, monkeypatch):
    (tmp_path / "kept").mkdir()
    (tmp_path / "kept" / "__init__.py").write_text("")
    (tmp_path / "kept" / "early.py").write_text("VALUE = 1")
    (tmp_path / "kept" / "late.py").write_text("VALUE = 2")
    monkeypatch.syspath_prepend(tmp_path)

    def start(saved, *names):
        (tmp_path / "saved").write_bytes(saved)
        finder, heard = bytecode.Finder(str(tmp_path / "saved")), []
        finder.listen(lambda: heard.append(True))
        with monkeypatch.context() as patch:
            patch.setattr(sys, "meta_path", [finder])
            values = [importlib.import_module(f"kept.{name}").VALUE for name in names]
            values.append(importlib.reload(sys.modules[f"kept.{names[-1]}"]).VALUE)
        for name in ("kept", *(f"kept.{name}" for name in names)):
            del sys.modules[name]
        finder.execute("values.append(3)", {"values": values})
        return saved + finder.take_news(), values, len(heard)

    saved, *first = start(b"", "early")
    assert first == [[1, 1, 3], 3]
    (tmp_path / "kept" / "early.py").write_text("not Python at all")
    saved, *second = start(saved, "early", "late")
    assert second == [[1, 2, 2, 3], 1]
    assert start(saved, "early", "late") == (saved, [1, 2, 2, 3], 0)
