"""The networks in trainable form, with their gradients written out by hand."""

from itertools import pairwise

import numpy as np

from hearts.engine import weights
from hearts.engine.kernels.jit import Floats, Ints
from hearts.engine.shapes import ROLES, USUAL
from training.encoding import add_rows, spread_rows
from training.optimise import Matrix, Parameter
from training.table import Table
from training.units import Units

_STEERING = 100
"""The share of a bias's excess that an update removes, over the learning rate."""


class Part:
    """One table and its dense layers. It keeps the engine's copy of them up to date."""

    def __init__(self, name: str, target: weights.Weights, rng: np.random.Generator) -> None:
        self.role, self.widths = ROLES[name], target.widths[name]
        self._arrays = target.arrays(name)
        self.table = Table(self.role, self.widths[0], rng)
        self.layers: list[tuple[Parameter, Parameter]] = []
        for inputs, outputs in pairwise(self.widths):
            last = len(self.layers) == len(self.widths) - 2
            scale = (0.2 if last else 1.4) / inputs**0.5
            start = scale * rng.standard_normal((inputs, outputs), np.float32)
            matrix = Matrix(start) if outputs >= 64 else Parameter(start)
            self.layers.append((matrix, Parameter(np.zeros(outputs, np.float32))))
        self._rows = np.zeros((0, 0), np.int64)
        self._units: list[Units] = []
        self._first_units: list[Units] = []
        self.publish()

    @property
    def parameters(self) -> list[Parameter]:
        return [*self.table.parameters, *(array for layer in self.layers for array in layer)]

    def forward(self, rows: Ints, start: Floats | None = None) -> Floats:
        """The outputs for a batch. `start` is added to the first layer, and is overwritten."""
        width = self.widths[0]
        value = np.zeros((len(rows), width), np.float32) if start is None else start
        add_rows(self._arrays.table.ravel(), rows, np.empty(width, np.int16), value)
        self._rows, self._units = rows, []
        for matrix, bias in self.layers:
            self._units.append(Units(value))
            value = self._units[-1].outputs @ matrix.value
            value += bias.value
        # The first batch after an update is a full one, so it is the one to steer by.
        self._first_units = self._first_units or self._units
        return value

    def backward(self, slope: Floats) -> Floats:
        """Add the gradient for the last batch. Returns the slope at the first layer."""
        self.layers[-1][1].gradient += np.ones(len(slope), np.float32) @ slope
        for (matrix, _), units in zip(self.layers[::-1], self._units[::-1], strict=True):
            matrix.gradient += units.outputs.T @ slope
            slope = np.dot(slope, matrix.value.T)
            units.backward(slope)
        spread_rows(slope, self._rows, self.table.own.gradient)
        return slope

    def update(self, rate: float, step: int) -> None:
        self.table.share_gradient()
        for parameter in self.parameters:
            parameter.update(rate, step)
        biases = [self.table.constant_rows, *(bias.value for _, bias in self.layers[:-1])]
        for bias, units in zip(biases, self._first_units, strict=False):
            bias -= min(0.5, rate * _STEERING) * units.excess
        self._first_units = []
        self.publish()

    def adopt(self, trained: weights.Arrays) -> None:
        self.table.adopt(trained.table)
        for (matrix, bias), layer in zip(self.layers, trained.layers, strict=True):
            matrix.value[:], bias.value[:] = layer.read()
        self.publish()

    def publish(self) -> None:
        self.table.write(self._arrays.table)
        for (matrix, bias), out in zip(self.layers, self._arrays.layers, strict=True):
            matrix.value.clip(-weights.MOST_WEIGHT, weights.MOST_WEIGHT, out=matrix.value)
            out.write(matrix.value, bias.value)


class Model:
    def __init__(self, rng: np.random.Generator, start: weights.Weights | None = None) -> None:
        """New networks, except for those that are trained in `start`."""
        self.weights = weights.Weights(USUAL if start is None else start.widths)
        self.parts = {name: Part(name, self.weights, rng) for name in ROLES}
        for name, part in self.parts.items():
            if start is not None and start.arrays(name).table.any():
                part.adopt(start.arrays(name))

    @property
    def arrays(self) -> list[Floats]:
        """Everything that a checkpoint must hold, in a fixed order."""
        parameters = [array for part in self.parts.values() for array in part.parameters]
        return [array for each in parameters for array in (each.value, each.memory)]
