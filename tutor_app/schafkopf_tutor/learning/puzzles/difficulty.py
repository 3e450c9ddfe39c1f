"""One scale for how hard a puzzle is, and for how well a learner solves."""

from collections.abc import Iterable, Mapping
from typing import Literal

Difficulty = Literal["easy", "medium", "hard"]

USUAL_RATING: Mapping[Difficulty, int] = {"easy": 850, "medium": 1200, "hard": 1550}
FIRST_RATING = 900
_MEDIUM_FROM, _HARD_FROM = 1000, 1400
_FIRST_STEP, _LAST_STEP, _SETTLING = 100, 32, 4
"""A rating moves fast at first, and by `_SETTLING` less with each puzzle."""


def difficulty_of(rating: int) -> Difficulty:
    return "easy" if rating < _MEDIUM_FROM else "medium" if rating < _HARD_FROM else "hard"


def learners_ratings(results: Iterable[tuple[int, bool]]) -> list[int]:
    """Elo's method, from each puzzle's rating and whether it was solved without a slip.

    The first is that at the outset, and one follows for each result.
    """
    rating, found = float(FIRST_RATING), [FIRST_RATING]
    for number, (puzzle, is_flawless) in enumerate(results):
        expected = 1 / (1 + 10 ** ((puzzle - rating) / 400))
        rating += max(_FIRST_STEP - _SETTLING * number, _LAST_STEP) * (is_flawless - expected)
        found.append(round(rating))
    return found
