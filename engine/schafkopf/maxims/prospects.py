"""Which games a hand is worth."""

from typing import NamedTuple

from schafkopf.cards import Cards
from schafkopf.maxims.hands import (
    PICKING,
    WITH_PARTNER,
    Holding,
)
from schafkopf.maxims.standards import least_trumps, standard
from schafkopf.rules.actions import Announce
from schafkopf.rules.calls import call_refusal, needs_under
from schafkopf.rules.contracts import Contract, Goal, contracts_at
from schafkopf.rules.game import Game, usual_game
from schafkopf.rules.ruleset import Rules

_PICK_BARS = {(5, 6): 4.45, (5, 7): 5.25, (4, 7): 4.45, (4, 8): 4.35, (3, 10): 7.0}
"""By the number of players, and of cards in a hand."""
_BUMP_EXTRAS = {(5, 6): 0.4, (4, 7): 1.2}
"""Where a loss costs double. The home games for four and five allow for it in their bars.

Three players would need 1.4 to break even, but three deals in four would then be leasters.
"""
_BOLDER_PER_SEAT = 0.08
"""Those who have passed are unlikely to hold many trumps."""
_ALONE_BAR = 8.0
_BETTEL_GAPS = 5
_LONGER_TRUMPS = 0.001
"""Of two Touts that are alike, the one with more trumps is safer."""
TOO_FEW_TRUMPS = -0.25
"""The best margin that a hand can have with fewer trumps than its game takes."""


class Rating(NamedTuple):
    contract: Contract
    margin: float
    """By how much the hand is stronger than the game takes; negative if it falls short."""

    @property
    def is_worth(self) -> bool:
        return self.margin >= 0


def holding_in(rules: Rules, hand: Cards, contract: Contract) -> Holding:
    return Holding(Game(rules, contract).order, hand)


def pick_bar(rules: Rules, seat: int) -> float:
    size = rules.seats, rules.hand_size
    caution = _BUMP_EXTRAS.get(size, 0) if rules.double_on_the_bump else 0
    return _PICK_BARS[size] + caution - _BOLDER_PER_SEAT * seat


def pick_margin(rules: Rules, hand: Cards, seat: int) -> float:
    return Holding(usual_game(rules).order, hand).strength(PICKING) - pick_bar(rules, seat)


def rate(rules: Rules, hand: Cards, contract: Contract, seat: int) -> Rating:
    """`hand` is as dealt or, for a picker, as he keeps it. The call need not be legal."""
    holding = holding_in(rules, hand, contract)
    match contract.goal:
        case Goal.EVERY_TRICK:
            length = _LONGER_TRUMPS * len(holding.trumps)
            return Rating(contract, length - holding.tout_gaps(has_lead=seat == 0))
        case Goal.NO_TRICK:
            return Rating(contract, (_BETTEL_GAPS - holding.bettel_gaps()) / 2)
        case Goal.SHOWN_HAND:
            return Rating(contract, 0)
    if contract.has_sides and not contract.definition.has_picker:
        needs = standard(contract)
        margin = holding.strength(needs.yardstick) - needs.bars[rules.hand_size]
        is_short = len(holding.trumps) < least_trumps(rules, contract)
        return Rating(contract, min(margin, TOO_FEW_TRUMPS) if is_short else margin)
    if contract.is_alone and rules.may_go_alone:
        return Rating(contract, holding.strength(WITH_PARTNER) - _ALONE_BAR)
    return Rating(contract, pick_margin(rules, hand, seat))


def rate_contracts(rules: Rules, hand: Cards, seat: int) -> list[Rating]:
    """Every game of the auction that `hand` may announce, the one to prefer first."""
    contracts = (contract for level in rules.ladder for contract in contracts_at(level))
    ratings = [
        rate(rules, hand, contract, seat)
        for contract in contracts
        if contract.called is None or _may_announce(rules, hand, contract)
    ]
    return sorted(ratings, key=_preference, reverse=True)


def _preference(rating: Rating) -> tuple[int, float]:
    """Of sound games the one that pays most; of unsound ones the one that costs least."""
    price = 3 if rating.contract.tout else 1 if rating.contract.called else 2
    return (price if rating.is_worth else -price, rating.margin)


def _may_announce(rules: Rules, hand: Cards, contract: Contract) -> bool:
    call = Announce(contract, needs_under(rules, hand, contract))
    return call_refusal(rules, hand, call) is None


def is_worth(rules: Rules, hand: Cards, contract: Contract, seat: int) -> bool:
    """Whether `hand` may play `contract`, and is strong enough by the rules of thumb."""
    return _may_announce(rules, hand, contract) and rate(rules, hand, contract, seat).is_worth
