"""The hand under review, wherever it came from."""

from dataclasses import dataclass

from hearts import coach
from hearts.engine.levels import Level
from hearts.formats.record import Decision, Record
from hearts.formats.replay import read_record
from hearts.history import stored_grades
from hearts.messages import Voice, say
from hearts.rules.errors import HeartsError, IllegalError
from hearts.rules.seats import SEATS, Seat
from hearts.store import Store, StoredHand
from hearts.wire.review import PASS_DECISION, OwnHand, SharedHand, UploadedHand

SEED = 0
"""Every verdict uses it, so that a review, its practice positions and the terminal agree."""


class MissingError(HeartsError):
    """The hand or game does not exist, or is not this player's."""


@dataclass(frozen=True, slots=True)
class HandInReview:
    """A record, and the seat from which it is reviewed."""

    record: Record
    seat: Seat
    stored: StoredHand | None = None

    @classmethod
    def of(cls, hand: StoredHand) -> "HandInReview":
        return cls(read_record(hand.record), Seat[hand.seat], hand)

    @property
    def voice(self) -> Voice:
        return Voice(self.seat, self.record.names)

    @property
    def covered(self) -> list[int]:
        """The seat's decisions that a computer, an earlier occupant or a replay's setup made."""
        return list(self.stored.notes.get("covered", ())) if self.stored else []

    @property
    def aided(self) -> list[int]:
        """The seat's decisions that were helped by the coach or by a take-back."""
        return list(self.stored.notes.get("aided", ())) if self.stored else []

    @property
    def computers(self) -> dict[Seat, Level]:
        levels = self.stored.notes.get("computers", {}) if self.stored else {}
        return {Seat[letter]: Level(level) for letter, level in levels.items()}

    def grades(self) -> coach.Review | None:
        """The grades that are stored, if any."""
        return stored_grades.read(self.stored.grades) if self.stored else None

    def askable(self, seat: Seat) -> bool:
        """Whether a rival's choices may be explained. Another person's review is theirs alone.

        A file does not say who was a computer, and its reader can grade any seat anyway.
        """
        if seat is self.seat or self.record.partial:
            return False
        return self.stored is None or seat in self.computers

    def own_decisions(self) -> list[Decision]:
        """The decisions for which the player answers."""
        covered = self.covered
        return [made for made in self.record.decisions(self.seat) if place_of(made) not in covered]

    def places(self) -> dict[int, int]:
        """The place of the seat's decision in each trick, the pass being trick 0."""
        return {place // 4 + 1: place for place in map(place_of, self.record.decisions(self.seat))}

    def decision(self, seat: Seat, place: int) -> Decision:
        """A seat's decision by its place. Raises `IllegalError` if the record has no such one."""
        for made in self.record.decisions(seat):
            if place_of(made) == place:
                return made
        name = self.record.names[seat]
        raise IllegalError("no-decision", say("refusal-hand-records-no-such", name=name))


def place_of(decision: Decision) -> int:
    return PASS_DECISION if decision.play is None else decision.play


async def find(
    store: Store, player: str, source: OwnHand | SharedHand | UploadedHand
) -> HandInReview:
    """The hand that `source` names, if `player` may see it. Raises a `HeartsError` otherwise."""
    if isinstance(source, UploadedHand):
        return _uploaded(source)
    if isinstance(source, SharedHand):
        if hand := await store.archive.shared(source.token):
            return HandInReview.of(hand)
        raise MissingError(
            "no-hand",
            say("refusal-link-incomplete-owner-correcting"),
        )
    if hand := await store.archive.hand(player, source.id):
        return HandInReview.of(hand)
    raise not_yours()


def not_yours() -> MissingError:
    return MissingError(
        "no-hand",
        say("refusal-hand-not-history-if"),
    )


def no_game() -> MissingError:
    return MissingError("no-game", say("refusal-game-not-history"))


def _uploaded(source: UploadedHand) -> HandInReview:
    record = read_record(source.record)
    if record.partial:
        return HandInReview(record, next(seat for seat in SEATS if record.dealt[seat]))
    if source.seat is not None:
        return HandInReview(record, Seat[source.seat])
    return HandInReview(record, Seat.S if record.seat is None else record.seat)
