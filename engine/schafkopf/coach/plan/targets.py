"""What is still at stake in a game for points, and how many points that takes."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from schafkopf.cards import TOTAL_POINTS
from schafkopf.coach.plan.phrases import say, seats
from schafkopf.coach.plan.stock import Stock
from schafkopf.rules.facts import Statement
from schafkopf.rules.results import points_to_win, schneider_limit
from schafkopf.rules.view import View

_HARDLY = 0.03


class Prize(StrEnum):
    GAME = auto()
    SCHNEIDER = auto()
    ESCAPE = auto()
    """From Schneider."""
    SCHWARZ = auto()
    TRICK = auto()
    """The one that avoids Schwarz."""
    WON = auto()
    LOST = auto()


class Target(NamedTuple):
    prize: Prize
    missing: int = 0
    """At most this many points, for the prizes that are counted in points."""

    @property
    def is_settled(self) -> bool:
        return self.prize in (Prize.WON, Prize.LOST)


def _points(stock: Stock, side: frozenset[int]) -> int:
    """At least. A bury counts, as no target is reached without a trick."""
    view = stock.view
    buried = sum(card.points for card in view.bury) if view.declarer in side else 0
    lost = view.trick.points if _gets_the_open_trick(stock, side) else 0
    return buried + lost + sum(view.points[seat] for seat in side)


def _gets_the_open_trick(stock: Stock, side: frozenset[int]) -> bool:
    return stock.is_trick_lost and stock.view.trick.winner in side


def _may_end_schwarz(stock: Stock, side: frozenset[int]) -> bool:
    view = stock.view
    if view.rules.schwarz == "no-points":
        return not _points(stock, side)
    has_trick = any(map(view.tricks_won, side)) or _gets_the_open_trick(stock, side)
    return view.rules.schwarz is not None and not has_trick


def target_of(stock: Stock) -> Target:
    rules, side = stock.view.rules, stock.friends | {stock.view.seat}
    ours, theirs = _points(stock, side), _points(stock, stock.foes)
    needed = points_to_win(stock.is_declaring)
    if ours >= needed:
        limit = schneider_limit(rules, declarers_won=stock.is_declaring)
        if limit is not None and theirs <= limit < TOTAL_POINTS - ours:
            return Target(Prize.SCHNEIDER, TOTAL_POINTS - limit - ours)
        return Target(Prize.SCHWARZ if _may_end_schwarz(stock, stock.foes) else Prize.WON)
    if theirs > TOTAL_POINTS - needed:
        limit = schneider_limit(rules, declarers_won=not stock.is_declaring)
        if limit is not None and ours <= limit < TOTAL_POINTS - theirs:
            return Target(Prize.ESCAPE, limit + 1 - ours)
        return Target(Prize.TRICK if _may_end_schwarz(stock, side) else Prize.LOST)
    return Target(Prize.GAME, needed - ours)


def goal_in_reach(view: View, chances: Mapping[Prize, float]) -> Statement | None:
    """What is left to play for, where the side's best `chances` put its target out of reach.

    None if the target stands, or if it is the game and nothing less is at stake.
    """
    stock = Stock(view)
    if not stock.game.contract.has_sides or stock.game.contract.is_by_tricks:
        return None
    prize, side = target_of(stock).prize, stock.friends | {view.seat}
    if chances.get(prize, 1) >= _HARDLY:
        return None
    if prize is Prize.SCHNEIDER:
        return say("hardly-schneider")
    limit = schneider_limit(view.rules, declarers_won=not stock.is_declaring)
    if limit is None or (ours := _points(stock, side)) > limit or stock.in_doubt:
        return None
    if chances[Prize.ESCAPE] >= _HARDLY:
        missing = missing_points(stock, Target(Prize.ESCAPE, limit + 1 - ours))
        return say("hope-to-escape", missing=missing)
    return say("hope-for-a-trick" if _may_end_schwarz(stock, side) else "hardly-escape")


def leeway(stock: Stock, target: Target) -> tuple[int, int]:
    """The points that `target` takes in all, and how many the others may yet get at most."""
    total = _points(stock, stock.friends | {stock.view.seat}) + target.missing
    in_the_open_trick = stock.view.trick.points * _gets_the_open_trick(stock, stock.foes)
    return total, TOTAL_POINTS - total - _points(stock, stock.foes) + in_the_open_trick


def _has_seen_own_points(stock: Stock) -> bool:
    view = stock.view
    if view.rules.has_blind and stock.is_declaring and not stock.is_declarer:
        return False
    tricks = (trick for trick in view.tricks if trick.winner not in stock.foes)
    return all(t.is_all_seen and not (t.points and t.winner in stock.in_doubt) for t in tricks)


def missing_points(stock: Stock, target: Target) -> Statement:
    if target.prize is Prize.GAME and target.missing == points_to_win(stock.is_declaring):
        name = "in-all"
    else:
        name = "more" if _has_seen_own_points(stock) else "more-at-most"
    return say(name, points=target.missing)


def goal(stock: Stock, target: Target) -> Statement:
    if not target.missing:
        return say(f"for-{target.prize}")
    missing = missing_points(stock, target)
    if target.prize is not Prize.GAME:
        return say(f"for-{target.prize}", missing=missing)
    if stock.is_alone:
        return say("for-game-alone", missing=missing)
    if stock.in_doubt or len(stock.friends) > 1:
        return say("for-game", missing=missing)
    return say("for-game-with", who=seats(stock.friends), missing=missing)
