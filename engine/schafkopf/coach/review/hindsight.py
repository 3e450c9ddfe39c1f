"""What a card was worth with all cards open. It plays no part in a grade."""

from typing import NamedTuple

from schafkopf.cards import TOTAL_POINTS, Card
from schafkopf.records.completion import completions
from schafkopf.rules.actions import Play
from schafkopf.rules.contracts import Goal
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.refusals import RuleError


class Hindsight(NamedTuple):
    played: Card
    best: Card
    """The card played, if none does better."""
    value: int
    """The side's final card points; in a Tout or Bettel, the declarer's tricks."""
    best_value: int
    text: Statement


def filled_in(deal: Deal) -> Deal:
    """`deal` with its unknown hands, if the play has shown them all. It never shows a blind."""
    found = [] if deal.rules.has_blind else completions(deal)
    return found[0] if len(found) == 1 else deal


def hindsight(deal: Deal, number: int) -> Hindsight | None:
    """Of move `number`, if that is a card, all cards are known and the game has two sides."""
    from schafkopf.search.solver import solve

    (seat, _, action), contract = deal.moves[number], deal.contract
    if not (isinstance(action, Play) and action.card and contract):
        return None
    is_bettel = contract.goal is Goal.NO_TRICK
    by_tricks, declares = contract.is_by_tricks, seat in deal.declarers
    try:
        values = solve(deal.rewind(number), tricks=by_tricks).values
    except RuleError:
        return None
    sign, played = 1 if declares != is_bettel else -1, action.card
    best = max(values, key=lambda card: (sign * values[card], card == played))
    value, top = (
        values[card] if by_tricks or declares else TOTAL_POINTS - values[card]
        for card in (played, best)
    )
    key = f"hindsight.{'tricks' if by_tricks else 'points'}{'-best' if best == played else ''}"
    who = Seat(deal.declarers[0])
    text = Statement(key, played=played, best=best, value=value, top=top, who=who)
    return Hindsight(played, best, value, top, text)
