"""Plans for the games in which each plays alone and points are bad: a Ramsch and a leaster."""

from schafkopf.cards import TOTAL_POINTS, Cards
from schafkopf.coach.plan.phrases import MOST_NAMED, say, sentence
from schafkopf.coach.plan.stock import Stock, fat
from schafkopf.rules.contracts import Goal
from schafkopf.rules.facts import Seat, Statement

_HIGH = 2
"""A trump with no more than this many above it is likely to take a trick."""


def needs_trick(stock: Stock) -> bool:
    view, is_leaster = stock.view, stock.game.contract.goal is Goal.FEWEST_POINTS
    return is_leaster and view.rules.leaster_needs_trick and not view.tricks_won(view.seat)


def high_trumps(stock: Stock) -> Cards:
    return tuple(
        card for card in stock.trumps if len(stock.above(card)) <= _HIGH < len(stock.below(card))
    ) or (stock.sure if stock.rival_trumps else ())


def sweeper(stock: Stock) -> int | None:
    """Who has taken every trick of a Ramsch, once half of them are played."""
    view = stock.view
    winners = {trick.winner for trick in view.tricks}
    is_late = 2 * len(view.tricks) >= view.rules.hand_size
    is_ramsch = stock.game.contract.goal is Goal.NOT_MOST_POINTS
    return min(winners) if is_ramsch and is_late and len(winners) == 1 else None


def plan_without_sides(stock: Stock) -> tuple[Statement | None, ...]:
    view = stock.view
    if (who := sweeper(stock)) is not None:
        aim = say("sweep") if who == view.seat else say("stop-sweep", who=Seat(who))
        return aim, sentence(say("sure", cards=stock.sure) if stock.sure else None)
    if stock.game.contract.goal is Goal.FEWEST_POINTS:
        return _leaster(stock), _burdens(stock), say("last-trick") if view.rules.has_blind else None
    most = max(range(view.rules.seats), key=view.points.__getitem__)
    if 2 * view.points[most] > TOTAL_POINTS:
        return (say("ramsch-decided", who=Seat(most), points=view.points[most]),)
    return _ramsch(stock, most), _burdens(stock), _exits(stock)


def _ramsch(stock: Stock, most: int) -> Statement:
    points, seat = stock.view.points, stock.view.seat
    if not points[most]:
        return say("ramsch")
    if points[seat] == points[most]:
        return say("ramsch-ahead", points=points[seat])
    return say("ramsch-behind", points=points[seat], who=Seat(most), most=points[most])


def _leaster(stock: Stock) -> Statement:
    if needs_trick(stock):
        return say("leaster-trick")
    return say("leaster", points=stock.view.points[stock.view.seat])


def _burdens(stock: Stock) -> Statement | None:
    high, cards = high_trumps(stock)[:MOST_NAMED], fat(stock.hand)[:MOST_NAMED]
    trumps: Statement | None
    if needs_trick(stock) and stock.trumps:
        trumps = say("trick-with", card=stock.trumps[0])
    else:
        trumps = say("high-trumps", cards=high) if high else None
    return sentence(trumps, say("unload", cards=cards) if cards else say("nothing-to-unload"))


def _exits(stock: Stock) -> Statement | None:
    cards = tuple(card for card in stock.hand if stock.above(card) and not stock.below(card))
    return say("exits", cards=cards[:MOST_NAMED]) if cards else None
