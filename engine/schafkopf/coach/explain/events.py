"""Whether the event that a chance is given for comes about, in one deal with open cards."""

from typing import Any

from schafkopf import maxims
from schafkopf.coach.explain.truth import Truth
from schafkopf.rules.actions import Action, Announce, Phase, Play
from schafkopf.rules.contracts import Contract
from schafkopf.rules.order import TRUMP


def happens(t: Truth, event: str, after: Action | None, about: tuple[Any, ...]) -> bool | None:
    """None if it never comes to the test."""
    match event, about:
        case "friend", (seat,):
            return seat in t.side
        case "foe", (seat,):
            return seat in t.foes
        case "partner", (seat,):
            return bool(seat == t.deal.partner)
        case "long", (seat,):
            return all(len(t.held([seat], TRUMP)) >= len(t.held([foe], TRUMP)) for foe in t.foes)
        case "lie", conditions:
            return all(
                set(cards).isdisjoint(t.held([seat], t.order.group(cards[0]))) != is_held
                for seat, cards, is_held in conditions
            )
    assert after is not None
    if not (isinstance(after, Play) and after.card):
        return _result(t, event, after, *about)
    from schafkopf.search.rollouts import position_of
    from schafkopf.search.traces import Trace

    trace = Trace(t.deal, position_of(t.deal), after.card)
    is_result = event in ("win", "schneider", "schneidered")
    return bool((trace.outcomes[event] if is_result else getattr(trace, event)(*about))[0])


def _result(t: Truth, event: str, after: Action, plan: Contract | None = None) -> bool | None:
    """Everyone plays on by rules of thumb, except that the seat announces its `plan`."""
    deal = t.deal.apply(after)
    while deal.to_move is not None:
        view = deal.view(deal.to_move)
        action = maxims.advise(view).action
        if plan and view.phase is Phase.ANNOUNCING:
            if view.seat != t.seat or view.refusal(Announce(plan)):
                return None
            action = Announce(plan)
        deal = deal.apply(action)
    bill = deal.bill
    if bill is None or not bill.counts_as_game:
        return None
    has_won = t.seat in bill.winners
    is_high = any(line.what.id == "schneider" for line in bill.lines)
    return has_won if event == "win" else is_high and has_won == (event == "schneider")
