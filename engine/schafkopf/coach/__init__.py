"""Advice, bots and commentary, all from one seat's view. Importing this does not load Numba."""

from schafkopf.coach.advice import Strength, advise
from schafkopf.coach.assessment import Assessment, Choice, Counterexample
from schafkopf.coach.figures import assess, counterexample
from schafkopf.coach.startup import has_failed, is_ready, warm_up
from schafkopf.search.company import Company

__all__ = [
    "Assessment",
    "Choice",
    "Company",
    "Counterexample",
    "Strength",
    "advise",
    "assess",
    "counterexample",
    "has_failed",
    "is_ready",
    "warm_up",
]
