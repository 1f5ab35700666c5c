"""The networks in trainable form, with their gradients written out by hand."""

from itertools import pairwise

import numpy as np

from hearts.engine import weights
from hearts.engine.kernels.jit import Floats, Ints, kernel
from hearts.engine.kernels.network import SHAPES, workspace
from training.encoding import add_rows, spread_rows
from training.optimise import Matrix, Parameter
from training.table import Table

# A unit that is seldom on stops learning, and the engine pays for each that is on. So biases are
# nudged to keep every unit's share of positions within this range.
_FIRING = (0.08, 0.3)
_NUDGE = 40


class Part:
    """One table and its dense layers. It keeps the engine's copy of them up to date."""

    def __init__(self, name: str, target: weights.Weights, rng: np.random.Generator) -> None:
        self.shape = SHAPES[name]
        self._arrays = weights.arrays(target, name)
        self.table = Table(self.shape, rng)
        self.layers: list[tuple[Parameter, Parameter]] = []
        for inputs, outputs in pairwise(self.shape.widths):
            last = len(self.layers) == len(self.shape.widths) - 2
            scale = (0.2 if last else 1.4) / inputs**0.5
            start = scale * rng.standard_normal((inputs, outputs), np.float32)
            matrix = Matrix(start) if outputs >= 64 else Parameter(start)
            self.layers.append((matrix, Parameter(np.zeros(outputs, np.float32))))
        self._rows = np.zeros((0, 0), np.int64)
        self._inputs: list[Floats] = []
        self.publish()

    @property
    def parameters(self) -> list[Parameter]:
        return [*self.table.parameters, *(array for layer in self.layers for array in layer)]

    def forward(self, rows: Ints, start: Floats | None = None) -> Floats:
        """The outputs for a batch. `start` is added to the first layer, and is overwritten."""
        width = self.shape.widths[0]
        value = np.zeros((len(rows), width), np.float32) if start is None else start
        add_rows(self._arrays.table.ravel(), rows, width, value.ravel())
        self._rows, self._inputs = rows, []
        for matrix, bias in self.layers:
            _rectify(value.ravel())
            self._inputs.append(value)
            value = value @ matrix.value
            value += bias.value
        return value

    def backward(self, slope: Floats) -> Floats:
        """Add the gradient for the last batch. Returns the slope at the first layer."""
        for (matrix, bias), inputs in zip(self.layers[::-1], self._inputs[::-1], strict=True):
            matrix.gradient += inputs.T @ slope
            bias.gradient += np.ones(len(slope), np.float32) @ slope
            slope = np.dot(slope, matrix.value.T)
            _gate(slope.ravel(), inputs.ravel())
        spread_rows(slope.ravel(), self._rows, slope.shape[1], self.table.own.gradient.ravel())
        return slope

    def update(self, rate: float, step: int) -> None:
        self.table.share_gradient()
        for parameter in self.parameters:
            parameter.update(rate, step)
        biases = [self.table.constant_rows, *(bias.value for _, bias in self.layers[:-1])]
        for bias, inputs in zip(biases, self._inputs, strict=True):
            firing = (inputs > 0).mean(axis=0, dtype=np.float32)
            bias += rate * _NUDGE * (firing.clip(*_FIRING) - firing)
        self.publish()

    def adopt(self, trained: weights.Arrays) -> None:
        self.table.adopt(trained.table)
        for (matrix, bias), layer in zip(self.layers, trained.layers, strict=True):
            matrix.value[:], bias.value[:] = layer[:-1], layer[-1]
        self.publish()

    def publish(self) -> None:
        self.table.write(self._arrays.table)
        for (matrix, bias), out in zip(self.layers, self._arrays.layers, strict=True):
            out[:-1], out[-1] = matrix.value, bias.value


@kernel
def _rectify(values: Floats) -> None:
    """In place, and many times as fast as `np.maximum`."""
    for at in range(len(values)):
        values[at] = max(values[at], np.float32(0))


@kernel
def _gate(slope: Floats, inputs: Floats) -> None:
    for at in range(len(slope)):
        slope[at] = slope[at] if inputs[at] > 0 else np.float32(0)


class Model:
    def __init__(self, rng: np.random.Generator, start: weights.Weights | None = None) -> None:
        self.weights = weights.blank()
        self.network = workspace(*self.weights)
        self.parts = {name: Part(name, self.weights, rng) for name in SHAPES}
        if start is not None:
            for name, part in self.parts.items():
                part.adopt(weights.arrays(start, name))

    @property
    def arrays(self) -> list[Floats]:
        """Everything that a checkpoint must hold, in a fixed order."""
        parameters = [array for part in self.parts.values() for array in part.parameters]
        return [array for each in parameters for array in (each.value, each.memory)]
