"""One sentence on what a card does for the plan, or that it puts the plan off."""

from schafkopf.cards import Card
from schafkopf.coach.plan import by_tricks, without_sides
from schafkopf.coach.plan.methods import DRAWING, method
from schafkopf.coach.plan.plans import plan
from schafkopf.coach.plan.stock import Stock, fat
from schafkopf.coach.plan.targets import Prize, Target, target_of
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.spot import Spot
from schafkopf.rules.contracts import Goal
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.order import TRUMP
from schafkopf.rules.view import View


def _say(name: str, /, **facts: Fact) -> Statement:
    return Statement(f"purpose.{name}", **facts)


def purpose(view: View, card: Card) -> Statement | None:
    """For a legal `card`. None if there is no choice, or nothing is left to play for."""
    legal = view.legal_cards()
    if len(legal) < 2 or card == view.under or len(plan(view)) < 2:
        return None
    stock, spot = Stock(view), Spot(view, legal)
    contract = stock.game.contract
    if not contract.has_sides:
        return _without_sides(stock, spot, card)
    if contract.goal is Goal.NO_TRICK:
        return _in_bettel(stock, spot, card)
    if contract.tout:
        return _in_tout(stock, spot, card)
    if view.trick.plays:
        return _reply(stock, spot, card, target_of(stock))
    return _lead(stock, card, method(stock))


def _lead(stock: Stock, card: Card, how: Statement) -> Statement:
    called = stock.open_call
    if called and stock.order.group(card) is called.suit:
        if not stock.is_declaring:
            return _say("seek" if how.id == "seek" else "bring-out", card=card, called=called)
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


def _trump_lead(stock: Stock, card: Card, how: Statement) -> Statement:
    is_drawing = how.id in (*DRAWING, "outlast")
    if card in stock.sure:
        return _say("draw-and-win" if is_drawing else "sure-trick", card=card)
    if is_drawing:
        return _say("draw", card=card)
    if how.id == "keep-last":
        return _say("last-trump", card=card)
    return _say("only-trumps" if stock.trumps == stock.hand else "trump-instead", card=card)


def _side_lead(stock: Stock, card: Card, how: Statement) -> Statement:
    declarer = stock.view.declarer
    assert declarer is not None
    if not stock.is_declaring and declarer in stock.trumpers(card.suit):
        return _say("make-trump", card=card, who=Seat(declarer))
    if not stock.above(card):
        if stock.trumpers(card.suit):
            return _say("force-trump", card=card)
        return _say("cash" if stock.rival_trumps else "cash-freely", card=card)
    length = len(stock.held(card.suit))
    lengths = [len(stock.held(suit)) for suit in stock.order.side_suits if stock.held(suit)]
    if how.id == "long-suit" and length == max(lengths):
        return _say("through", card=card, who=Seat(declarer))
    if how.id == "short-suit" and length == min(lengths):
        return _say("up-to", card=card, who=Seat(declarer))
    if how.id == "trump-the-call":
        return _say("wait-for-the-call", card=card, called=how.facts["called"])
    if _opens_a_void(stock, card):
        return _say("void", card=card, suit=card.suit)
    if stock.is_declarer:
        return _say("give-up", card=card)
    if stock.trumps and not stock.is_declaring and stock.rival_trumps:
        return _say("save-trumps", card=card)
    return _keeps(stock, card) or _say("side-suit", card=card)


def _opens_a_void(stock: Stock, card: Card) -> bool:
    """Whether the seat can trump the suit afterwards. Its own side's called card is no prey."""
    if stock.order.is_trump(card) or len(stock.held(card.suit)) > 1 or not stock.trumps:
        return False
    out = stock.tracker.out(card.suit)
    return bool(out) and not (stock.is_declaring and stock.game.called in out)


def _keeps(stock: Stock, card: Card) -> Statement | None:
    """The best of what stays in the hand."""
    tricks = [kept for kept in (*stock.sure, *stock.winners) if kept != card]
    if tricks:
        return _say("keep-trick", card=card, kept=tricks[0])
    if points := [kept for kept in fat(stock.hand) if kept != card]:
        return _say("keep-points", card=card, kept=points[0])
    return None


def _reply(stock: Stock, spot: Spot, card: Card, target: Target) -> Statement | None:
    points = spot.after(card).points
    if spot.is_ours(card):
        if not target.missing:
            return _say("trick-is-ours", card=card)
        if points >= target.missing:
            return _say(f"reach-{target.prize}", card=card, points=points)
        if points:
            return _say("collect", card=card, points=points, left=target.missing - points)
    if card in spot.takers:
        called = stock.game.called
        if called and called in spot.trick.cards and not stock.is_declaring:
            return _say("beat-the-call", card=card, called=called)
        if points and target.prize not in (Prize.SCHWARZ, Prize.TRICK):
            return _say("contest", card=card, points=points)
        return _say("get-the-lead" if spot.is_ours(card) else "try-for-the-lead", card=card)
    if card.points >= FAT:
        is_lost = spot.trick.winner in stock.foes and set(spot.later) <= stock.foes
        return _say("give-points" if is_lost else "stake-points", card=card, points=card.points)
    return _under(stock, spot, card)


def _under(stock: Stock, spot: Spot, card: Card) -> Statement | None:
    """For a card that leaves the trick to others."""
    if stock.is_declarer and card in stock.losers:
        return _say("shed", card=card)
    if _opens_a_void(stock, card):
        return _say("void", card=card, suit=card.suit)
    # What stays is worth naming only if it could have been played instead.
    for kept in spot.cards:
        if kept != card and kept in (*stock.sure, *stock.winners):
            return _say("keep-trick", card=card, kept=kept)
    if points := fat(spot.cards):
        return _say("keep-points", card=card, kept=points[0])
    if spot.trumps and spot.trumps[0] != card:
        return _say("keep-trump", card=card, kept=spot.trumps[0])
    if card.points and spot.trick.winner not in stock.foes:
        return _say("stake-points", card=card, points=card.points)
    needed = (*stock.sure, *stock.winners, *stock.spare_points)
    return _say("wait", card=card) if card not in needed else None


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
        return _say("shed-high" if card in without_sides.high_trumps(stock) else "duck", card=card)
    is_beatable = any(stock.tracker.threats(spot.after(card), seat) for seat in spot.later)
    is_low = len(stock.above(card)) > len(stock.below(card))
    if without_sides.needs_trick(stock) and not (is_beatable and is_low):
        return _say("needed-trick", card=card)
    if is_beatable:
        return _say("pass-on", card=card)
    return _say("take-now", card=card, points=spot.after(card).points)
