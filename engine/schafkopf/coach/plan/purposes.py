"""One sentence on what a card does for the plan, or that it puts the plan off."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from schafkopf.cards import Card, Cards
from schafkopf.coach.gifts import is_lost
from schafkopf.coach.plan import by_tricks, without_sides
from schafkopf.coach.plan.conflicts import plan_beside
from schafkopf.coach.plan.methods import DRAWING, NO_METHOD, method
from schafkopf.coach.plan.plans import plan
from schafkopf.coach.plan.stock import Stock, suits_of
from schafkopf.coach.plan.targets import Target, leeway, target_of
from schafkopf.maxims.guesses import FAT, KING_POINTS
from schafkopf.maxims.spot import Spot
from schafkopf.rules.actions import Play
from schafkopf.rules.contracts import Goal
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.order import TRUMP, CardOrder
from schafkopf.rules.view import View

_TRICKS = ("sure", "sure-among", "nearly-sure", "winners", "free-winners")
_POINTS = ("smear", "smear-to", "winners", "free-winners", "fat-trumps", "trump-with-points")
"""The clauses of a plan that name cards from which it expects these."""
_FEEDING = ("feed", "support", "side-suits", "rely-on-partner")
"""The methods that ask for points in the side's tricks, and for none in the others'."""
_WAITING = ("keep-last", "wait-with-trumps", "trump-in", "own-trumps")
"""Those that save trumps for rich tricks."""
_LEADING = ("make-trump", "cash", "aces-first")
"""Those that need the lead, apart from drawing and seeking."""
_TELLING_SHARE = 1 / 3
"""Of the missing points. A thinner trick is not worth counting."""


def _say(name: str, /, **facts: Fact) -> Statement:
    return Statement(f"purpose.{name}", **facts)


def purpose(view: View, card: Card) -> Statement | None:
    """For a legal `card`. None if there is no choice, or the plan has no word on the card."""
    legal = view.legal_cards()
    if len(legal) < 2 or card == view.under or not plan(view):
        return None
    stock, spot = Stock(view), Spot(view, legal)
    contract = stock.game.contract
    if len(plan(view)) < 2 and (contract.is_by_tricks or not contract.has_sides):
        return None
    if not contract.has_sides:
        return _without_sides(stock, spot, card)
    if contract.goal is Goal.NO_TRICK:
        return _in_bettel(stock, spot, card)
    if contract.tout:
        return _in_tout(stock, spot, card)
    target = target_of(stock)
    if target.is_settled:
        return None
    if view.trick.plays:
        return _reply(stock, spot, card, target)
    return _lead(stock, card, method(stock)) or _for_points(stock, spot, card, target)


def _lead(stock: Stock, card: Card, how: Statement) -> Statement | None:
    called = stock.open_call
    if called and stock.order.group(card) is called.suit:
        if not stock.is_declaring:
            return _say("seek", card=card, called=called) if how.id == "seek" else None
        if called in stock.hand and card != called:
            return _say("run-away", card=card, called=called)
        if stock.rival_trumps:
            return _say("risk-the-call", card=card, called=called)
        if card != called:
            return _say("to-partner", card=card, called=called)
    if how.id == "seek":
        return _say("seek-later", card=card, called=how.facts["called"])
    if stock.order.is_trump(card):
        return _trump_lead(stock, card, how)
    if how.id in DRAWING:
        return _say("draw-later", card=card)
    return _side_lead(stock, card, how)


def _trump_lead(stock: Stock, card: Card, how: Statement) -> Statement | None:
    if how.id in (*DRAWING, "outlast"):
        return _say("draw", card=card)
    if card in stock.sure:
        return None
    is_unusual = not stock.is_declaring and stock.rival_trumps and stock.trumps != stock.hand
    return _say("trump-instead", card=card) if is_unusual else None


def _side_lead(stock: Stock, card: Card, how: Statement) -> Statement | None:
    declarer = stock.view.declarer
    assert declarer is not None
    if how.id == "make-trump" and declarer in stock.trumpers(card.suit):
        return _say("make-trump", card=card, who=Seat(declarer))
    if card in stock.winners:
        return _say("cash", card=card)
    if stock.is_declarer and card.suit in suits_of(stock.runners_up):
        return _say("set-up", top=stock.above(stock.runners_up[0])[0])
    length = len(stock.held(card.suit))
    lengths = [len(stock.held(suit)) for suit in stock.order.side_suits if stock.held(suit)]
    if how.id == "long-suit" and length == max(lengths):
        return _say("through", card=card, who=Seat(declarer))
    if how.id == "short-suit" and length == min(lengths):
        return _say("up-to", card=card, who=Seat(declarer))
    if how.id == "trump-the-call":
        return _say("wait-for-the-call", called=how.facts["called"])
    is_thrifty = how.id in ("side-suits", "keep-last") and card.points < FAT
    return _say("save-trumps") if is_thrifty else None


def _reply(stock: Stock, spot: Spot, card: Card, target: Target) -> Statement | None:
    if spot.is_ours(card) and not target.missing:
        return _say("trick-is-ours", card=card)
    is_thin = spot.after(card).points < min(FAT, target.missing)
    # With no trumps against it, the lead brings in all the top cards.
    is_for_the_lead = is_thin or (
        spot.after(card).points < target.missing and not stock.rival_trumps
    )
    if is_for_the_lead and card in spot.takers and (step := _with_the_lead(stock, card)):
        return step
    is_thrown = stock.order.group(card) is not spot.trick.led and card.points < FAT
    if stock.is_declarer and card in stock.losers and card not in spot.takers and is_thrown:
        return _say("shed", card=card)
    return _for_points(stock, spot, card, target) or _as_hoped(spot, card)


def _as_hoped(spot: Spot, card: Card) -> Statement | None:
    """The card gets points in a way that the plan names."""
    lines = plan_beside(spot.view, Play(card))
    hopes: Mapping[str, Mapping[str, Any]] = {it.id: it.facts for it in _clauses(lines)}
    if card not in spot.takers:
        named = (hopes[it]["cards"] for it in ("smear", "smear-to") if it in hopes)
        is_meant = _method_in(lines).id in _FEEDING or any(card in it for it in named)
        is_rich = card.points >= KING_POINTS and not is_lost(spot, card)
        return _say("add-points", card=card) if is_meant and is_rich else None
    catch = hopes.get("catch-by-trumping")
    if not (catch and card in spot.trumps and spot.trick.led is catch["suit"]):
        return None
    may_hold = spot.tracker.may_hold
    prey = tuple(it for it in catch["cards"] if any(may_hold(seat, it) for seat in spot.later))
    return _say("catch", card=card, prey=prey) if prey else None


def _for_points(stock: Stock, spot: Spot, card: Card, target: Target) -> Statement | None:
    """The open trick against the points that the plan needs, or that it can spare."""
    points, missing = spot.after(card).points, target.missing
    if not missing or is_lost(spot, card):
        return None
    if points >= missing:
        is_won = spot.is_ours(card)
        return None if is_won else _say("contest-for-all", points=points, missing=missing)
    total, spare = leeway(stock, target)
    if points > spare:
        return _say("cannot-spare", points=points, total=total)
    if points < missing * _TELLING_SHARE:
        return None
    return _say("collect" if spot.is_ours(card) else "contest", points=points, missing=missing)


def _with_the_lead(stock: Stock, card: Card) -> Statement | None:
    """What the plan wants to lead once `card` has taken the trick."""
    how = _method_in(plan_beside(stock.view, Play(card)))
    if how.id in DRAWING:
        return _say("lead-to-draw")
    if how.id == "seek":
        return _say("lead-to-seek", called=how.facts["called"])
    return _say("lead-to-cash") if how.id == "cash" and {*stock.winners} - {card} else None


def _method_in(lines: tuple[Statement, ...]) -> Statement:
    how = lines[0].facts.get("method") if lines else None
    return how if isinstance(how, Statement) else NO_METHOD


def _clauses(lines: Iterable[Statement]) -> Iterator[Statement]:
    return (it for line in lines for it in line.facts.values() if isinstance(it, Statement))


def names_in(lines: tuple[Statement, ...]) -> set[str]:
    """The ids of a plan's sentences, and of its goal, method and clauses."""
    return {it.id for it in (*lines, *_clauses(lines))}


