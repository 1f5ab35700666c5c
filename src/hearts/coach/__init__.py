"""The coach. It is given one seat's view, and so cannot know more than the player does.

`notes` is quick, and may go with every update. `advise`, `grade`, `review` and `explain` search, so
a server calls them off its event loop. What they say is messages, for a `Voice` to put into words.
"""

from hearts.coach.advice import Advice, Numbers, Verdict, account_for, advise
from hearts.coach.grades import Grade
from hearts.coach.grading import Graded, Review, Turn, explain, grade, review, summarise
from hearts.coach.notes import Notes, notes
from hearts.coach.plans import Plan
from hearts.coach.themes import Theme

__all__ = [
    "Advice",
    "Grade",
    "Graded",
    "Notes",
    "Numbers",
    "Plan",
    "Review",
    "Theme",
    "Turn",
    "Verdict",
    "account_for",
    "advise",
    "explain",
    "grade",
    "notes",
    "review",
    "summarise",
]
