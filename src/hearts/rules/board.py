"""What the whole table has seen of one deal."""

from dataclasses import dataclass, replace

from hearts.messages import say
from hearts.rules import scoring
from hearts.rules.cards import (
    ALL_CARDS,
    HEARTS,
    NO_CARDS,
    PENALTY_CARDS,
    SUIT_CARDS,
    Card,
    Hand,
    Suit,
)
from hearts.rules.errors import IllegalError
from hearts.rules.house import STANDARD, HouseRules, MoonWay
from hearts.rules.seats import NO_SCORES, Direction, Scores, Seat, with_seat
from hearts.rules.trick import Trick


@dataclass(frozen=True, slots=True)
class Denial:
    """A play that is legal only from a hand with none of the cards in `lacking`."""

    place: int
    """Among the deal's plays, from 0."""
    seat: Seat
    card: Card
    lacking: Hand

    @property
    def void(self) -> Suit | None:
        """The suit not followed. Otherwise this is an early heart, or points on the first trick."""
        return next((suit for suit in Suit if SUIT_CARDS[suit] == self.lacking), None)


@dataclass(frozen=True, slots=True)
class Board:
    """Build one from the first three fields, then `open` it and `play` cards on it."""

    direction: Direction
    rules: HouseRules = STANDARD
    scores: Scores = NO_SCORES
    """The game's totals before this deal."""
    tricks: tuple[Trick, ...] = ()
    """The complete tricks."""
    trick: Trick | None = None
    """The trick in progress, perhaps with no card yet. `None` while passing and at the end."""
    played: Hand = NO_CARDS
    """Every card seen, those on the trick in progress included."""
    taken: tuple[Hand, ...] = (NO_CARDS,) * 4
    ruled_out: tuple[Hand, ...] = (NO_CARDS,) * 4
    """By seat, the cards that its plays show it not to hold."""
    hearts_broken: bool = False
    unseen: int = 0
    """How many cards went by unseen."""
    misplays: int = 0
    moon_choice: MoonWay | None = None
    """What the shooter chose, where the rules let them and they have."""
    denials: tuple[Denial, ...] = ()
    """The plays behind `ruled_out`."""

    @property
    def opened(self) -> bool:
        """Whether passing is over."""
        return self.trick is not None or bool(self.tricks)

    @property
    def finished(self) -> bool:
        return len(self.tricks) == 13

    @property
    def turn(self) -> Seat | None:
        trick = self.trick
        return None if trick is None else trick.leader.after(len(trick.cards))

    @property
    def all_tricks(self) -> tuple[Trick, ...]:
        return self.tricks if self.trick is None else (*self.tricks, self.trick)

    @property
    def plays(self) -> list[tuple[Seat, Card]]:
        """Every card seen, in order, with the seat that played it."""
        return [play for trick in self.all_tricks for play in trick.plays]

    @property
    def points(self) -> Scores:
        """The points that each seat has taken so far, before any moon."""
        return tuple(scoring.penalty(won) + scoring.bonus(won, self.rules) for won in self.taken)

    @property
    def points_remain(self) -> bool:
        """Whether anything is still at stake: a card that scores, a sun or a no-tricks bonus."""
        if scoring.scoring_cards(self.rules).difference(*self.taken):
            return True
        return not self.finished and (self.sun or bool(self.trickless))

    @property
    def shooter(self) -> Seat | None:
        return scoring.shooter(self.taken)

    @property
    def sun(self) -> bool:
        """Whether a sun is still possible or, in a finished deal, was shot."""
        return scoring.is_sun(self.taken, self.rules)

    @property
    def trickless(self) -> tuple[Seat, ...]:
        """The seats that can still earn the no-tricks bonus or, in a finished deal, did."""
        return scoring.trickless(self.taken, self.rules)

    @property
    def chooser(self) -> Seat | None:
        """The shooter, if they may pick how their moon is scored and have not."""
        return self.shooter if self.rules.moon == "choose" and not self.moon_choice else None

    @property
    def moon_way(self) -> MoonWay | None:
        """How the moon is scored, if there is one: as chosen, or else by default."""
        shot_by = self.shooter
        if shot_by is None or self.moon_choice:
            return self.moon_choice
        added = scoring.deal_scores(self.taken, self.rules, finished=self.finished)
        return scoring.default_way(shot_by, self.rules, self.scores, added)

    @property
    def result(self) -> Scores:
        """This deal's scores; final once no points remain and any shooter has chosen."""
        way = self.moon_way or "add"
        return scoring.deal_scores(self.taken, self.rules, way, finished=self.finished)

    @property
    def totals(self) -> Scores:
        """The game's totals with `result` in."""
        return scoring.totals_after(self.scores, self.result, self.rules)

    def voids(self, seat: Seat) -> tuple[Suit, ...]:
        """The suits that a seat has shown itself to be out of."""
        return tuple(suit for suit in Suit if SUIT_CARDS[suit] <= self.ruled_out[seat])

    def denying(self, seat: Seat, card: Card) -> list[Denial]:
        """The plays by which a seat showed that it does not hold this card."""
        return [each for each in self.denials if each.seat is seat and card in each.lacking]

    def cards_left(self, seat: Seat) -> int:
        trick = self.trick
        on_trick = trick is not None and (seat - trick.leader) % 4 < len(trick.cards)
        return 13 - len(self.tricks) - on_trick

    def open(self, leader: Seat) -> "Board":
        """The board once passing is over and `leader` is to lead the 2♣."""
        return replace(self, trick=Trick(leader))

    def choose_moon(self, way: MoonWay) -> "Board":
        """The board once the shooter has picked how the moon is scored."""
        if self.rules.moon != "choose" or self.shooter is None:
            raise IllegalError("no-choice", say("refusal-there-no-moon-choose"))
        return replace(self, moon_choice=way)

    def play(
        self, card: Card | None, *, misplay: bool = False, taker: Seat | None = None
    ) -> "Board":
        """The board after the next card. Legality needs a hand, so it is not checked here.

        The rest serves a physical table. `None` is a card that went by unseen. A `misplay` broke
        a rule, so it shows nothing about the hand it came from. `taker`, given with a trick's
        last card, says who won it.
        """
        if self.trick is None:
            raise ValueError("no trick is in progress")
        trick = Trick(self.trick.leader, (*self.trick.cards, card), taker)
        played, ruled_out, broken = self.played, self.ruled_out, self.hearts_broken
        denials = self.denials
        if card is not None:
            seat = trick.leader.after(len(self.trick.cards))
            played |= {card}
            shown = NO_CARDS if misplay else self._shown_lacking(self.trick, card)
            if card in ruled_out[seat]:
                # An earlier play was a revoke, so what it seemed to show is withdrawn.
                ruled_out = with_seat(ruled_out, seat, ruled_out[seat] - SUIT_CARDS[card.suit])
            if shown:
                ruled_out = with_seat(ruled_out, seat, ruled_out[seat] | shown)
                denials += (Denial(len(self.played) + self.unseen, seat, card, shown),)
            broken = broken or self.rules.breaks_hearts(card)
        tricks, taken = self.tricks, self.taken
        current: Trick | None = trick
        if trick.complete:
            winner = trick.winner
            won = taken[winner].union(seen for seen in trick.cards if seen is not None)
            tricks, taken = (*tricks, trick), with_seat(taken, winner, won)
            current = Trick(winner) if len(tricks) < 13 else None
        return Board(
            self.direction,
            self.rules,
            self.scores,
            tricks,
            current,
            played,
            taken,
            ruled_out,
            broken,
            self.unseen + (card is None),
            self.misplays + misplay,
            self.moon_choice,
            denials,
        )

    def _shown_lacking(self, trick: Trick, card: Card) -> Hand:
        """The cards that a player cannot hold if this play is legal."""
        if not trick.cards:
            # An unseen card may have broken hearts.
            forced = card.suit is Suit.HEARTS and not self.hearts_broken and not self.unseen
            return ALL_CARDS - HEARTS if forced else NO_CARDS
        lead = trick.cards[0]
        if lead is None or card.suit is lead.suit:
            return NO_CARDS
        if not self.tricks and card in PENALTY_CARDS and not self.rules.points_on_first_trick:
            return ALL_CARDS - PENALTY_CARDS
        return SUIT_CARDS[lead.suit]
