"""Grades as the store keeps them."""

from collections.abc import Mapping
from typing import Any

from hearts import coach
from hearts.rules.cards import codes, from_codes


def write(grades: coach.Review, places: Mapping[int, int]) -> dict[str, Any]:
    return {
        "version": 1,
        "decisions": [
            {
                "decision": places[each.trick],
                "trick": each.trick,
                "chosen": codes(each.chosen),
                "best": codes(each.best),
                "forced": each.forced,
                "grade": each.grade.value,
                "lost": round(each.lost, 2),
                "mistake": each.mistake,
                "comment": each.comment,
                "advice": each.advice,
                "expected": round(each.expected, 2),
                "expected_best": round(each.expected_best, 2),
            }
            for each in grades.decisions
        ],
        "lost": round(grades.lost, 2),
        "lesson": grades.lesson,
        "key": None if grades.key is None else places[grades.decisions[grades.key].trick],
    }


def read(stored: Mapping[str, Any] | None) -> coach.Review | None:
    """Grades in a later release's form count as none."""
    if stored is None or stored.get("version") != 1:
        return None
    places = [each["decision"] for each in stored["decisions"]]
    decisions = tuple(
        coach.Graded(
            **{name: value for name, value in each.items() if name != "decision"}
            | {
                "chosen": from_codes(each["chosen"]),
                "best": from_codes(each["best"]),
                "grade": coach.Grade(each["grade"]),
                "mistake": each["mistake"] and coach.Mistake(each["mistake"]),
            }
        )
        for each in stored["decisions"]
    )
    key = None if stored["key"] is None else places.index(stored["key"])
    return coach.Review(decisions, stored["lost"], stored["lesson"], key)
