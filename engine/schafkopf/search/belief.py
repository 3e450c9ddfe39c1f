"""What a seat may believe about the hidden cards: weighted worlds that fit all that it knows."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from schafkopf.cards import Card, Cards
from schafkopf.rules.actions import Phase
from schafkopf.rules.deal import Deal
from schafkopf.rules.view import View
from schafkopf.search.company import Company
from schafkopf.search.kernels.layout import STRONG, STYLES, Array
from schafkopf.search.rollouts import catch_up
from schafkopf.search.sampler import Sampler
from schafkopf.search.talk import leans, weigh_talk
from schafkopf.search.translation import Encoding
from schafkopf.search.worlds import rebuild

# For each world that is kept, this many are weighed by the talk, and this many by the play.
_DRAWN, _REPLAYED = 8, 4
_DRAWN_BEFORE_PLAY = 4
_SPREAD = np.sqrt([2, 3, 5, 7, 11])
"""The multiples of each spread evenly, and so stand in for one seat's lots."""


@dataclass(frozen=True, eq=False)
class Belief:
    view: View
    code: Encoding
    worlds: Array
    """In random order."""
    weights: Array
    """They sum to 1."""
    is_complete: bool
    """Every world that fits is here."""
    styles: Array
    """By world and seat, the chance of each style of play."""

    @cached_property
    def positions(self) -> Array:
        """Each world as it stands now. Only once the game is announced and ready to play."""
        return self.seated(np.arange(len(self.worlds)))

    @cached_property
    def _unseated(self) -> Array:
        return catch_up(self.view, self.worlds)[0]

    def seated(self, numbers: Array) -> Array:
        """The positions of these worlds, each with its own lots for the styles of the seats."""
        positions: Array = self._unseated[numbers]
        seats = self.view.rules.seats
        lots = np.outer(np.arange(1, len(numbers) + 1), _SPREAD[:seats]) % 1
        bars = self.styles[numbers].cumsum(axis=2)[..., :-1]
        positions["styles"][:, :seats] = (lots[..., None] >= bars).sum(axis=2)
        return positions

    def deal(self, number: int) -> Deal:
        """One of the worlds as a real deal."""
        return rebuild(self.view, self.worlds[number])

    def holds_any(self, seat: int, cards: Cards) -> float:
        """The chance that `seat` still holds one of `cards`. An under card is not held."""
        wanted = self.code.mask(cards) & ~self.code.mask(self.view.played)
        return min(1.0, float(self.weights @ (self.worlds[:, seat] & wanted != 0)))

    def holds(self, seat: int, card: Card) -> float:
        return self.holds_any(seat, (card,))

    @cached_property
    def partners(self) -> dict[int, float]:
        """The chance of being the declarer's partner, for each seat that has any."""
        if self.view.is_offer_taken and self.view.offerer is not None:
            return {self.view.offerer: 1.0}
        card = self.code.record["partner_card"]
        chances = self.weights @ (self.worlds[:, : self.view.rules.seats] & card != 0)
        return {
            seat: min(1.0, float(chance))
            for seat, chance in enumerate(chances)
            if chance > 0 and seat != self.view.declarer
        }


def thin(weights: Array, size: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """At most `size` different indices in random order, and new weights that keep means unbiased.

    Heavy samples all stay as they are, and the light ones draw lots for the remaining places.
    """
    shares = (weights > 0).astype(float)
    if shares.sum() > size:
        rising = np.sort(weights)
        levels = np.cumsum(rising)[-size:] / np.arange(1, size + 1)
        shares = np.minimum(weights / levels.min(), 1)
    marks = np.floor(np.cumsum(shares) + rng.random())
    chosen = rng.permutation(np.flatnonzero(np.diff(marks, prepend=0)))
    kept = weights[chosen] / shares[chosen]
    return chosen, kept / kept.sum()


def believe(
    view: View,
    size: int,
    rng: np.random.Generator,
    whole_up_to: int = 0,
    company: Company = Company.MIXED,
) -> Belief:
    """About `size` worlds, weighted by the auction and the play; all of up to `whole_up_to`."""
    sampler, has_play = Sampler(view), bool(view.tricks or view.trick.plays)
    code, is_complete = sampler.code, sampler.count <= max(size, whole_up_to)
    size = max(size, sampler.count) if is_complete else size
    is_read = company is not Company.ANY
    lean = leans(code, view) if is_read else None
    drawn = size * (_DRAWN if lean is not None else _REPLAYED if has_play else _DRAWN_BEFORE_PLAY)
    if sampler.count <= drawn:
        worlds, favour = sampler.every(), np.ones(sampler.count)
    else:
        worlds, favour = sampler.draw(drawn, rng, lean)
    weights = weigh_talk(code, view, worlds) / favour if is_read else favour
    chosen, weights = thin(weights, size * _REPLAYED, rng)
    worlds = worlds[chosen]
    styles = np.zeros((len(worlds), view.rules.seats, STYLES))
    styles[..., list(company.shares)] = list(company.shares.values())
    if view.phase is Phase.PLAYING:
        styles[:, view.seat] = np.eye(STYLES)[STRONG]
    for seat in range(view.rules.seats) if has_play and is_read else ():
        if seat != view.seat:
            styles[:, seat] *= _fits(view, worlds, seat)
    fits = styles.sum(axis=2, keepdims=True)
    chosen, weights = thin(weights * fits.prod(axis=(1, 2)), size, rng)
    return Belief(view, code, worlds[chosen], weights, is_complete, styles[chosen] / fits[chosen])


def _fits(view: View, worlds: Array, seat: int) -> Array:
    """By world and style, the chance that `seat` plays as he did. It turns on his cards alone."""
    if seat == view.declarer and view.rules.has_blind:
        return catch_up(view, worlds, seat)[1]
    _, first, alike = np.unique(worlds[:, seat], return_index=True, return_inverse=True)
    fits: Array = catch_up(view, worlds[first], seat)[1][alike]
    return fits
