"""How a hand is measured for a game, and how strong it must be.

The standard follows from the game's trumps and sides, so a new game of a known shape has one.
"""

from collections.abc import Mapping
from typing import NamedTuple

from schafkopf.cards import LONG_DECK
from schafkopf.maxims.hands import FOUR_TRUMPS, SOLO, SUIT_AND_FOUR, WITH_PARTNER, Yardstick
from schafkopf.rules.contracts import Contract, Goal, Team
from schafkopf.rules.ruleset import Rules


class Standard(NamedTuple):
    yardstick: Yardstick
    bars: Mapping[int, float]
    """The strength that the declarer needs, by the number of cards in a hand."""
    kontra_bar: float
    """The strength that a defender needs to double."""
    least_trumps: int = 0
    """Among eight cards. No side cards make up for fewer."""


_WITH_PARTNER = Standard(WITH_PARTNER, {8: 5.55, 6: 5.3}, 6.6, least_trumps=4)
_WITHOUT_PARTNERS_TRUMPS = Standard(WITH_PARTNER, {8: 7.4, 6: 6.8}, 6.0)
_SOLO = Standard(SOLO, {8: 10.5, 6: 9.6}, 6.3, least_trumps=6)
_SUIT_AND_FOUR = Standard(SUIT_AND_FOUR, {8: 11.0, 6: 10.2}, 6.0)
_FOUR_TRUMPS = Standard(FOUR_TRUMPS, {8: 7.6, 6: 8.7}, 4.2, least_trumps=2)
_CRACK_BARS = {Team.CALLED: 5.7, Team.FIXED_CARD: 5.5, Team.ALONE: 6.0}
_LONGER_HANDS = {4: 0.5, 3: 1.5}
"""With fewer players everyone holds more trumps, so a crack takes this much more."""


def standard(contract: Contract) -> Standard:
    """For a game of the auction that is played for points."""
    if contract.definition.is_offered:
        return _WITHOUT_PARTNERS_TRUMPS
    if not contract.is_alone:
        return _WITH_PARTNER
    if len(contract.trump_ranks) > 1:
        return _SOLO
    return _SUIT_AND_FOUR if contract.definition.names_suit else _FOUR_TRUMPS


def least_trumps(rules: Rules, contract: Contract) -> int:
    """As the course teaches it, for the games of the auction with the long deck."""
    is_taught = contract.definition.is_bid and contract.goal is Goal.POINTS
    return standard(contract).least_trumps if is_taught and rules.deck == LONG_DECK else 0


def kontra_bar(contract: Contract) -> float:
    definition = contract.definition
    return _CRACK_BARS[definition.team] if definition.has_picker else standard(contract).kontra_bar


def crack_extra(rules: Rules) -> float:
    return _LONGER_HANDS.get(rules.seats, 0) if rules.has_picking else 0
