"""Hidden units that stay useful and mostly off.

Left to the gradient, units drift until they are always off or always on. So each bias is steered
to hold its unit's mean a fixed number of standard deviations below zero, and the gradient allows
for that, as in batch normalisation. Three units in ten are then on, which keeps the engine quick,
and the engine has nothing to normalise.
"""

import numpy as np

from hearts.engine.compiler import kernel
from hearts.engine.kernels.jit import Floats

THRESHOLD = 0.6


class Units:
    """One layer's ReLUs, on one batch."""

    def __init__(self, inputs: Floats) -> None:
        self._inputs, self.outputs = inputs, np.empty_like(inputs)
        self._mean, self._spread = np.zeros((2, inputs.shape[1]), np.float32)
        _rectify(inputs, self.outputs, self._mean, self._spread)

    @property
    def excess(self) -> Floats:
        """By how much each bias is too high."""
        return self._mean + np.float32(THRESHOLD) * self._spread

    def backward(self, slope: Floats) -> None:
        """Turn the slope at the outputs into the slope at the inputs, in place."""
        level, tilt = np.zeros((2, slope.shape[1]), np.float32)
        _gate(slope, self._inputs, level)
        level /= max(1, len(slope))
        tilt[:] = level * THRESHOLD / self._spread
        _subtract_line(slope, self._inputs, level - tilt * self._mean, tilt)


@kernel
def _rectify(inputs: Floats, outputs: Floats, mean: Floats, spread: Floats) -> None:
    share = np.float32(1 / max(1, len(inputs)))
    for example in range(len(inputs)):
        values, out = inputs[example], outputs[example]
        for unit in range(len(mean)):
            out[unit] = max(values[unit], np.float32(0))
            mean[unit] += share * values[unit]
            spread[unit] += share * values[unit] * values[unit]
    for unit in range(len(mean)):
        spread[unit] = np.sqrt(max(spread[unit] - mean[unit] ** 2, 1e-6))


@kernel
def _gate(slope: Floats, inputs: Floats, total: Floats) -> None:
    for example in range(len(slope)):
        slopes, values = slope[example], inputs[example]
        for unit in range(len(total)):
            passed = slopes[unit] * np.float32(values[unit] > 0)
            slopes[unit] = passed
            total[unit] += passed


@kernel
def _subtract_line(slope: Floats, inputs: Floats, level: Floats, tilt: Floats) -> None:
    for example in range(len(slope)):
        slopes, values = slope[example], inputs[example]
        for unit in range(len(level)):
            slopes[unit] -= level[unit] + tilt[unit] * values[unit]
