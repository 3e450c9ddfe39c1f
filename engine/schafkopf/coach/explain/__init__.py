"""Why the coach moves as it does, and what a seat can know. Importing this does not load Numba."""

from schafkopf.coach.explain.claims import Certainty, Claim, claims_in
from schafkopf.coach.explain.hints import Hint, hint, why_not
from schafkopf.coach.explain.layouts import Layout, layout_against
from schafkopf.coach.explain.panel import Known, known
from schafkopf.coach.explain.ties import is_as_good
from schafkopf.coach.grades import is_blunder

__all__ = [
    "Certainty",
    "Claim",
    "Hint",
    "Known",
    "Layout",
    "claims_in",
    "hint",
    "is_as_good",
    "is_blunder",
    "known",
    "layout_against",
    "why_not",
]
