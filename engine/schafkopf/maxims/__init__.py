"""Rules of thumb: a view gives a choice and its reason."""

from schafkopf.maxims import bids, bury, offers, partner, stakes
from schafkopf.maxims.advice import Advice
from schafkopf.maxims.card_play import choose_card
from schafkopf.maxims.prospects import Rating, is_worth, rate_contracts
from schafkopf.rules.actions import Phase
from schafkopf.rules.refusals import Rule, RuleError
from schafkopf.rules.view import View

__all__ = ["Advice", "Rating", "advise", "is_worth", "rate_contracts"]


def advise(view: View, *, single_games: bool = True) -> Advice:
    """The move for the seat of `view`, and why. Raises `RuleError` if it is not to move.

    Without `single_games` it plays alone only when the rules leave no other way.
    """
    if view.to_move != view.seat:
        raise RuleError((Rule.DEAL_IS_OVER if view.is_over else Rule.NOT_NOW).refuse())
    match view.phase:
        case Phase.DOUBLING:
            return stakes.double_or_pass(view)
        case Phase.AUCTION if view.rules.has_picking:
            return bids.pick_or_pass(view)
        case Phase.AUCTION if view.auction.in_first_round:
            return bids.volunteer_or_pass(view, single_games)
        case Phase.AUCTION:
            return bids.raise_or_hold(view, single_games)
        case Phase.ANNOUNCING if view.rules.has_picking:
            return partner.call_a_partner(view, single_games)
        case Phase.ANNOUNCING:
            return bids.name_the_game(view, single_games)
        case Phase.OFFERING:
            return offers.offer_or_pass(view, single_games)
        case Phase.TAKING:
            return offers.take_or_pass(view)
        case Phase.GIVING_BACK:
            return offers.give_back(view)
        case Phase.BURYING:
            return bury.choose_bury(view)
        case Phase.UNDER:
            return bury.choose_under(view)
        case Phase.KONTRA:
            return stakes.kontra_or_pass(view)
    return choose_card(view)
