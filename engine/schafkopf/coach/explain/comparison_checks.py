"""What the sentences of `comparison.compare` state as certain, as tests of the open cards."""

from collections.abc import Mapping

from schafkopf.cards import Card
from schafkopf.coach.explain.truth import Check, Truth
from schafkopf.rules.actions import Play
from schafkopf.rules.order import TRUMP, Group
from schafkopf.rules.tricks import Laid


def _after(t: Truth, card: Card) -> Truth:
    return Truth(t.deal, t.seat, Play(card))


def _beats(t: Truth, top: Card, card: Card) -> bool:
    return t.is_unplayed(top) and t.order.beats(top, card)


def _lack(t: Truth, who: tuple[int, ...], suit: Group) -> bool:
    return not t.held(who, suit)


def _on_top(t: Truth, best: Card) -> bool:
    return t.deal.trick.best == Laid(t.deal.trick.winner, best)


def _friend_holds(t: Truth, who: int) -> bool:
    return who in t.side and who == t.deal.trick.winner


def _is_behind(t: Truth, who: tuple[int, ...]) -> bool:
    return set(who) <= set(t.later)


def _both_take(t: Truth, higher: Card, lower: Card) -> bool:
    return {higher, lower} <= set(t.takers) and t.order.beats(higher, lower)


def _only_takes(t: Truth, card: Card, other: Card, best: Card) -> bool:
    return card in t.takers and other not in t.takers and _on_top(t, best)


def _is_above(t: Truth, higher: Card, lower: Card, suit: Group) -> bool:
    return t.order.group(higher) is t.order.group(lower) is suit and t.order.beats(higher, lower)


def _is_trump_first(t: Truth, card: Card, other: Card, **_: object) -> bool:
    return t.order.is_trump(card) and not t.order.is_trump(other)


def _can_give_more(t: Truth, card: Card, better: Card, points: int) -> bool:
    return points == card.points < better.points


OBJECTIONS: Mapping[str, Check] = {
    "seeks-own": lambda t, card, called, **_: (
        t.is_declaring and t.order.group(card) is called.suit and not t.deal.called_suit_led
    ),
    "does-not-seek": lambda t, card, called, **_: (
        t.order.group(card) is not called.suit and t.is_unplayed(called)
    ),
    "exposes-called": lambda t, card, count, **_: len(t.own(card)) == count,
    "can-be-caught": lambda t, card, top, **_: _beats(t, top, card) and card.points,
    "not-the-top": lambda t, card, better, top: _beats(t, top, card) and t.order.beats(better, top),
    "nothing-to-draw": lambda t, card, **_: t.order.is_trump(card) and not t.held(t.foes, TRUMP),
    "draws-for-them": lambda t, card, **_: t.order.is_trump(card) and not t.is_declaring,
    "loses-the-lead": lambda t, card, better, top: (
        _beats(t, top, card) and not t.order.is_trump(better)
    ),
    "spends-a-trump": lambda t, card, **_: _after(t, card).cannot_beat(t.others),
    "draws-nothing": lambda t, card, **_: not t.order.is_trump(card),
    "into-a-void": lambda t, who, suit, **_: set(who) <= t.foes and _lack(t, who, suit),
    "spares-his-trumps": lambda t, better, who, **_: _lack(t, (who,), better.suit),
    "top-card-waits": lambda t, card, better, top: (
        _beats(t, top, card) and t.is_top(better, t.others) and not t.order.is_trump(better)
    ),
    "long-up-to-him": lambda t, card, who, count, **_: (
        who == t.later[-1] and len(t.own(card)) == count
    ),
    "short-through-him": lambda t, card, better, who: (
        who != t.later[-1] and len(t.own(card)) < len(t.own(better))
    ),
    "other-suit": lambda t, card, better, suit: (
        t.order.group(card) is suit and t.order.group(better) is not suit
    ),
    "over-a-friend": lambda t, card, who, **_: _friend_holds(t, who) and card in t.takers,
    "may-be-beaten": lambda t, card, who, **_: card in t.takers and _is_behind(t, who),
    "spent-on-little": lambda t, points, **_: points == t.view.trick.points,
    "higher-than-needed": lambda t, card, better: _both_take(t, card, better),
    "fatter-would-do": lambda t, card, better: _both_take(t, card, better) and better.points,
    "brings-less": lambda t, card, better, points: (
        _both_take(t, better, card) and _can_give_more(t, card, better, points)
    ),
    "lets-it-go": lambda t, card, better, best, points: (
        _only_takes(t, better, card, best) and points == t.view.trick.points
    ),
    "leaves-it-open": lambda t, card, better, best, who: (
        _only_takes(t, better, card, best) and _is_behind(t, who)
    ),
    "leaves-the-lead": lambda t, card, who, **_: all(
        trick.winner == who for trick in _after(t, card).endings
    ),
    "feeds-a-foe": lambda t, card, who, points, **_: (
        who in t.foes and who == t.deal.trick.winner and points == card.points
    ),
    "not-safe": lambda t, card, points, **_: points == card.points,
    "safe-but-lean": lambda t, card, **facts: (
        _after(t, card).is_ours() and _can_give_more(t, card, **facts)
    ),
    "likely-but-lean": _can_give_more,
    "bares-the-ten": lambda t, card, ten, **_: t.own(card) == (ten, card),
    "gives-up-the-top": lambda t, card, **_: t.is_top(card, t.others),
    "makes-no-void": lambda t, card, better: (
        len(t.own(card)) > len(t.own(better)) == 1 and t.held([t.seat], TRUMP)
    ),
    "points-stay-home": _can_give_more,
}

