"""A player's strength, from the choices that they made with no help."""

from collections.abc import Iterator

from hearts.coach.themes import Theme
from hearts.engine.levels import Level
from hearts.history import stored_grades
from hearts.history.ladder import Choice, ladders, weight
from hearts.messages import Voice
from hearts.store import GradedHand, Store
from hearts.wire.base import LevelName
from hearts.wire.progress import SkillOut, Standing

RECENT_HANDS = 60
FEWEST_CHOICES = 40
_CHOICES_TO_MOVE_UP = 100
_CHOICES_FOR_THEMES = 100


async def skill(store: Store, player: str) -> SkillOut:
    """Over the latest graded hands. One that has no record of help given counts for nothing."""
    hands = await store.grades.latest(player, RECENT_HANDS)
    known = [hand for hand in hands if "aided" in hand.notes]
    made = [list(_choices(hand)) for hand in known]
    own = [[choice for choice, aided in hand if not aided] for hand in made]
    count = sum(map(len, own))
    overall = _standing(own, None) if count >= FEWEST_CHOICES else None
    themes = filter(None, ladders()) if count >= _CHOICES_FOR_THEMES else ()
    return SkillOut(
        hands=len(known),
        choices=count,
        aided=sum(map(len, made)) - count,
        unrecorded=len(hands) - len(known),
        wanted=max(0, FEWEST_CHOICES - count),
        overall=overall,
        themes=sorted((_standing(own, theme) for theme in themes), key=lambda one: one.likely),
        ready_for=_ready_for(overall) if overall and count >= _CHOICES_TO_MOVE_UP else None,
    )


def _choices(hand: GradedHand) -> Iterator[tuple[Choice, bool]]:
    aided = stored_grades.aided_tricks(hand.notes)
    for trick, lost, theme in stored_grades.choices(hand.grades):
        yield Choice(lost, theme), trick in aided


def _standing(hands: list[list[Choice]], theme: Theme | None) -> Standing:
    total = sum(weight(hand, theme) for hand in hands)
    placed = ladders()[theme].place(total, sum(map(len, hands)))
    return Standing(
        theme=theme and theme.value,
        label=theme and Voice()(theme.label),
        **{name: round(height, 2) for name, height in placed._asdict().items()},
    )


def _ready_for(overall: Standing) -> LevelName | None:
    """The level after the highest one that the whole range is above."""
    above = [level for height, level in enumerate(Level, -1) if 0 <= height < overall.low]
    return above[-1].value if above else None
