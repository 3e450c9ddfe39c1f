"""Plans for the games that one trick decides: a Tout and a Bettel."""

from schafkopf.cards import Cards
from schafkopf.coach.plan.phrases import MOST_NAMED, say
from schafkopf.coach.plan.stock import Stock
from schafkopf.rules.contracts import Goal
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.order import TRUMP

Lines = tuple[Statement | None, ...]


def is_decided(stock: Stock) -> bool:
    view, is_bettel = stock.view, stock.game.contract.goal is Goal.NO_TRICK
    return any((trick.winner == view.declarer) == is_bettel for trick in view.tricks)


def plan_by_tricks(stock: Stock) -> Lines:
    if is_decided(stock):
        return (say("for-lost" if stock.is_declarer else "for-won"),)
    assert stock.view.declarer is not None
    declarer = Seat(stock.view.declarer)
    if stock.game.contract.goal is Goal.NO_TRICK:
        return _bettel(stock) if stock.is_declarer else _against_bettel(stock, declarer)
    return _tout(stock) if stock.is_declarer else _against_tout(stock, declarer)


def _tout(stock: Stock) -> Lines:
    aim = say("tout-draw" if stock.trumps and stock.rival_trumps else "tout-cash")
    tops = {card for group in stock.order.groups for card in stock.tops(group)}
    weak = [card for card in stock.view.hand if card not in tops and stock.above(card)]
    if weak:
        name = "tout-weak-trump" if stock.order.is_trump(weak[0]) else "tout-weak"
        return aim, say(name, card=weak[0], higher=stock.above(weak[0])[-MOST_NAMED:])
    is_exposed = stock.rival_trumps and len(stock.trumps) < len(stock.hand)
    return aim, say("tout-only-trumped" if is_exposed else "tout-solid")


def stoppers(stock: Stock) -> list[Cards]:
    """Each group's best card with the guards that let it outlast the declarer's higher ones."""
    declarer = stock.view.declarer
    assert declarer is not None
    found = []
    for group in stock.order.groups:
        held = stock.live(group)
        above = len(stock.above(held[0])) if held else 0
        if above < len(held) and (group is TRUMP or not stock.tracker.is_void(declarer, group)):
            found.append(held[: above + 1])
    return sorted(found, key=lambda cards: (not stock.order.is_trump(cards[0]), len(cards)))


def _against_tout(stock: Stock, declarer: Seat) -> Lines:
    aim, found = say("break-tout", who=declarer), stoppers(stock)
    if not found:
        return aim, say("no-stopper", who=declarer)
    card, *guards = found[0]
    if guards:
        return aim, say("guarded-stopper", card=card, guards=tuple(guards))
    if stock.order.is_trump(card):
        return aim, say("trump-stopper", card=card)
    cards = tuple(each[0] for each in found if len(each) == 1)
    return aim, say("stoppers", cards=cards, who=declarer)


def dangers(stock: Stock) -> Cards:
    """The cards with more lower ones out than the seat has lower ones to answer with."""
    found = [
        card
        for suit in stock.order.side_suits
        for lower_own, card in enumerate(reversed(stock.held(suit)))
        if len(stock.below(card)) > lower_own
    ]
    return tuple(sorted(found, key=lambda card: -len(stock.below(card))))


def _bettel(stock: Stock) -> Lines:
    cards = dangers(stock)[:MOST_NAMED]
    if not cards:
        return say("bettel"), say("bettel-covered")
    free = tuple(
        suit for suit in stock.order.side_suits if stock.tracker.out(suit) and not stock.held(suit)
    )
    way_out = say("bettel-discard", suits=free) if free else None
    return say("bettel"), say("bettel-dangers", cards=cards), way_out


def low_cards(stock: Stock, declarer: int) -> Cards:
    """The seat's lowest card of each suit in which the declarer cannot get under it."""
    lows = (held[-1] for suit in stock.order.side_suits if (held := stock.held(suit)))
    return tuple(
        card
        for card in lows
        if (theirs := stock.tracker.possible(declarer, card.suit))
        and stock.order.beats(theirs[-1], card)
    )


def _against_bettel(stock: Stock, declarer: Seat) -> Lines:
    cards = low_cards(stock, declarer)
    hand = say("low-cards", cards=cards, who=declarer) if cards else say("no-low-card")
    suits = stock.order.side_suits
    free = tuple(s for s in suits if stock.held(s) and stock.tracker.is_void(declarer, s))
    fear = say("bettel-free", who=declarer, suits=free) if free else None
    return say("break-bettel", who=declarer), hand, fear
