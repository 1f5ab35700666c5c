"""Batches of states as table rows, and the sums over those rows in both directions."""

import numpy as np

from hearts.engine.compiler import kernel
from hearts.engine.kernels import state as st
from hearts.engine.kernels import vectors
from hearts.engine.kernels.belief_inputs import encode_belief
from hearts.engine.kernels.bits import nth
from hearts.engine.kernels.critic_inputs import encode_critic
from hearts.engine.kernels.jit import Floats, Ints, Shorts
from hearts.engine.kernels.mimic_inputs import encode_mimic
from hearts.engine.kernels.network import UNIT
from hearts.engine.kernels.seat_inputs import (
    encode_card,
    encode_policy,
    encode_position,
    exit_suits,
)
from hearts.engine.kernels.vectors import LANES


@kernel
def policy_rows(states: Ints, owners: Ints, places: Ints, positions: Ints, options: Ints) -> None:
    """Encode each state, and the options given by their state's index and their place in it."""
    for index in range(len(states)):
        encode_policy(states[index], positions[index])
    for at in range(len(owners)):
        state = states[owners[at]]
        encode_card(state, nth(st.distinct(state), places[at]), exit_suits(state), options[at])


@kernel
def mimic_rows(states: Ints, owners: Ints, places: Ints, positions: Ints, options: Ints) -> None:
    for index in range(len(states)):
        encode_position(states[index], positions[index])
    for at in range(len(owners)):
        state = states[owners[at]]
        encode_mimic(state, nth(st.distinct(state), places[at]), exit_suits(state), options[at])


@kernel
def critic_rows(states: Ints, rows: Ints) -> None:
    for index in range(len(states)):
        encode_critic(states[index], rows[index])


@kernel
def belief_rows(states: Ints, rows: Ints) -> None:
    for index in range(len(states)):
        encode_belief(states[index], rows[index])


@kernel
def add_rows(table: Shorts, rows: Ints, sums: Shorts, out: Floats) -> None:
    """Add to each example's outputs the sum of its rows of a flat table. `sums` is for working."""
    width = len(sums)
    for example in range(len(rows)):
        for column in range(0, width, LANES):
            total = vectors.load(table, rows[example, 0] * width + column)
            for index in range(1, rows.shape[1]):
                total = vectors.add(
                    total, vectors.load(table, rows[example, index] * width + column)
                )
            vectors.store(sums, column, total)
        values = out[example]
        for column in range(width):
            values[column] += np.float32(UNIT) * sums[column]


@kernel
def spread_rows(gradient: Floats, rows: Ints, table: Floats) -> None:
    """Add each example's gradient to its rows; a group at a time, which then stays in cache."""
    for index in range(rows.shape[1]):
        for example in range(len(rows)):
            share, total = gradient[example], table[rows[example, index]]
            for column in range(len(share)):
                total[column] += share[column]
