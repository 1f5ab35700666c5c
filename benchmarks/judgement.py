"""How often players find a sensible card in positions that computers are known to get wrong.

    python -m benchmarks.judgement strong expert --fresh 200

Players are named as for `hearts arena`. The status is 1 if one of them falls below the bar.
"""

import argparse
import json
import sys
from contextlib import closing
from itertools import islice
from pathlib import Path
from unittest import mock

from benchmarks.judgement_kinds import KINDS, accepted, fresh_positions
from hearts.arena.players import Player, parse_player
from hearts.engine import guards
from hearts.formats.position import read_position, write_position
from hearts.rules.cards import Hand, codes, from_codes
from hearts.rules.view import SeatView

CASES = Path(__file__).parent.parent / "tests" / "cases" / "judgement.jsonl"
BARS = dict.fromkeys(KINDS, 0.95) | {"duck-the-queen": 1.0, "stop-the-moon": 1.0}
"""The share of each kind that a strong player must get right."""

Case = tuple[SeatView, Hand]


def stored_cases(kind: str) -> list[Case]:
    cases = map(json.loads, CASES.read_text(encoding="utf-8").splitlines())
    return [
        (read_position(case["position"]), frozenset(from_codes(case["accept"])))
        for case in cases
        if case["kind"] == kind
    ]


def fresh_cases(kind: str, number: int, seed: int) -> list[Case]:
    return [(view, accepted(kind, view)) for view in islice(fresh_positions(kind, seed), number)]


def misses(player: Player, cases: list[Case], seed: int) -> list[dict[str, object]]:
    missed: list[dict[str, object]] = []
    for view, good in cases:
        choice = player.choose(view, seed)
        if not good.issuperset(choice):
            missed.append(
                {"choice": codes(choice), "accept": codes(good), "position": write_position(view)}
            )
    return missed


def main() -> None:
    parser = argparse.ArgumentParser(description="Test players' judgement.")
    parser.add_argument("players", nargs="*", default=["strong", "expert"])
    parser.add_argument("--fresh", type=int, default=200, help="new positions of each kind")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--unguarded", action="store_true", help="turn the levels' guards off")
    parser.add_argument("--misses", action="store_true", help="print each miss as JSON")
    options = parser.parse_args()
    if options.unguarded:
        mock.patch.object(guards, "sensible", lambda view: view.legal).start()
    cases = {
        kind: (stored_cases(kind), fresh_cases(kind, options.fresh, options.seed)) for kind in KINDS
    }
    below_bar = False
    for spec in options.players:
        print(f"{spec:24}{'stored':>12}{'fresh':>12}")
        with closing(parse_player(spec)) as player:
            player.start()
            for kind, groups in cases.items():
                missed = [misses(player, group, options.seed) for group in groups]
                right = [(len(g) - len(m), len(g)) for g, m in zip(groups, missed, strict=True)]
                low = any(good < BARS[kind] * total for good, total in right)
                below_bar |= low
                cells = "".join(f"{good}/{total}".rjust(12) for good, total in right)
                print(f"  {kind:22}{cells}{'  below the bar' if low else ''}", flush=True)
                if options.misses:
                    for miss in missed[0] + missed[1]:
                        print(json.dumps(miss))
    sys.exit(below_bar)


if __name__ == "__main__":
    main()
