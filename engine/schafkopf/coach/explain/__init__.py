"""Why the coach moves as it does, and what a seat can know. Importing this does not load Numba."""

from schafkopf.coach.explain.hints import Hint, hint, is_blunder, why_not
from schafkopf.coach.explain.panel import Known, known

__all__ = ["Hint", "Known", "hint", "is_blunder", "known", "why_not"]
