"""The manual's examples: `console` blocks are run with bash, and `pycon` blocks with doctest.

In what an example is shown to print, `...` stands for anything. Blocks marked `sh` are not run.
"""

import doctest
import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(language):
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [
        pytest.param(block, id=page.name)
        for page in PAGES
        for block in pattern.findall(page.read_text(encoding="utf-8"))
    ]


@pytest.fixture(autouse=True)
def beside_the_examples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "docs" / "examples", tmp_path / "docs" / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    monkeypatch.setenv("HEARTS_DATABASE", f"sqlite:///{tmp_path / 'hearts.db'}")
    monkeypatch.setenv("COLUMNS", "100")


@pytest.mark.skipif(shutil.which("bash") is None, reason="the examples are written for bash")
@pytest.mark.parametrize("block", blocks("console"))
def test_commands_print_what_is_shown(block):
    examples = re.split(r"^\$ ", block.replace("\\\n", ""), flags=re.MULTILINE)[1:]
    assert examples
    for example in examples:
        command, _, shown = example.partition("\n")
        script = ["bash", "-o", "pipefail", "-c", command.replace("uv run ", "")]
        run = subprocess.run(script, capture_output=True, encoding="utf-8", timeout=300)
        assert run.returncode == 0, run.stderr
        same = doctest.OutputChecker().check_output(shown.strip() or "...", run.stdout, LOOSELY)
        assert same, f"$ {command}\n{run.stdout}"


@pytest.mark.parametrize("block", blocks("pycon"))
def test_python_gives_what_is_shown(block):
    example = doctest.DocTestParser().get_doctest(block, {}, "example", None, 0)
    results = doctest.DocTestRunner(optionflags=LOOSELY).run(example)
    assert results.attempted
    assert not results.failed


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_within_the_project_lead_somewhere(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)]+)", page.read_text(encoding="utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / (path or page.name)
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []
