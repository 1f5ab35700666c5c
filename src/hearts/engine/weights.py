"""The networks' weights, and their file: a NumPy archive of plain numbers, which runs no code.

A file has its `version`, and for each network `NAME.table` and then `NAME.1`, `NAME.2` and so on:
a dense layer's matrix, by input, with a last row of biases. The arrays' shapes give the widths. New
inputs are added at the end of a table, so one that is short is made up with rows of zeros.
"""

import hashlib
import threading
import zipfile
import zlib
from collections.abc import Mapping
from functools import cache, cached_property
from itertools import count, pairwise, takewhile
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from hearts.engine import shapes
from hearts.engine.kernels import network
from hearts.engine.kernels.jit import Floats, Shorts
from hearts.engine.kernels.network import MATRIX_UNIT, UNIT, Network
from hearts.engine.kernels.styles import STYLES
from hearts.engine.kernels.vectors import LANES
from hearts.engine.shapes import ROLES, Widths, padded
from hearts.rules.errors import MalformedError

SHIPPED = Path(__file__).with_name("weights.npz")
VERSION = 2
# Tables are stored on a grid this many times coarser, which compresses to about a byte a weight.
_GRID = 2
MOST_WEIGHT = 32767 * MATRIX_UNIT
# Version 1 stated nothing. It had these tables, of the usual widths, end to end.
_FIRST_ROWS = {"position": 4433, "card": 5440, "critic": 6135, "belief": 3941}


class Layer(NamedTuple):
    """A dense layer as the engine holds it: its matrix, by input, then a row of biases."""

    steps: Shorts

    def read(self) -> tuple[Floats, Floats]:
        values = self.steps.astype(np.float32)
        return values[:-1] * np.float32(MATRIX_UNIT), values[-1] * np.float32(UNIT)

    def write(self, matrix: Floats, biases: Floats) -> None:
        self.steps[:-1] = np.rint(matrix / MATRIX_UNIT)
        self.steps[-1] = np.rint(biases / UNIT)


class Arrays(NamedTuple):
    """One network's share of the weights."""

    table: Shorts
    layers: list[Layer]


def _aligned(length: int) -> Shorts:
    """Zeros that start on a cache line, so that no vector straddles two."""
    raw = np.zeros(length + 32, np.int16)
    start = -raw.ctypes.data % 64 // 2
    return raw[start : start + length]


class Weights:
    """Every network, laid out for the kernels. They start as zeros."""

    def __init__(self, widths: Widths = shapes.USUAL) -> None:
        shapes.check(widths)
        self.widths = widths
        self._plans, tables, dense = shapes.plan(widths)
        self.tables, self.dense = _aligned(tables), _aligned(dense)
        self._local = threading.local()

    @property
    def network(self) -> Network:
        """The weights with this thread's working memory."""
        net: Network | None = getattr(self._local, "network", None)
        if net is None:
            # The kernels write two vectors at a time, so a region has room for one more.
            region = int(self._plans[:, network.WIDTHS :].max()) + LANES
            rows = np.zeros(max(role.active for role in ROLES.values()), np.int64)
            cards, logits = np.zeros(13, np.int64), np.zeros((STYLES, 13), np.float32)
            scratch = _aligned(network.REGIONS * region)
            net = Network(self.tables, self.dense, self._plans, scratch, rows, cards, logits)
            self._local.network = net
        return net

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256(self.tables.tobytes() + self.dense.tobytes()).hexdigest()[:16]

    def arrays(self, name: str) -> Arrays:
        """Writable views of one network, without the padding."""
        widths, (first, at, *_) = self.widths[name], self._plans[list(ROLES).index(name)]
        layers = []
        for inputs, outputs in pairwise(widths):
            size = (inputs + 1) * padded(outputs)
            layers.append(Layer(self.dense[at : at + size].reshape(inputs + 1, -1)[:, :outputs]))
            at += size
        table = self.tables[first : first + ROLES[name].layout.rows * widths[0]]
        return Arrays(table.reshape(-1, widths[0]), layers)


