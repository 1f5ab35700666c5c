"""A trainable first layer.

Each row is its own weights plus factors for its facts taken singly, which it shares with similar
rows and with the group's other copies. Rare rows so start from what common ones have learned.
"""

import numpy as np

from hearts.engine.compiler import kernel
from hearts.engine.kernels.jit import Floats, Shorts
from hearts.engine.kernels.layout import PATTERN_CARDS, Axis
from hearts.engine.kernels.network import UNIT
from hearts.engine.shapes import Role
from training.optimise import Parameter, Rows


def _axis_code(axis: Axis) -> Floats:
    values = np.arange(axis.size)[:, None]
    if axis.nature == "kind":
        code = 1.0 * (values == values.T)
    elif axis.nature == "count":
        code = (values > values.T[:, :-1]) * (2 / axis.size) ** 0.5
    else:
        places = np.arange(PATTERN_CARDS)
        present = values >> places > 1
        code = 0.7 * np.hstack([present & (values >> places & 1), present])
    return np.asarray(code - code.mean(axis=0), np.float32)


def _group_code(axes: tuple[Axis, ...]) -> Floats:
    """For each row of one copy, how much of each factor it takes."""
    values = np.indices([axis.size for axis in axes]).reshape(len(axes), -1)
    return np.hstack([_axis_code(axis)[value] for axis, value in zip(axes, values, strict=True)])


class Table:
    def __init__(self, role: Role, width: int, rng: np.random.Generator) -> None:
        self.own = Rows(np.zeros((role.layout.rows, width), np.float32))
        self._groups: list[tuple[slice, Floats, Parameter]] = []
        first = 0
        for copies, axes in role.layout.groups:
            code = _group_code(axes)
            factors = rng.standard_normal((copies + 1, code.shape[1], width), np.float32)
            rows = slice(first, first + copies * len(code))
            self._groups.append((rows, code, Parameter(0.35 / role.active**0.5 * factors)))
            first = rows.stop

    @property
    def parameters(self) -> list[Parameter]:
        return [self.own, *(factors for _, _, factors in self._groups)]

    @property
    def constant_rows(self) -> Floats:
        """A group that gives each example exactly one row, and so can serve as a bias."""
        single = (rows for rows, _, factors in self._groups if len(factors.value) == 2)
        return self.own.value[next(single, self._groups[0][0])]

    def share_gradient(self) -> None:
        """Pass the rows' gradient on to the factors."""
        for rows, code, factors in self._groups:
            by_copy = self.own.gradient[rows].reshape(len(factors.value) - 1, len(code), -1)
            np.matmul(code.T, by_copy, out=factors.gradient[1:])
            factors.gradient[0] = factors.gradient[1:].sum(axis=0)

    def adopt(self, table: Shorts) -> None:
        """Start from a folded table, giving the factors as much of it as they can explain."""
        self.own.value[:] = table * UNIT
        for rows, code, factors in self._groups:
            by_copy = self.own.value[rows].reshape(len(factors.value) - 1, len(code), -1)
            fitted = np.linalg.pinv(code, rcond=1e-4) @ by_copy
            by_copy -= code @ fitted
            factors.value[0] = fitted.mean(axis=0)
            factors.value[1:] = fitted - factors.value[0]

    def write(self, out: Shorts) -> None:
        """Fold the factors into the table that the engine reads."""
        for rows, code, factors in self._groups:
            shared = code @ (factors.value[1:] + factors.value[0])
            _round_sum(shared.ravel(), self.own.value[rows].ravel(), out[rows].ravel())


@kernel
def _round_sum(left: Floats, right: Floats, out: Shorts) -> None:
    for at in range(len(out)):
        out[at] = np.int32(np.rint((left[at] + right[at]) * np.float32(1 / UNIT)))
