"""A seat's plan in up to three sentences."""

from schafkopf.coach.plan import prospects
from schafkopf.coach.plan.by_tricks import plan_by_tricks
from schafkopf.coach.plan.methods import NO_METHOD, method
from schafkopf.coach.plan.phrases import say, sentence
from schafkopf.coach.plan.stock import Stock
from schafkopf.coach.plan.targets import goal, target_of
from schafkopf.coach.plan.without_sides import plan_without_sides
from schafkopf.rules.actions import Phase
from schafkopf.rules.facts import Statement
from schafkopf.rules.view import View


def plan(view: View) -> tuple[Statement, ...]:
    """The aim first. Empty until the hand is ready for play, and again for its last card."""
    if view.phase not in (Phase.KONTRA, Phase.PLAYING) or len(view.hand) < 2:
        return ()
    stock = Stock(view)
    contract = stock.game.contract
    if not contract.has_sides:
        lines = plan_without_sides(stock)
    elif contract.is_by_tricks:
        lines = plan_by_tricks(stock)
    else:
        lines = _plan_for_points(stock)
    return tuple(filter(None, lines))


def _plan_for_points(stock: Stock) -> tuple[Statement | None, ...]:
    target = target_of(stock)
    if target.is_settled:
        return (goal(stock, target),)
    if not target.missing:
        return goal(stock, target), prospects.tricks(stock)
    how, stake = method(stock), goal(stock, target)
    if len(stock.view.hand) == 2 and stock.view.trick.plays:
        # Only one choice is left, and advice for the tricks to come would be idle.
        return sentence(stake), prospects.tricks(stock)
    aim = sentence(stake) if how is NO_METHOD else say("aim", goal=stake, method=how)
    return aim, prospects.tricks(stock), prospects.outlook(stock, how)


def has_changed(before: tuple[Statement, ...], after: tuple[Statement, ...]) -> bool:
    """Whether the plan `after` has another aim, rather than just other figures and cards.

    A method that merely falls away is no news.
    """
    old, new = _gist(before), _gist(after)
    return new not in (old, old[:1])


def _gist(lines: tuple[Statement, ...]) -> list[str]:
    parts = (part for aim in lines[:1] for part in (aim, *aim.facts.values()))
    keys = (part.key for part in parts if isinstance(part, Statement))
    return [key for key in keys if key not in ("plan.aim", "plan.clauses-1")]
