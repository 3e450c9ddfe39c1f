"""The move that a player of a given strength makes, and why."""

from enum import StrEnum

from schafkopf import maxims
from schafkopf.rules.view import View


class Strength(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def advise(view: View, level: Strength = Strength.HARD, seed: int = 0) -> maxims.Advice:
    return maxims.advise(view, single_games=level is Strength.HARD)
