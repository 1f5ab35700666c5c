"""Games played in a room, and South's side of them tapped into a real table."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from benchmarks.realtable.tapping import any_rules, set_up, tapped, taps_for, with_slip
from hearts import coach, rooms
from hearts.engine import baseline
from hearts.realtable import ME, Journal, Stage
from hearts.rooms import commands
from hearts.rules.cards import Card
from hearts.rules.house import MOON_WAYS, HouseRules
from hearts.rules.view import SeatView

PERSON = "south"


@dataclass(frozen=True, slots=True)
class OnlineHand:
    finished: rooms.FinishedDeal
    asked: list[SeatView]
    """What the online coach was given at each of South's decisions."""


def online_game(rules: HouseRules, chance: Random) -> Iterator[OnlineHand]:
    """A game in a room. One decision in five is random, so that odd positions arise too."""
    room = rooms.load(rooms.create("r", PERSON, rooms.Settings(rules), 0, chance, friends=False))
    asked: list[SeatView] = []

    def do(command: rooms.Command) -> rooms.Room:
        return rooms.load(rooms.decide(room, command, 0, chance), room)

    def ask(action: commands.Action) -> rooms.Room:
        return do(rooms.Ask(PERSON, str(room.sequence), action))

    def choose(view: SeatView) -> tuple[Card, ...]:
        if chance.random() < 0.2:
            return tuple(chance.sample(sorted(view.legal), 3 if view.must_pass else 1))
        return baseline.choose(view)

    room = do(rooms.Tick("server", frozenset([PERSON])))
    while (live := room.live) is not None and not room.over:
        before = room
        if turns := rooms.computer_turns(room):
            room = do(rooms.ComputerMove(turns[0], choose(turns[0].view)))
        elif live.chooser is ME:
            room = ask(commands.ChooseMoon(room.decision(ME), chance.choice(MOON_WAYS)))
        elif live.deal.board.finished:
            room = ask(commands.Ready(live.serial))
        else:
            decision = room.decision(ME)
            asked.append(view := rooms.coached_view(room, PERSON, decision))
            cards = choose(view)
            room = ask(
                commands.Pass(decision, cards)
                if view.must_pass
                else commands.Play(decision, cards[0])
            )
        if finished := rooms.finished_deal(before, room):
            yield OnlineHand(finished, asked)
            asked = []


def compare(hands: int, seed: int, share: float, effort: float) -> Counter[str]:
    """Counts of what was compared. Those of differences start with "failed"."""
    chance = Random(seed)
    counts: Counter[str] = Counter()
    while counts["hands"] < hands:
        rules = any_rules(chance)
        journal = set_up(rules)
        for hand in online_game(rules, chance):
            journal = _compare_hand(journal, hand, chance, counts, share, effort)
            if counts["hands"] == hands:
                break
    return counts


def _compare_hand(
    start: Journal,
    hand: OnlineHand,
    chance: Random,
    counts: Counter[str],
    share: float,
    effort: float,
) -> Journal:
    online = hand.finished
    last = online.deal.view(ME)
    taps, journal = taps_for(last), start
    # By how many taps have been made when South must decide.
    due = {
        13 if view.must_pass else len(taps) - 52 + len(view.board.plays): view
        for view in hand.asked
    }
    for made, tap in enumerate(taps, 1):
        journal = tapped(journal, tap)
        if (asked := due.get(made)) is None:
            continue
        view = journal.game.row.view
        counts["views"] += 1
        counts["failed: different views"] += view != asked
        if view is not None and len(asked.legal) > 1 and chance.random() < share:
            ours, theirs = (coach.advise(each, 0, effort) for each in (view, asked))
            counts["advice"] += 1
            counts["advice with search"] += ours.samples > 0
            counts["failed: different advice"] += ours != theirs

    way = online.deal.board.moon_way if last.board.rules.moon == "choose" else None
    answers = [{"type": "moon", "way": way}] if way else []
    journal = tapped(journal, *answers)
    game = journal.game
    row = game.row
    counts["hands"] += 1
    counts["moons"] += online.deal.board.shooter is not None
    counts["games"] += bool(online.winners)
    counts["most taps"] = max(counts["most taps"], len(taps) + len(answers) + 1)
    counts["failed: different scores"] += (
        row.state.stage is not Stage.DONE
        or row.totals != online.totals
        or game.winners != online.winners
    )
    corrected = tapped(start, *with_slip(taps, last, chance), *answers)
    counts["failed: different after a correction"] += corrected.game != game
    return tapped(journal, {"type": "next"})
