"""What each network learns from a batch of deals. Each function adds to its gradients."""

from collections.abc import Iterator

import numpy as np

from hearts.engine.kernels import game
from hearts.engine.kernels import state as st
from hearts.engine.kernels.jit import Floats, Ints
from hearts.engine.kernels.network import CRITIC_UNIT
from training import encoding
from training.league import Choices
from training.model import Model, Part
from training.selfplay import Experience

_CHUNK = 192
"""Decisions whose activations fit in the CPU's cache together."""
_ADVANTAGE_UNIT = 5.0
_THINNING = 4.0
_MINOR_OPTION = 0.08


def _chunks(indices: Ints) -> Iterator[Ints]:
    return (indices[start : start + _CHUNK] for start in range(0, len(indices), _CHUNK))


def _row_buffer(part: Part, examples: int) -> Ints:
    return np.empty((examples, part.role.active), np.int64)


def policy_logits(model: Model, states: Ints, owners: Ints, places: Ints) -> Floats:
    """The logits of the options given by their state's index and their place in it."""
    position, card = model.parts["position"], model.parts["card"]
    positions, options = _row_buffer(position, len(states)), _row_buffer(card, len(owners))
    encoding.policy_rows(states, owners, places, positions, options)
    return card.forward(options, position.forward(positions)[owners])[:, 0]


def _thin(sizes: Floats, floor: float, rng: np.random.Generator) -> Floats:
    """Weights of mean one that drop most items smaller than `floor`."""
    keep = np.minimum(1, sizes / np.float32(floor))
    return np.asarray((rng.random(keep.shape, np.float32) < keep) / (keep + np.float32(1e-20)))


def improve_policy(
    model: Model, seen: Experience, count: int, entropy_bonus: float, rng: np.random.Generator
) -> None:
    """The policy gradient, with an entropy bonus.

    Most decisions and most options have almost no gradient, so they are sampled by its size.
    """
    own = np.flatnonzero(seen.chosen[:count] >= 0)
    doubt = 1 - seen.chances[own, seen.chosen[own]]
    sizes = (np.abs(seen.advantages[own]) / _ADVANTAGE_UNIT + 0.05) * doubt + 0.002
    weights = _thin(sizes.astype(np.float32), float(sizes.mean()) * _THINNING, rng)
    kept = own[weights > 0]

    policy = seen.chances[kept]
    logs = np.log(policy + np.float32(1e-20))
    surprise = policy - (np.arange(13) == seen.chosen[kept, None])
    slopes = seen.advantages[kept, None] / _ADVANTAGE_UNIT * surprise
    slopes += entropy_bonus * policy * (logs - (policy * logs).sum(axis=1, keepdims=True))
    slopes *= weights[weights > 0, None]
    shares = np.abs(slopes) / (np.abs(slopes).sum(axis=1, keepdims=True) + np.float32(1e-20))
    slopes *= _thin(shares, _MINOR_OPTION, rng)
    # Moving every logit together changes nothing, so the slopes must still sum to zero.
    slopes[np.arange(len(kept)), shares.argmax(axis=1)] -= slopes.sum(axis=1)

    for chunk in _chunks(np.arange(len(kept))):
        owners, places = np.array(np.nonzero(slopes[chunk]))
        policy_logits(model, seen.states[kept[chunk]], owners, places)
        slope = slopes[chunk[owners], places, None]
        _backward(model.parts["position"], model.parts["card"], slope, owners, len(chunk))


def _backward(position: Part, card: Part, slope: Floats, owners: Ints, states: int) -> None:
    first_layer = card.backward(slope)
    context = np.zeros((states, first_layer.shape[1]), np.float32)
    encoding.spread_rows(first_layer, owners[:, None], context)
    position.backward(context)


def fit_mimic(model: Model, seen: Choices, chosen: Ints) -> float:
    """Learn to predict each style's choices. Returns the mean surprise, in nats."""
    position, card = model.parts["mimic_position"], model.parts["mimic_card"]
    surprise = 0.0
    for chunk in _chunks(chosen):
        states = seen.states[chunk]
        offered = np.arange(13) < seen.counts[chunk, None]
        owners, places = np.array(np.nonzero(offered))
        positions, options = _row_buffer(position, len(states)), _row_buffer(card, len(owners))
        encoding.mimic_rows(states, owners, places, positions, options)
        outputs = card.forward(options, position.forward(positions)[owners])
        heads = np.arange(len(owners)), states[owners, st.STYLE + states[owners, st.TURN]] - 1
        odds = np.zeros(offered.shape, np.float32)
        odds[offered] = np.exp(outputs[heads].clip(-30, 30))
        chances = odds / odds.sum(axis=1, keepdims=True)
        made = np.arange(13) == seen.chosen[chunk, None]
        surprise -= np.log(chances[made]).sum()
        slope = np.zeros_like(outputs)
        slope[heads] = (chances - made)[offered]
        _backward(position, card, slope, owners, len(chunk))
    return float(surprise / len(chosen))


def fit_critic(model: Model, seen: Experience, chosen: Ints) -> None:
    critic = model.parts["critic"]
    for chunk in _chunks(chosen):
        rows = _row_buffer(critic, len(chunk))
        encoding.critic_rows(seen.states[chunk], rows)
        errors = critic.forward(rows) - seen.targets[chunk] / CRITIC_UNIT
        errors[:, game.WINS :] *= seen.states[chunk, st.FOR_GAME, None]
        critic.backward(errors)


def fit_belief(model: Model, seen: Experience, chosen: Ints) -> None:
    """Learn who holds each hidden card, among the seats that can."""
    belief, numbers = model.parts["belief"], np.arange(52)
    states = seen.states[chosen]
    states = states[states[:, st.PASSING] == 0]
    rows = _row_buffer(belief, len(states))
    encoding.belief_rows(states, rows)
    logits = belief.forward(rows).reshape(-1, 3, 52)
    me = states[:, st.TURN, None]
    others = me + np.arange(1, 4) & 3
    held = np.take_along_axis(states, st.HAND + others, 1)[..., None] >> numbers & 1
    void = np.take_along_axis(states, st.VOIDS + others, 1)[..., None] >> numbers // 13 & 1
    passed = np.take_along_axis(states, st.PASSED + me, 1)[..., None] >> numbers & 1
    unknown = held.any(axis=1, keepdims=True) & (passed == 0)
    odds = np.exp(np.clip(logits, -15, 15)) * (void == 0)
    chances = odds / (odds.sum(axis=1, keepdims=True) + 1e-20)
    belief.backward(((chances - held) * unknown).astype(np.float32).reshape(len(states), -1))
