"""Who takes an offered trump in each world, and what he gives back, by the rules of thumb."""

import numpy as np

from schafkopf.maxims.offers import EXCHANGE_BRINGS, spare_bonus
from schafkopf.rules.actions import Pass, Phase
from schafkopf.rules.view import View
from schafkopf.search import gauges
from schafkopf.search.kernels.layout import Array
from schafkopf.search.translation import Encoding


def declined(view: View) -> set[int]:
    """Those who did not take the offered trump."""
    return {m.seat for m in view.moves if m.phase is Phase.TAKING and m.action == Pass()}


def _margins(code: Encoding, hands: Array, seat: int) -> Array:
    contract = code.game.rules.offered_contract
    assert contract is not None
    return gauges.margins(code, contract, hands, seat)


def take_margins(code: Encoding, hands: Array, seat: int) -> Array:
    return _margins(code, hands, seat) + EXCHANGE_BRINGS


def takers(code: Encoding, worlds: Array, offerer: int, out: set[int]) -> Array:
    """The first to take, clockwise from the offerer and leaving `out` aside; -1 for nobody."""
    seats, found = code.game.rules.seats, np.full(len(worlds), -1)
    for seat in ((offerer - step) % seats for step in range(1, seats)):
        if seat not in out:
            hands = worlds[:, seat]
            has_side_card = hands & ~code.record["trumps"] != 0
            found[has_side_card & (take_margins(code, hands, seat) >= 0)] = seat
    return found


def exchanged(code: Encoding, worlds: Array, offerer: int, seats: Array) -> Array:
    """A copy of `worlds` in which each of `seats` has taken the trump and given a card back."""
    worlds, rows = worlds.copy(), np.arange(len(worlds))
    trump = worlds[:, offerer] & code.record["trumps"]
    hands = worlds[rows, seats] | trump
    returned, best = np.zeros_like(hands), np.full(len(hands), -np.inf)
    for suit in code.game.order.side_suits.values():
        length = np.bitwise_count(hands & code.mask(suit)).astype(float)
        for card in suit:
            bit = code.mask([card])
            worth = _margins(code, hands & ~bit, 0) + spare_bonus(card, length)
            is_better = (hands & bit != 0) & (worth > best)
            returned[is_better], best[is_better] = bit, worth[is_better]
    worlds[rows, seats] = hands ^ returned
    worlds[:, offerer] ^= trump | returned
    return worlds