def hope_in(
    lines: tuple[Statement, ...], order: CardOrder, kept: Cards, is_points: bool
) -> Statement | None:
    """What the plan in `lines` wants with the points of `kept`, or else with its strength."""
    if not kept:
        return None
    wanted, how = _POINTS if is_points else _TRICKS, _method_in(lines)
    hopes: Iterable[Mapping[str, Any]] = (it.facts for it in _clauses(lines) if it.id in wanted)
    named = {card for it in hopes for card in it.get("cards") or [it["card"]]}
    if counted := tuple(card for card in kept if card in named):
        return _say("counts-on-points" if is_points else "counts-on-trick", kept=counted)
    if is_points:
        return _say("save-points") if how.id in _FEEDING else None
    if not all(map(order.is_trump, kept)):
        return _say("hold-on", kept=kept) if how.id in ("keep-high-cards", "hold-suits") else None
    if how.id == "trump-the-call":
        return _say("wait-for-the-call", called=how.facts["called"])
    if how.id == "seek":
        return _say("keep-to-seek", kept=kept, called=how.facts["called"])
    for methods, name in ((DRAWING, "draw"), (_LEADING, "lead")):
        if how.id in methods:
            return _say(f"keep-to-{name}", kept=kept)
    if how.id in _WAITING:
        return _say("keep-for-points", kept=kept)
    catch = next((it for it in _clauses(lines) if it.id == "catch-by-trumping"), None)
    return catch and _say("keep-to-trump", kept=kept, suit=catch.facts["suit"])


