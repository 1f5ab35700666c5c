"""Contradictions before the first card is played."""

from hearts.realtable.contradiction import Contradiction, Fix, Names
from hearts.realtable.entries import ME, Entries, Part, Spot
from hearts.rules.cards import TWO_OF_CLUBS, Card

_LISTS = {
    Part.DEALT: "your hand",
    Part.PASSED: "the cards you passed",
    Part.RECEIVED: "the cards you received",
}
CHANGE_DIRECTION = Fix("Change the direction", "direction")
CHANGE_LEADER = Fix("Change who led", "leader")


def check_own_cards(entries: Entries) -> Contradiction | None:
    """The first of the cards dealt, passed and received that cannot be right."""
    lists = {Part.DEALT: entries.dealt}
    if entries.exchanged and len(entries.dealt) == Part.DEALT.size:
        lists |= {Part.PASSED: entries.passed, Part.RECEIVED: entries.received}
    for part, cards in lists.items():
        for place, card in enumerate(cards):
            spot = Spot(part, place)
            if card in cards[:place]:
                text = f"The {card.label} is in {_LISTS[part]} twice."
                return Contradiction(text, spot, (Fix("Change one of them", "change", spot),))
            if part is Part.PASSED and card not in entries.dealt:
                text = f"You passed the {card.label}, but it is not among the cards you were dealt."
                dealt_it = Fix(f"I was dealt the {card.label}", "swap", card=card)
                return Contradiction(text, spot, (Fix("Change my pass", "change", spot), dealt_it))
            if part is Part.RECEIVED and card in entries.dealt:
                text = f"You received the {card.label}, but you were dealt it too. Which is wrong?"
                dealt = Spot(Part.DEALT, entries.dealt.index(card))
                fixes = (
                    Fix("The card I received", "change", spot),
                    Fix("The card I was dealt", "change", dealt),
                )
                return Contradiction(text, spot, fixes)
    return None


def check_leader(entries: Entries, names: Names) -> Contradiction | None:
    """Whether the stated leader can have had the 2♣."""
    stated, evident = entries.leader, entries.evident_leader
    if stated is None or stated is evident or (evident is None and stated is not ME):
        return None
    if stated is ME and evident is None:
        text = "You led the 2♣, but it is not in your hand as entered."
        return Contradiction(text, None, (CHANGE_LEADER, holding(TWO_OF_CLUBS)))
    led = f"{'You' if stated is ME else names[stated]} led the 2♣"
    if evident is ME:
        text = f"{led}, but it is in your hand."
        return Contradiction(text, None, (CHANGE_LEADER, not_holding(entries, TWO_OF_CLUBS)))
    text = f"{led}, but you passed it to {names[entries.direction.recipient(ME)]}."
    fixes = (CHANGE_LEADER, not_passed(entries, TWO_OF_CLUBS), CHANGE_DIRECTION)
    return Contradiction(text, None, fixes)


def holding(card: Card) -> Fix:
    return Fix(f"I had the {card.label}", "swap", card=card)


def not_holding(entries: Entries, card: Card) -> Fix:
    return Fix(f"I don't have the {card.label}", "change", entries.origin(card))


def not_passed(entries: Entries, card: Card) -> Fix:
    spot = Spot(Part.PASSED, entries.passed.index(card))
    return Fix(f"I didn't pass the {card.label}", "change", spot)
