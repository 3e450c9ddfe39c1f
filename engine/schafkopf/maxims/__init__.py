"""Rules of thumb: a view gives a choice and its reason."""

from schafkopf.cards import Cards
from schafkopf.maxims.advice import Advice, because
from schafkopf.rules.actions import Announce, Pick, Volunteer
from schafkopf.rules.calls import call_refusal, needs_under
from schafkopf.rules.contracts import Contract
from schafkopf.rules.game import Game
from schafkopf.rules.order import TRUMP
from schafkopf.rules.ruleset import Rules
from schafkopf.rules.view import View

__all__ = ["Advice", "advise", "is_worth"]


def is_worth(rules: Rules, hand: Cards, contract: Contract, seat: int) -> bool:
    if call_refusal(rules, hand, Announce(contract, needs_under(rules, hand, contract))):
        return False
    order = Game(rules, contract).order
    return len(order.select(hand, TRUMP)) >= min(len(order.trumps) - 1, len(hand) * 0.6)


def advise(view: View, *, single_games: bool = True) -> Advice:
    legal = view.legal_actions()
    strong = len(view.order.select(view.hand, TRUMP)) >= len(view.hand) * 0.6
    wants = strong and isinstance(legal[-1], Volunteer | Pick) and not view.auction.volunteers
    return Advice(legal[-1] if wants else legal[0], because("first-allowed"))
