"""OpenSpiel's ISMCTS bot, speaking the line protocol of `hearts engine`.

    hearts arena expert "cmd:python -m benchmarks.ismcts" --hands 600

The bot is as OpenSpiel ships it: random play-outs, and a sampler that ignores known voids.
"""

import argparse
import json
import sys
import zlib
from typing import Any

import pyspiel

from benchmarks.open_spiel_game import action, card_of, dealt_state
from hearts.formats.files import parse_json
from hearts.formats.position import read_position, write_answer
from hearts.rules.cards import ALL_CARDS, Card, Hand
from hearts.rules.errors import HeartsError
from hearts.rules.legality import PASS_SIZE
from hearts.rules.seats import SEATS
from hearts.rules.view import SeatView

SIMULATIONS = 1000
EXPLORATION = 10.0
"""UCT's constant, for returns that run from 0 to 26."""


def choose(view: SeatView, seed: int, simulations: int, exploration: float) -> list[Card]:
    bot = pyspiel.ISMCTSBot(
        seed,
        pyspiel.RandomRolloutEvaluator(1, seed),
        exploration,
        simulations,
        final_policy_type=pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
    )
    state = state_for(view)
    cards = []
    for _ in range(PASS_SIZE if view.must_pass else 1):
        chosen = bot.step(state)
        state.apply_action(chosen)
        cards.append(card_of(chosen))
    return cards


def state_for(view: SeatView) -> Any:
    """A state that looks like this view from its seat. The bot resamples the hidden cards."""
    board, held = view.board, _some_hands(view)
    direction = board.direction
    if view.must_pass:
        # The bot crashes when others have passed before it, so it always passes first.
        return dealt_state(board.rules, direction, held[view.seat :] + held[: view.seat])
    gifts = [frozenset(sorted(hand)[: len(view.passed)]) for hand in held]
    gifts[view.recipient], gifts[view.seat] = view.passed, view.received
    passes = [gifts[direction.recipient(seat)] for seat in SEATS]
    dealt = [(held[seat] - gifts[seat]) | passes[seat] for seat in SEATS]
    state = dealt_state(board.rules, direction, dealt)
    moves = [card for cards in passes for card in sorted(cards)]
    moves += [card for _, card in board.plays]
    for card in moves:
        state.apply_action(action(card))
    return state


def _some_hands(view: SeatView) -> list[Hand]:
    """Four hands of 13, after any pass, with every known card in its place."""
    hands: list[set[Card]] = [set() for _ in SEATS]
    hands[view.seat] |= view.hand
    hands[view.recipient] |= view.passed
    for seat, card in view.board.plays:
        hands[seat].add(card)
    rest = sorted(ALL_CARDS.difference(*hands))
    for hand in hands:
        while len(hand) < 13:
            hand.add(rest.pop())
    return list(map(frozenset, hands))


def main() -> None:
    parser = argparse.ArgumentParser(description="OpenSpiel's ISMCTS bot as an engine.")
    parser.add_argument("--simulations", type=int, default=SIMULATIONS)
    parser.add_argument("--exploration", type=float, default=EXPLORATION)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for line in sys.stdin:
        try:
            view = read_position(parse_json(line))
        except HeartsError as error:
            answer = {"error": {"code": error.code, "message": error.message}}
        else:
            seed = zlib.crc32(line.encode(), options.seed) >> 1
            answer = write_answer(
                view, choose(view, seed, options.simulations, options.exploration)
            )
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
