"""One seat's decisions, graded from what it could know. Importing this does not load Numba."""

from schafkopf.coach.review.grading import Decision, Grade
from schafkopf.coach.review.hindsight import Hindsight, filled_in, hindsight
from schafkopf.coach.review.reviewing import Review, Split, first_choice, review

__all__ = [
    "Decision",
    "Grade",
    "Hindsight",
    "Review",
    "Split",
    "filled_in",
    "first_choice",
    "hindsight",
    "review",
]
