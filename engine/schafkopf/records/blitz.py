"""A record's `blitz`: true says that the picker showed two queens, and a colour says which."""

from typing import Literal

from schafkopf.cards import Cards
from schafkopf.rules.actions import BLITZES, Pick
from schafkopf.rules.deal import Deal
from schafkopf.rules.refusals import problem

Blitz = Literal[False, True, "black", "red"]


def read_blitz(deal: Deal, blitz: Blitz) -> Pick:
    """The move of the player who picks next in `deal`. Raises `RuleError`."""
    if blitz is not True:
        return BLITZES[blitz] if blitz else Pick()
    possible = [pick for pick in BLITZES.values() if not deal.refusal(pick)]
    if not possible:
        raise problem("blitz-without-queens")
    if len(possible) > 1 and deal.hands[deal.to_move or 0] is None:
        raise problem("blitz-needs-colour")
    return possible[0]


def write_blitz(deal: Deal) -> Blitz:
    """The colour only where the picker's dealt cards do not tell it."""
    if not deal.blitz or deal.declarer is None:
        return False
    hand: Cards = deal.setup.hands[deal.declarer] or ()
    held = (pick.blitz for pick in BLITZES.values() if set(pick.blitz) <= set(hand))
    if next(held, ()) == deal.blitz:
        return True
    return "black" if deal.blitz == BLITZES["black"].blitz else "red"
