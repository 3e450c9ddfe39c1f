"""What the sentences of `compare` and `effect` state as certain, as tests of the open cards."""

from collections.abc import Mapping

from schafkopf.cards import Card, Cards
from schafkopf.coach.explain.truth import Check, Truth
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.actions import Play
from schafkopf.rules.duties import RUNNING_AWAY_LENGTH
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
    "seeks-too-cheaply": lambda t, called, **facts: (
        t.order.group(facts["card"]) is called.suit and _can_give_more(t, **facts)
    ),
    "seeks-too-dearly": lambda t, card, called, points, **_: (
        t.order.group(card) is called.suit and points == card.points and not t.is_declaring
    ),
    "wastes-a-trump": lambda t, card, **_: t.order.is_trump(card) and card not in t.takers,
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
    "running-away": lambda t, card, called, **_: (
        called in t.own(card) and len(t.own(card)) >= RUNNING_AWAY_LENGTH
    ),
    "seeking": lambda t, card, called, **_: (
        t.order.group(card) is called.suit and not t.deal.called_suit_led
    ),
    "drawing-trumps": _is_trump_first,
    "trump-in-defence": lambda t, **facts: _is_trump_first(t, **facts) and not t.is_declaring,
    "which-trump": lambda t, card, other: t.order.is_trump(card) and t.order.is_trump(other),
    "which-lead": lambda t, **_: not t.deal.trick.plays,
    "letting-a-friend-trump": lambda t, who, suit, **_: set(who) <= t.side and _lack(t, who, suit),
    "forcing": lambda t, who, suit, **_: set(who) <= t.foes and _lack(t, who, suit),
    "cashing": lambda t, card, **_: t.is_top(card, t.others) and not t.order.is_trump(card),
    "keeping-trumps": lambda t, card, other, **_: _is_trump_first(t, other, card),
    "going-high": lambda t, card, other, **_: _both_take(t, card, other),
    "winning-low": lambda t, card, other, **_: _both_take(t, other, card),
    "overtaking-a-friend": lambda t, who, **facts: (
        _friend_holds(t, who) and _only_takes(t, **facts)
    ),
    "taking-the-trick": _only_takes,
    "smearing": lambda t, card, other, **_: card.points > other.points,
    "ducking": lambda t, card, other, best: _only_takes(t, other, card, best),
    "holding-back": lambda t, card, other, **_: other.points >= FAT > card.points,
    "making-a-void": lambda t, card, suit, **_: t.held([t.seat], suit) == (card,),
    "what-to-keep": lambda t, card, other: not {card, other} & set(t.takers),
}


def _is_safe(t: Truth, card: Card, **_: object) -> bool:
    return _after(t, card).is_ours()


def _only_these_beat(t: Truth, card: Card, higher: Cards) -> bool:
    foes = (it for it in t.held(t.foes, TRUMP) if t.order.beats(it, card))
    return set(foes) <= set(higher) and all(_beats(t, top, card) for top in higher)


def _goes_over(t: Truth, card: Card, best: Card, **_: object) -> bool:
    return card in t.takers and _on_top(t, best)


def _leaves(t: Truth, card: Card, who: int, **_: object) -> bool:
    return card not in t.takers and who == t.deal.trick.winner


EFFECTS: Mapping[str, Check] = {
    "lone-trump": lambda t, card: t.order.is_trump(card) and not t.held(t.foes, TRUMP),
    "top-trump": lambda t, card: t.order.is_trump(card) and t.is_top(card, t.foes),
    "trump-below": _only_these_beat,
    "low-trump": lambda t, card, count: count <= sum(_beats(t, it, card) for it in t.order.trumps),
    "seeks": lambda t, card, called: all(called in it.cards for it in _after(t, card).endings),
    "to-partner": lambda t, card, called: (
        t.is_declaring and all(called in it.cards for it in _after(t, card).endings)
    ),
    "last-of-suit": lambda t, suit, **_: not t.held(t.others, suit),
    "below": lambda t, card, top, **_: _beats(t, top, card),
    "top-of-suit": lambda t, card, **_: t.is_top(card, t.others),
    "may-trump": lambda t, who, suit, **_: _lack(t, who, suit),
    "cannot-be-trumped": _is_safe,
    "friend-may-trump": lambda t, who, suit, **_: set(who) <= t.side and _lack(t, who, suit),
    "goes-over": _goes_over,
    "trumps": lambda t, card, best, **_: (
        _goes_over(t, card, best) and _is_trump_first(t, card, best)
    ),
    "over-a-friend": lambda t, who, **facts: _goes_over(t, **facts) and _friend_holds(t, who),
    "trumps-a-friend": lambda t, who, card, best: (
        _goes_over(t, card, best) and _is_trump_first(t, card, best) and _friend_holds(t, who)
    ),
    "takes": lambda t, card, points, **_: (
        not t.later and points == t.view.trick.points + card.points
    ),
    "secures": _is_safe,
    "open-to": lambda t, card, who, higher, **_: (
        _is_behind(t, who) and all(_beats(t, top, card) for top in higher)
    ),
    "still-open": lambda t, who, **_: _is_behind(t, who),
    "adds": lambda t, card, points: points == card.points,
    "adds-nothing": lambda t, card, **_: not card.points,
    "leaves-to-friend": lambda t, **facts: _leaves(t, **facts) and facts["who"] in t.side,
    "leaves-to-foe": lambda t, **facts: _leaves(t, **facts) and facts["who"] in t.foes,
    "leaves-to-stranger": _leaves,
    "friend-behind": lambda t, who, **_: set(who) <= t.side and _is_behind(t, who),
    "rival-behind": lambda t, who, **_: _is_behind(t, who),
    "stays-ours": _is_safe,
    "stays-theirs": lambda t, card: _after(t, card).cannot_beat(t.side),
}
