"""How a seat goes about a game for points. These follow the lessons on leading and defending."""

from collections.abc import Iterable

from schafkopf.cards import Suit
from schafkopf.coach.plan.phrases import say
from schafkopf.coach.plan.stock import Stock
from schafkopf.knowledge.whereabouts import ASIDE
from schafkopf.maxims.guesses import KING_POINTS
from schafkopf.rules.duties import RUNNING_AWAY_LENGTH
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.order import TRUMP

DRAWING = ("draw", "draw-last", "lead-trumps")
"""The methods that ask for a trump lead."""
_ON_LEAD = (
    *DRAWING,
    "cash",
    "run-away",
    "seek",
    "outlast",
    "make-trump",
    "aces-first",
    "side-suits",
    "short-suit",
    "long-suit",
)
_WITH_POINTS = ("feed", "support", "rely-on-partner")
NO_METHOD = say("no-method")
"""It has no words: the plan then gives its goal alone."""


def method(stock: Stock) -> Statement:
    """Only one that the seat can still carry out."""
    usual = _usual(stock)
    if usual.id in _ON_LEAD and not stock.may_lead:
        usual = NO_METHOD if stock.trumps or stock.is_alone else say("support")
    has_points = any(card.points >= KING_POINTS for card in stock.hand)
    return NO_METHOD if usual.id in _WITH_POINTS and not has_points else usual


def _usual(stock: Stock) -> Statement:
    if not stock.rival_trumps:
        return _after_trumps(stock)
    if stock.is_declaring and stock.trumps == (stock.doomed,):
        return say("last-falls", card=stock.trumps[0])
    if stock.is_declarer:
        return _as_declarer(stock)
    assert stock.view.declarer is not None
    declarer = Seat(stock.view.declarer)
    return _as_partner(stock, declarer) if stock.is_declaring else _as_defender(stock, declarer)


def _after_trumps(stock: Stock) -> Statement:
    if stock.trumps and len(stock.trumps) == len(stock.hand):
        return say("only-trumps")
    if stock.winners:
        return say("cash")
    if stock.trumps:
        return say("trump-in")
    may_follow = any(stock.tracker.out(card.suit) for card in stock.hand)
    return say("keep-high-cards" if may_follow or stock.is_alone else "support")


def _as_declarer(stock: Stock) -> Statement:
    trumps, out = stock.trumps, stock.tracker.trumps_out
    if not trumps:
        return say("force-trumps" if stock.is_alone else "rely-on-partner")
    if len(stock.rival_trumps) == 1:
        return say("draw-last" if stock.sure else "leave-last", card=stock.rival_trumps[0])
    if len(trumps) == 1:
        return say("keep-last", card=trumps[0])
    is_counted = stock.tracker.whereabouts.possible[ASIDE].isdisjoint(out)
    count = say("out" if is_counted else "out-at-most", count=len(out))
    return say("draw", own=len(trumps), out=count)


def may_run_away(stock: Stock) -> bool:
    called = stock.open_call
    if called is None or called not in stock.hand or not stock.view.rules.may_run_away:
        return False
    return len(stock.held(called.suit)) >= RUNNING_AWAY_LENGTH


def _as_partner(stock: Stock, declarer: Seat) -> Statement:
    if (called := stock.open_call) and may_run_away(stock) and not stock.sure:
        return say("run-away", called=called, suit=called.suit)
    if not stock.trumps:
        return say("feed", who=declarer)
    if stock.tracker.is_void(declarer, TRUMP):
        return say("own-trumps", who=declarer)
    return say("lead-trumps", who=declarer)


def _as_defender(stock: Stock, declarer: Seat) -> Statement:
    tracker = stock.tracker
    if called := stock.open_call:
        if not stock.held(called.suit):
            if stock.live(TRUMP):
                return say("trump-the-call", called=called, suit=called.suit)
        elif _friend_may_trump(stock, called.suit, stock.friends | stock.in_doubt):
            return say("seek", called=called, suit=called.suit)
    if stock.sure and len(stock.rival_trumps) <= len(stock.trumps):
        return say("outlast", card=stock.sure[0])
    suits = [suit for suit in stock.order.side_suits if stock.held(suit)]
    if not suits:
        return say("wait-with-trumps")
    to_trump = tuple(suit for suit in suits if declarer in stock.trumpers(suit))
    seat, seats = stock.view.seat, stock.view.rules.seats
    is_last = declarer == (seat - 1) % seats
    if to_trump and (stock.has_few_trumps or not is_last):
        return say("make-trump", who=declarer, suits=to_trump)
    if stock.has_few_trumps:
        if 2 * len(tracker.possible(declarer, TRUMP)) > tracker.whereabouts.sizes[declarer]:
            return NO_METHOD if stock.trumps else say("support")
        return say("aces-first" if stock.winners else "hold-suits", who=declarer)
    if not (stock.trumps or stock.winners) and len(stock.view.tricks) > 1:
        return say("support")
    is_by_seat = not stock.game.contract.has_partner or stock.view.rules.has_picking
    if not is_by_seat or len(suits) == 1 or tracker.is_void(declarer, TRUMP):
        return _plainly(stock)
    short, *_, long = sorted(suits, key=lambda suit: len(stock.held(suit)))
    if is_last:
        is_shorter = len(stock.held(short)) < len(stock.held(long))
        is_apt = is_shorter and not to_trump and not tracker.is_void(declarer, short)
        return say("short-suit", who=declarer) if is_apt else _plainly(stock)
    behind = ((declarer + n) % seats for n in range(1, (seat - declarer) % seats))
    is_apt = len(stock.held(long)) > 1 and _friend_may_trump(stock, long, behind)
    return say("long-suit", who=declarer) if is_apt else _plainly(stock)


def _plainly(stock: Stock) -> Statement:
    return say("side-suits" if stock.trumps else "support")


def _friend_may_trump(stock: Stock, suit: Suit, seats: Iterable[int]) -> bool:
    return any(stock.may_trump(seat, suit) for seat in seats if seat not in stock.foes)
