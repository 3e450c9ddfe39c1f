"""One seat's decisions, graded from what it could know. Importing this does not load Numba."""

from schafkopf.coach.grades import Grade
from schafkopf.coach.review.analysis import Review, Split, first_choice, review
from schafkopf.coach.review.decision import Decision
from schafkopf.coach.review.hindsight import Hindsight, filled_in, hindsight
from schafkopf.coach.review.loose import LooseCall

__all__ = [
    "Decision",
    "Grade",
    "Hindsight",
    "LooseCall",
    "Review",
    "Split",
    "filled_in",
    "first_choice",
    "hindsight",
    "review",
]
