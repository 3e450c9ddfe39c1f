"""Every way in which the unseen cards can lie. Importing this loads Numba."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from schafkopf.cards import Card, Cards
from schafkopf.knowledge.whereabouts import ASIDE
from schafkopf.rules.view import View
from schafkopf.search.kernels.layout import ASIDE_PLACE, Array
from schafkopf.search.sampler import Sampler


class Deals:
    def __init__(self, view: View, places: Iterable[int]) -> None:
        self._sampler = Sampler(view)
        self._columns = {place: ASIDE_PLACE if place == ASIDE else place for place in places}
        self.count = self._sampler.count

    @cached_property
    def _worlds(self) -> Array:
        return self._sampler.every()

    def fewest(self, place: int, cards: Cards) -> int:
        """Of these unseen `cards` in `place`, in any deal."""
        return int(self._counts(place, cards).min())

    def most(self, place: int, cards: Cards) -> int:
        return int(self._counts(place, cards).max())

    def places(self, card: Card) -> set[int]:
        return {place for place in self._columns if self.most(place, (card,))}

    def _counts(self, place: int, cards: Cards) -> Array:
        held = self._worlds[:, self._columns[place]] & self._sampler.code.mask(cards)
        counts: Array = np.bitwise_count(held)
        return counts