TACTICS: Mapping[str, Check] = {
    "running-away": lambda t, card, called, **_: called in t.own(card) and called != card,
    "seeking": lambda t, card, called, **_: all(
        called in trick.cards for trick in _after(t, card).endings
    ),
    "seeking-unless-withheld": lambda t, card, called, **_: (
        t.order.group(card) is called.suit and t.is_unplayed(called)
    ),
    "drawing-trumps": _is_trump_first,
    "trump-in-defence": lambda t, **facts: _is_trump_first(t, **facts) and not t.is_declaring,
    "higher-trump": lambda t, card, other: _is_above(t, card, other, TRUMP),
    "lower-trump": lambda t, card, other: _is_above(t, other, card, TRUMP),
    "higher-lead": lambda t, card, other, suit: _is_above(t, card, other, suit),
    "lower-lead": lambda t, card, other, suit: _is_above(t, other, card, suit),
    "other-suit": lambda t, card, other, **_: other not in t.own(card),
    "letting-a-friend-trump": lambda t, who, suit, **_: set(who) <= t.side and _lack(t, who, suit),
    "forcing": lambda t, who, suit, **_: set(who) <= t.foes and _lack(t, who, suit),
    "cashing": lambda t, card, **_: t.is_top(card, t.others),
    "keeping-trumps": lambda t, card, other, **_: _is_trump_first(t, other, card),
    "going-high": lambda t, card, other, best: _both_take(t, card, other) and _on_top(t, best),
    "winning-low": lambda t, card, other, best: _both_take(t, other, card) and _on_top(t, best),
    "overtaking-a-friend": lambda t, who, **facts: (
        _friend_holds(t, who) and _only_takes(t, **facts)
    ),
    "trumping-in": lambda t, **facts: _only_takes(t, **facts) and _is_trump_first(t, **facts),
    "taking-the-trick": _only_takes,
    "smearing": lambda t, card, who, points, **_: _friend_holds(t, who) and points == card.points,
    "smearing-ahead": lambda t, card, who, points, **_: (
        set(who) <= t.side and _is_behind(t, who) and points == card.points
    ),
    "ducking": lambda t, card, other, best: _only_takes(t, other, card, best),
    "holding-back": lambda t, other, points, **_: points == other.points,
    "making-a-void": lambda t, card, suit, **_: t.held([t.seat], suit) == (card,),
}