def save(weights: Weights, path: Path) -> None:
    stored: dict[str, Any] = {"version": VERSION}
    for name in ROLES:
        table, layers = weights.arrays(name)
        steps = np.rint(table / _GRID).astype(np.int16)
        # The sign goes in the lowest bit, and the two bytes apart, so the high ones are all zero.
        folded = steps << 1 ^ steps >> 15
        stored[f"{name}.table"] = np.stack([folded, folded >> 8]).astype(np.uint8)
        stored |= {f"{name}.{at}": each.steps.astype("<i2") for at, each in enumerate(layers, 1)}
    np.savez_compressed(path, **stored)


def _unfold(low: Any, high: Any, table: Shorts) -> None:
    """In place, since a browser never gets back the memory of a copy."""
    table[:] = high
    table <<= 8
    table |= low
    table >>= 1
    table ^= -(low & 1).view(np.int8)
    table *= _GRID


def _kind(key: str) -> np.dtype[Any]:
    return np.dtype(np.uint8 if key.endswith(".table") else "<i2")


def _read_first(stored: Mapping[str, Any]) -> Weights:
    weights, (low, high) = Weights(), stored["tables"]
    tables = np.empty(low.shape, np.int16)
    _unfold(low, high, tables)
    weights.dense[: len(stored["dense"])] = stored["dense"]
    for name, rows in _FIRST_ROWS.items():
        table = weights.arrays(name).table[:rows]
        table[:], tables = tables[: table.size].reshape(table.shape), tables[table.size :]
    return weights


def _read(stored: Mapping[str, Any]) -> Weights:
    if stored["version"] != VERSION:
        raise ValueError(f"it is of version {stored['version']}, and this Hearts reads {VERSION}")
    for key, array in stored.items():
        if key.partition(".")[0] in ROLES and array.dtype != _kind(key):
            raise ValueError(f"{key} holds {array.dtype}, not {_kind(key)}")
    tables = {name: stored[f"{name}.table"] for name in ROLES}
    layers = {
        name: [
            stored[key]
            for key in takewhile(stored.__contains__, map(f"{name}.{{}}".format, count(1)))
        ]
        for name in ROLES
    }
    weights = Weights(
        {name: tuple(each.shape[1] for each in (tables[name][0], *layers[name])) for name in ROLES}
    )
    for name in ROLES:
        arrays, (low, high) = weights.arrays(name), tables[name]
        if len(low) > len(arrays.table):
            raise ValueError(f"its {name} network has inputs that this Hearts does not know")
        _unfold(low, high, arrays.table[: len(low)])
        for at, (layer, steps) in enumerate(zip(arrays.layers, layers[name], strict=True), 1):
            if steps.shape != layer.steps.shape:
                raise ValueError(
                    f"{name}.{at} has the shape {steps.shape}, not {layer.steps.shape}"
                )
            layer.steps[:] = steps
    return weights


@cache
def _shipped() -> Weights:
    return load_weights(SHIPPED)


def load_weights(path: Path | str | None = None) -> Weights:
    """The weights in a file, or those that ship with the game."""
    if path is None:
        return _shipped()
    try:
        with open(path, "rb") as file, np.lib.npyio.NpzFile(file) as stored:
            if "version" not in stored and "tables" not in stored:
                raise ValueError("it is a NumPy archive of something else")
            return _read(dict(stored)) if "version" in stored else _read_first(dict(stored))
    except OSError as error:
        cause = error.strerror or str(error)
    except (zipfile.BadZipFile, zlib.error, EOFError):
        cause = "it is damaged, or is not a NumPy archive"
    except KeyError as error:
        cause = f"it lacks the array {error.args[0]}"
    except (ValueError, IndexError, TypeError) as error:
        cause = str(error)
    raise MalformedError("bad-weights", f"{path} cannot be used as weights: {cause}.")
