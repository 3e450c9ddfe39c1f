"""The yardsticks of the rules of thumb, applied to many hands at once."""

from functools import lru_cache

import numpy as np

from schafkopf.maxims import hands as sticks
from schafkopf.maxims.prospects import TOO_FEW_TRUMPS, pick_bar
from schafkopf.maxims.standards import crack_extra, least_trumps, standard
from schafkopf.rules.contracts import Contract, Goal
from schafkopf.rules.game import Game, usual_game
from schafkopf.rules.order import CardOrder
from schafkopf.rules.view import View
from schafkopf.search.kernels.appraisal import EXTRAS, GAUGE, TOPS, judge_buries, measure
from schafkopf.search.kernels.layout import Array, Record
from schafkopf.search.translation import Encoding

IMPOSSIBLE = -99.0
"""The margin of a game that the hand may not announce."""

_TOUT_EXTRA = 2.7
_BETTEL_STEP = 0.4
"""What each rank above the lowest costs a Bettel; a hand may average one and a half."""
_SHORTER_SUIT = 0.001

# The strength that a doubling call promises.
_KONTRA_BASE, _KONTRA_PER_TRUMP = 3.3, 0.23
_SMALL_HAND_RELIEF, _PARTNERS_RELIEF = 0.7, 1.2
_RETOUR_EXTRA, _EACH_FURTHER_ROUND = 2.1, 1.5


def gauge_of(code: Encoding, order: CardOrder, stick: sticks.Yardstick, bar: float = 0) -> Record:
    """Measures by how much a hand's strength exceeds `bar`."""
    gauge = np.zeros(1, GAUGE)[0]
    gauge["values"][code.places(order.trumps)] = 1
    for card, extra in zip(order.trumps, stick.top_trumps, strict=False):
        gauge["values"][code.place(card)] += extra
    for number, suit in enumerate(order.side_suits.values()):
        gauge["suits"][number], gauge["tops"][number] = (
            code.mask(suit),
            1 << code.places(suit[:TOPS]),
        )
    for name in EXTRAS:
        gauge[name] = getattr(stick, name)
    gauge["suit_count"] = len(order.side_suits)
    gauge["bar"] = bar
    return gauge


@lru_cache(maxsize=1024)
def contract_gauge(code: Encoding, contract: Contract, seat: int) -> Record:
    rules = code.game.rules
    order = Game(rules, contract).order
    if contract.goal is Goal.NO_TRICK:
        gauge = np.zeros(1, GAUGE)[0]
        for suit in order.side_suits.values():
            gauge["values"][code.places(suit[::-1])] = -_BETTEL_STEP * np.arange(len(suit))
        gauge["bar"] = -1.5 * _BETTEL_STEP * rules.hand_size
        return gauge
    if rules.has_picking:
        return gauge_of(code, usual_game(rules).order, sticks.PICKING, pick_bar(rules, seat))
    needs = standard(contract)
    bar = needs.bars[rules.hand_size] + _TOUT_EXTRA * contract.tout
    return gauge_of(code, order, needs.yardstick, bar)


def measured(gauge: Record, hands: Array) -> Array:
    margins = np.empty(len(hands))
    measure(gauge, np.ascontiguousarray(hands), margins)
    return margins


def margins(code: Encoding, contract: Contract, hands: Array, seat: int) -> Array:
    """By how much each hand is stronger than `contract` takes; with a blind, than picking does."""
    rules, found = code.game.rules, measured(contract_gauge(code, contract, seat), hands)
    if least := least_trumps(rules, contract):
        is_short = np.bitwise_count(hands & _trumps(code, contract)) < least
        found[is_short] = np.minimum(found[is_short], TOO_FEW_TRUMPS)
    return found


@lru_cache(maxsize=1024)
def _trumps(code: Encoding, contract: Contract) -> int:
    return code.mask(Game(code.game.rules, contract).order.trumps)


def sauspiel_margins(code: Encoding, hands: Array, seat: int) -> dict[Contract, Array]:
    """For each sow. Of those that a hand may call, the shortest suit comes out a little ahead."""
    rules = code.game.rules
    suits = usual_game(rules).order.side_suits.values()
    calls = {rules.calling(cards[0]): cards for cards in suits}
    strength, found = margins(code, next(iter(calls)), hands, seat), {}
    for contract, cards in calls.items():
        length = np.bitwise_count(hands & code.mask(cards))
        may_call = (length > 0) & (hands & code.mask(cards[:1]) == 0)
        found[contract] = np.where(may_call, strength - _SHORTER_SUIT * length, IMPOSSIBLE)
    return found


def kontra_margins(code: Encoding, view: View, hands: Array, seat: int, said: int) -> Array:
    """For `seat` to make the doubling call that follows `said` others."""
    contract = code.game.contract
    if contract.is_by_tricks:
        return np.zeros(len(hands))
    caution = _EACH_FURTHER_ROUND * (said // 2)
    if seat == view.declarer:
        return margins(code, contract, hands, seat) - _RETOUR_EXTRA - caution
    order = code.game.order
    bar = _KONTRA_BASE + _KONTRA_PER_TRUMP * len(order.trumps) + crack_extra(view.rules)
    bar -= _SMALL_HAND_RELIEF * (view.rules.hand_size < 8) + _PARTNERS_RELIEF * (said % 2)
    return measured(gauge_of(code, order, sticks.WITH_PARTNER, bar + caution), hands)


def best_buries(code: Encoding, hands: Array, buries: Array) -> tuple[Array, Array, Array]:
    """For hands with the blind: the best bury, its worth, and the chance of the given one."""
    best, (values, chances) = buries.copy(), np.empty((2, len(hands)))
    size = code.game.rules.blind_size
    judge_buries(code.record, size, np.ascontiguousarray(hands), best, values, chances)
    return best, values, chances
