import subprocess
import sys
import threading

import pytest

from hearts import engine
from hearts.engine import Level, backend
from hearts.engine.kernels import entry
from tests.support.cards import random_views


def python(script, folder, **environment):
    command = [sys.executable, "-c", script]
    done = subprocess.run(
        command, cwd=folder, env=environment or None, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_uncompiled_kernels_give_the_same_answers(monkeypatch):
    views = random_views(1)[-45::9]

    def answers():
        options = [option for view in views for option in engine.analyse(view, 0, 0).options]
        chances = [engine.holder_chances(view).values() for view in views]
        figures = [each for view in chances for card in view for each in card]
        return [option.cards for option in options], [option.prior for option in options] + figures

    cards, figures = answers()
    monkeypatch.setattr(backend, "_backend", backend.uncompiled)
    assert answers() == (cards, pytest.approx(figures, abs=1e-6))


def test_the_bare_network_answers_while_another_thread_compiles(monkeypatch):
    view, began, release = random_views(0)[4], threading.Event(), threading.Event()
    expected = (
        engine.choose(view, Level.STRONG, 0),
        engine.choose(random_views(0)[0], Level.STRONG, 0),
    )

    def slow_compiler(function):
        assert threading.current_thread() is warming, "it waited for the compiler"
        began.set()
        release.wait(60)
        return backend.native(function)

    monkeypatch.setattr(backend, "_backend", slow_compiler)
    warming = threading.Thread(target=engine.warm_up)
    warming.start()
    try:
        assert began.wait(60)
        passed = engine.choose(random_views(0)[0], Level.EXPERT, 0)
        assert (engine.choose(view, Level.STRONG, 0), passed) == expected
    finally:
        release.set()
        warming.join()


def test_warming_up_compiles_everything_once():
    engine.warm_up()
    for view in random_views(1):
        engine.analyse(view, 0, 0.01), engine.holder_chances(view), engine.read_table(view)
    names = ["replay", "rate", "weigh", "draw", "read", "race"]
    assert [len(backend.native(getattr(entry, name)).signatures) for name in names] == [1] * 6


def test_the_engine_imports_no_compiler_until_it_runs_a_kernel(tmp_path):
    script = "import sys, hearts.engine.player; print('numba' in sys.modules)"
    assert python(script, tmp_path) == "False\n"


def test_a_damaged_cache_is_compiled_again(tmp_path):
    (tmp_path / "small.py").write_text(
        "from hearts.engine.compiler import kernel\n@kernel\ndef twice(n): return 2 * n\n"
    )
    script = "from small import twice; print(twice(21), len(twice.stats.cache_hits))"

    def start():
        return python(script, tmp_path, NUMBA_CACHE_DIR=str(tmp_path / "cache"))

    assert start() == "42 0\n"
    for ending in ("nbc", "nbi"):
        (path,) = tmp_path.glob(f"cache/**/*.{ending}")
        whole = path.read_bytes()
        path.write_bytes(whole[:200] + bytes(400) + whole[600:])
        assert start() == "42 0\n"
    assert start() == "42 1\n"
