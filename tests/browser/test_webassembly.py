"""The Python that a device downloads, run in a page."""

import pytest

from benchmarks.offline import engines
from hearts.bundle import static_site
from hearts.store.migrations import REVISIONS
from tests.support.file_host import FileHost

IMPORT_ALL = """
import importlib, pathlib, hearts
home = pathlib.Path(hearts.__file__).parent
paths = [path.relative_to(home.parent).with_suffix("") for path in home.rglob("*.py")]
names = [".".join(path.parts) for path in paths if path.name not in ("env", "__main__")]
missing = set()
for name in [*names, "alembic.command"]:
    try:
        importlib.import_module(name.removesuffix(".__init__"))
    except ModuleNotFoundError as error:
        missing.add(error.name)
" ".join(sorted(missing))
"""
MIGRATE = """
import sqlalchemy
from hearts.store import migrations
with sqlalchemy.create_engine("sqlite://").begin() as connection:
    migrations.upgrade(connection)
    reached = migrations.revision_of(connection)
reached
"""


@pytest.fixture(scope="module")
def python(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("static")
    assert static_site.write(folder) <= 16_000_000
    with FileHost(folder) as host:
        page = browser.new_page()
        yield engines.InBrowser(page, host.url), page
        page.close()


@pytest.mark.parametrize(("question", "effort"), [("moves", 0), ("moves", 0.1), ("hints", 0.1)])
def test_it_answers_as_the_native_engine_does(python, question, effort):
    views = engines.positions(120)[::5]
    here, _ = engines.natively(question, views, effort)
    there, _ = python[0](question, views, effort)
    assert [answer for answer, _ in there] == [answer for answer, _ in here]


def test_trimming_leaves_all_that_the_game_imports(python):
    missing = python[1].evaluate("code => python.runPython(code)", IMPORT_ALL)
    assert set(missing.split()) <= {"llvmlite", "numba", "psycopg", "platformdirs"}
    assert python[1].evaluate("code => python.runPython(code)", MIGRATE) == REVISIONS[-1]
