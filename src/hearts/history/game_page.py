"""The summary of a game in a player's history."""

from dataclasses import dataclass

from hearts.formats.record import COMPASS_NAMES
from hearts.history import game_summary
from hearts.history.game_summary import GameHand
from hearts.history.hand import HandInReview, no_game
from hearts.messages import Voice, shown_names
from hearts.rules.seats import NO_SCORES, SEATS, Seat
from hearts.store import Store, StoredGame, StoredHand
from hearts.wire.base import LETTERS, by_letter
from hearts.wire.progress import GameSummaryOut, KeyDecisionOut, TotalsPoint, WorkOn
from hearts.wire.review import HandLink, graded_out


@dataclass(frozen=True, slots=True)
class GamePage:
    """A game has a result, or hands, or both."""

    id: str
    game: StoredGame | None
    hands: list[StoredHand]
    to_practise: int

    @property
    def ungraded(self) -> list[HandInReview]:
        return [hand for hand in map(HandInReview.of, self.hands) if hand.grades() is None]

    def summary(self) -> GameSummaryOut:
        reviewed = {hand.number: HandInReview.of(hand) for hand in self.hands}
        grades = {number: hand.grades() for number, hand in reviewed.items()}
        hands = [
            GameHand(number, hand.record, graded.decisions if (graded := grades[number]) else ())
            for number, hand in reviewed.items()
        ]
        latest = self.game or self.hands[-1]
        seat, totals = Seat[latest.seat], game_summary.totals(hands)
        names = hands[-1].record.names if hands else COMPASS_NAMES
        if self.game is not None and (sheet := self.game.sheet):
            names = tuple(sheet["names"])
            totals = {0: totals.get(0, NO_SCORES)} | dict(enumerate(map(tuple, sheet["totals"]), 1))
        if self.game is not None:
            final = tuple(self.game.scores[each.name] for each in SEATS)
            last = max(totals, default=0)
            totals[last + (totals.get(last) != final)] = final
        voice = Voice(seat, names)
        result = game_summary.result(hands, seat, totals[max(totals)], over=self.game is not None)
        theme, advice = game_summary.to_work_on(hands)
        ids = {hand.number: hand.id for hand in self.hands}
        return GameSummaryOut(
            id=self.id,
            kind=latest.kind,
            seat=LETTERS[seat],
            names=by_letter(shown_names(names)),
            result=voice(result[0]),
            remarks=voice(result[1:]),
            totals=[TotalsPoint(hands=count, totals=by_letter(at)) for count, at in totals.items()],
            hands=[HandLink(id=name, number=number) for number, name in ids.items()],
            ungraded=sum(each is None for each in grades.values()),
            decisions=[
                KeyDecisionOut(
                    hand=ids[key.hand.number],
                    text=voice(key.speech),
                    graded=graded_out(hand.places()[key.graded.trick], key.graded, hand.voice),
                )
                for key in game_summary.key_decisions(hands)
                for hand in [reviewed[key.hand.number]]
            ],
            work_on=WorkOn(label=theme and voice(theme.label), text=voice(advice)),
            to_practise=self.to_practise,
        )


async def load(store: Store, player: str, name: str) -> GamePage:
    """The player's game with this id, or with a hand of this id. Raises `MissingError`."""
    if hand := await store.archive.hand(player, name):
        name = hand.game_id
    hands = await store.archive.hands_of_game(player, name)
    game = next(iter(await store.archive.games(player, [name])), None)
    if game is None and not hands:
        raise no_game()
    _, due = await store.grades.to_practise(player)
    return GamePage(name, game, hands, due)
