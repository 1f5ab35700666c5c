"""Everything the coach offers without being asked. It is cheap enough to go with every update."""

from dataclasses import dataclass

from hearts.coach import plans
from hearts.coach.lessons import Lesson, lessons
from hearts.coach.memory import Memory, memory
from hearts.coach.plans import Plan
from hearts.coach.situation import Situation
from hearts.messages import Message
from hearts.rules.view import SeatView


@dataclass(frozen=True, slots=True)
class Notes:
    at: int
    """How many cards of the deal had been played. The rest speaks of that moment."""
    plan: Plan | None
    alert: Message | None
    """About the game's score. A moon needs none, since it becomes the plan."""
    lessons: tuple[Lesson, ...]
    memory: Memory


def notes(view: SeatView) -> Notes:
    """For any moment of a deal, in turn or out of it."""
    now = Situation(view)
    plan = plans.standing(now)
    return Notes(now.shown, plan, plans.alert(now, plan), lessons(now, plan), memory(now))
