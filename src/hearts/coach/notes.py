"""Everything the coach offers without being asked. It is cheap enough to go with every update."""

from dataclasses import dataclass

from hearts.coach.alerts import Alert, alerts
from hearts.coach.lessons import Lesson, cards_shown, lessons
from hearts.coach.memory import Memory, memory
from hearts.coach.situation import Situation
from hearts.coach.wording import COMPASS, Names
from hearts.rules.view import SeatView


@dataclass(frozen=True, slots=True)
class Notes:
    at: int
    """How many cards of the deal had been played. The alerts and memory speak of that moment."""
    lessons: tuple[Lesson, ...]
    alerts: tuple[Alert, ...]
    memory: Memory


def notes(view: SeatView, names: Names = COMPASS) -> Notes:
    """Lessons, alerts and memory for any moment of a deal, in turn or out of it."""
    now = Situation(view, names)
    return Notes(cards_shown(now), lessons(now), alerts(now), memory(now))
