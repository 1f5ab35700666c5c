"""Installs are repeatable: pyproject.toml pins everything that they bring in."""

import tomllib
from importlib.metadata import PackageNotFoundError, requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

PROJECT = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))
GAME = PROJECT["project"]["dependencies"]
LISTS = {
    "game": GAME,
    "tools": GAME + PROJECT["dependency-groups"]["dev"],
    "build": PROJECT["build-system"]["requires"],
}


def needed_here(lines):
    each = map(Requirement, lines)
    return [need for need in each if not need.marker or need.marker.evaluate({"extra": ""})]


def needs_of(name):
    try:
        return needed_here(requires(name) or [])
    except PackageNotFoundError:
        # What builds the package is not installed beside it.
        return []


@pytest.mark.parametrize("kind", LISTS)
def test_every_package_is_pinned(kind):
    listed = needed_here(LISTS[kind])
    pinned = {need.name for need in listed if str(need.specifier).startswith("==")}
    needs = listed + [need for name in pinned for need in needs_of(name)]
    assert {canonicalize_name(need.name) for need in needs} <= pinned, "Run python .ci/pin.py"
