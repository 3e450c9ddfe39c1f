"""Whom the coach takes the other seats for."""

from enum import StrEnum

from schafkopf.search.kernels.layout import HUMAN, STRONG, THUMB


class Company(StrEnum):
    MIXED = "mixed"
    """Each may play in any style, and his cards so far tell which. Hints assume this."""
    PEOPLE = "people"
    STRONG = "strong"
    ANY = "any"
    """As `MIXED`, but nothing is read into bids and cards: all deals that fit count alike."""

    @property
    def shares(self) -> dict[int, float]:
        """Of each style, before any card is played."""
        if self is Company.PEOPLE:
            return {HUMAN: 1.0}
        return {STRONG: 1.0} if self is Company.STRONG else {THUMB: 0.25, HUMAN: 0.4, STRONG: 0.35}