def _in_tout(stock: Stock, spot: Spot, card: Card) -> Statement | None:
    if stock.is_declarer:
        if spot.trick.plays:
            return _say("tout-take", card=card) if card in spot.takers else None
        is_drawing = card in stock.trumps and stock.rival_trumps
        return _say("tout-draw" if is_drawing else "tout-next", card=card)
    if card in spot.takers:
        return _say("tout-attack", card=card)
    kept = [cards[0] for cards in by_tricks.stoppers(stock) if card not in cards]
    return _say("tout-keep", card=card, kept=kept[0]) if kept else _say("tout-wait", card=card)


def _in_bettel(stock: Stock, spot: Spot, card: Card) -> Statement | None:
    declarer = stock.view.declarer
    assert declarer is not None
    if stock.is_declarer:
        if card in spot.takers:
            return _say("bettel-hope", card=card) if spot.later and stock.above(card) else None
        return _say("bettel-shed" if card in by_tricks.dangers(stock) else "bettel-duck", card=card)
    if declarer in spot.later and not stock.tracker.is_void(
        declarer, spot.after(card).led or TRUMP
    ):
        if card in spot.takers and card in by_tricks.low_cards(stock, declarer):
            return _say("bettel-weapon", card=card, who=Seat(declarer))
        return _say("bettel-test", card=card, who=Seat(declarer)) if card in spot.takers else None
    if spot.after(card).winner == declarer:
        return _say("bettel-leave", card=card, who=Seat(declarer))
    kept = [low for low in by_tricks.low_cards(stock, declarer) if low != card]
    return _say("bettel-keep", card=card, kept=kept[0]) if kept else None


def _without_sides(stock: Stock, spot: Spot, card: Card) -> Statement | None:
    if without_sides.sweeper(stock) is not None:
        return _say("try-for-the-trick", card=card) if card in spot.takers else None
    if card not in spot.takers:
        if card.points >= FAT:
            return _say("unload", card=card, points=card.points)
        is_high = card in without_sides.high_trumps(stock)
        return _say("shed-high" if is_high else "stay-under", card=card)
    is_beatable = any(stock.tracker.threats(spot.after(card), seat) for seat in spot.later)
    is_low = len(stock.above(card)) > len(stock.below(card))
    if without_sides.needs_trick(stock) and not (is_beatable and is_low):
        return _say("needed-trick", card=card)
    return None
