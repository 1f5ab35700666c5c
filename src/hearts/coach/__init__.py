"""The coach. It is given one seat's view, and so cannot know more than the player does.

`notes` runs no search and may go with every update. `advise`, `grade`, `review` and `explain`
search, so a server calls them off its event loop. `names` holds what to call each seat.
"""

from hearts.coach.advice import Advice, Numbers, Verdict, advise
from hearts.coach.grades import Grade, Mistake
from hearts.coach.grading import Graded, Review, Turn, explain, grade, review, summarise
from hearts.coach.notes import Notes, notes
from hearts.coach.wording import COMPASS, Names

__all__ = [
    "COMPASS",
    "Advice",
    "Grade",
    "Graded",
    "Mistake",
    "Names",
    "Notes",
    "Numbers",
    "Review",
    "Turn",
    "Verdict",
    "advise",
    "explain",
    "grade",
    "notes",
    "review",
    "summarise",
]
