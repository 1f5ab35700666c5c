"""Trainable arrays, each with the update rule that suits it."""

import numpy as np

from hearts.engine.compiler import kernel
from hearts.engine.kernels.jit import Floats

_MOMENTUM = 0.9
_SLOW = 0.995
_WEIGHT_DECAY = 0.06


class Parameter:
    """Updated by Adam. Gradients accumulate in `gradient` until `update`."""

    def __init__(self, value: Floats) -> None:
        self.value = np.ascontiguousarray(value, np.float32)
        self.gradient = np.zeros_like(self.value)
        self.memory: Floats = np.zeros((2, self.value.size), np.float32)

    def update(self, rate: float, step: int) -> None:
        rate *= (1 - _SLOW**step) ** 0.5 / (1 - _MOMENTUM**step)
        _adam(self.value.ravel(), self.gradient.ravel(), self.memory[0], self.memory[1], rate)


class Matrix(Parameter):
    """Updated by Muon: the momentum, with its singular values evened out."""

    def update(self, rate: float, step: int) -> None:
        momentum = self.memory[0].reshape(self.value.shape)
        momentum *= _MOMENTUM
        momentum += self.gradient
        # Idle entries would decay into denormal numbers, which are very slow.
        momentum[np.abs(momentum) < 1e-6] = 0
        move = self.gradient + _MOMENTUM * momentum
        move /= np.linalg.norm(move) + np.float32(1e-12)
        for _ in range(5):
            gram = move.T @ move
            move = 3.4445 * move + move @ (2.0315 * gram @ gram - 4.775 * gram)
        self.value *= 1 - rate * _WEIGHT_DECAY
        # This scale makes the step as large as Adam's.
        self.value -= rate * 0.2 * max(move.shape) ** 0.5 * move
        self.gradient[:] = 0


class Rows(Parameter):
    """A table updated by RMSprop with one scale a row, damped so that rare rows move little."""

    def __init__(self, value: Floats) -> None:
        super().__init__(value)
        self.memory = np.zeros(len(value), np.float32)

    def update(self, rate: float, step: int) -> None:
        power = np.einsum("ij,ij->i", self.gradient, self.gradient) / self.value.shape[1]
        self.memory += max(1 - _SLOW, 1 / step) * (power - self.memory)
        scale = 0.3 * rate / np.sqrt(self.memory + 0.1 * self.memory.mean() + 1e-20)
        _descend(self.value, self.gradient, scale, np.float32(1 - 4 * rate * _WEIGHT_DECAY))


@kernel
def _adam(value: Floats, gradient: Floats, mean: Floats, power: Floats, rate: float) -> None:
    fast, slow, tiny = np.float32(1 - _MOMENTUM), np.float32(1 - _SLOW), np.float32(1e-12)
    size, keep = np.float32(rate), np.float32(1 - rate * _WEIGHT_DECAY)
    for at in range(len(value)):
        # The tiny addition keeps idle entries clear of denormal numbers.
        slope = gradient[at] + tiny
        mean[at] += fast * (slope - mean[at])
        power[at] += slow * (slope * slope - power[at])
        value[at] = value[at] * keep - size * mean[at] / (np.sqrt(power[at]) + np.float32(1e-8))
        gradient[at] = 0


@kernel
def _descend(value: Floats, gradient: Floats, scale: Floats, keep: np.float32) -> None:
    for row in range(len(value)):
        weights, slopes, size = value[row], gradient[row], scale[row]
        for column in range(len(weights)):
            weights[column] = weights[column] * keep - size * slopes[column]
            slopes[column] = 0
