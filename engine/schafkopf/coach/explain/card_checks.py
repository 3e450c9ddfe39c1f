"""What each sentence about a card states as certain, as a test of the open cards."""

from collections.abc import Mapping

from schafkopf.cards import Card, Cards
from schafkopf.coach.explain.checks import are_neighbours, has_run_away
from schafkopf.coach.explain.truth import Check, Truth
from schafkopf.rules.actions import Play
from schafkopf.rules.order import TRUMP
from schafkopf.rules.results import points_to_win
from schafkopf.rules.tricks import Laid


def _holds_for_us(t: Truth, who: int) -> bool:
    return who in t.side and who == t.deal.trick.winner


def _holds(t: Truth, who: int) -> bool:
    return who == t.deal.trick.winner


MAXIMS: Mapping[str, Check] = {
    "partner-holds": _holds_for_us,
    "friend-holds": _holds_for_us,
    "nobody-behind": lambda t: not t.later,
    "only-friends-behind": lambda t: set(t.later) <= t.side,
    "no-higher-trump": lambda t: t.order.is_trump(t.card) and t.is_top(t.card, t.others),
    "top-trump": lambda t, best, **_: t.is_top(best, {t.seat, *t.others}),
    "cannot-be-beaten": lambda t, best, who, **_: t.cannot_beat(who),
    "at-stake": lambda t, points, **_: all(trick.points >= points for trick in t.endings),
    "brings": lambda t, points, **_: t.is_ours() and [e.points for e in t.endings] == [points],
    "brings-at-least": lambda t, points, **_: t.is_ours(points),
    "reaches-win": lambda t, total, **_: (
        t.reaches(total) and total >= 60 + (t.seat in t.deal.declarers)
    ),
    "escapes-schneider": lambda t, total, **_: t.reaches(total) and not t.is_schneider(total, True),
    "reaches-schneider": lambda t, total, **_: (
        t.reaches(total) and t.is_schneider(120 - total, False)
    ),
    "trumps-out": lambda t, count, **_: len(t.held(t.others, TRUMP)) == count,
    "trumps-unseen": lambda t, count, **_: len(t.held(t.others, TRUMP)) <= count,
    "last-card": lambda t, card, **_: t.hand == (card,),
    "only-trump": lambda t, card, **_: t.own() == (card,) and t.deal.trick.led is TRUMP,
    "only-of-suit": lambda t, card, suit, **_: t.own() == (card,) and t.deal.trick.led is suit,
    "only-free-card": lambda t, card, bound, suit, **_: t.legal == [card] and bound in t.hand,
    "called-card-must-fall": lambda t, card, suit, **_: t.legal == [t.deal.game.called],
    "draw-from-the-top": lambda t, card, out, **_: t.is_top(card, t.others),
    "cash-top-trump": lambda t, card, **_: t.is_top(card, t.others),
    "cash-top-card": lambda t, card, suit, **_: t.is_top(card, t.others),
    "cash-a-sure-winner": lambda t, card, suit, **_: t.is_top(card, t.others) and t.is_ours(),
    "cash-after-trumps": lambda t, card, suit, **_: not t.held(t.foes, TRUMP) and t.is_ours(),
    "trumps-are-yours": lambda t, card, **_: not t.held(t.foes, TRUMP) and t.is_ours(),
    "draw-trumps": lambda t, card, top, out, **_: t.is_unplayed(top) and t.order.beats(top, card),
    "force-out-top-trump": lambda t, card, top, kept, **_: all(
        other == top or t.order.beats(kept, other) for other in t.held(t.others, TRUMP)
    ),
    "lead-trump-for-declarer": lambda t, card, who, **_: who in t.side,
    "make-declarer-trump": lambda t, card, who, suit, **_: not t.held([who], suit),
    "lead-a-singleton": lambda t, card, suit, **_: t.own() == (card,) and t.held([t.seat], TRUMP),
    "discard-for-a-void": lambda t, card, suit, **_: t.own() == (card,) and not t.takers,
    "void-on-a-friends-trick": lambda t, card, suit, ally, **_: t.own() == (card,),
    "lead-low": lambda t, card, **_: t.own()[-1] == card,
    "short-suit-to-declarer": lambda t, card, who, **_: t.later[-1] == who,
    "long-suit-through-declarer": lambda t, card, who, count, suit, **_: len(t.own()) == count,
    "take-with-top-of-suit": lambda t, card, **_: t.is_top(card, {t.seat, *t.others}),
    "take-cheaply": lambda t, card, **_: t.takers[-1] == card,
    "trump-cheaply": lambda t, card, **_: t.takers[-1] == card,
    "take-with-only-winner": lambda t, card, **_: t.takers == (card,),
    "must-overtake": lambda t, card, **_: len(t.takers) == len(t.legal) and t.takers[-1] == card,
    "decide-the-game": lambda t, card, **_: t.is_ours() and card in t.takers,
    "give-no-points": lambda t, card, **_: not t.takers and not card.points,
    "give-few-points": lambda t, card, points, **_: (
        not t.takers and points == card.points == min(other.points for other in t.legal)
    ),
    "nothing-to-smear": lambda t, **_: all(card.points < 10 for card in t.legal),
    "keep-ten-guarded": lambda t, card, guard, ten, **_: t.own(ten) == (ten, guard) and card != ten,
    "keep-the-better-trump": lambda t, card, kept, **_: not t.takers and kept.points < card.points,
    "unload-points": lambda t, **_: t.cannot_beat([t.seat]),
    "duck": lambda t, **_: t.cannot_beat([t.seat]),
    "take-and-unload": lambda t, **_: len(t.takers) == len(t.legal),
    "lead-to-lose": lambda t, card, higher, **_: (
        t.is_unplayed(higher) and t.order.beats(higher, card)
    ),
    "tout-take-safely": lambda t, card, **_: t.is_ours(),
    "tout-break": lambda t, card, who, **_: t.cannot_beat([who]),
    "bettel-unload": lambda t, card, who, **_: t.cannot_beat([who]),
    "bettel-duck": lambda t, **_: t.cannot_beat([t.seat]),
    "holder-led-trump": lambda t, who: _holds(t, who) and TRUMP in t.leads_of(who),
    "holder-led-side-suit": lambda t, who: _holds(t, who) and t.leads_of(who) - {TRUMP},
    "holder-smeared": lambda t, who: _holds(t, who) and t.has_smeared(who),
    "holder-probably-friend": _holds,
    "may-be-beaten": lambda t, who, **_: set(who) <= set(t.later),
    "points-so-far": lambda t, points: t.view.trick.points == points,
    "nothing-so-far": lambda t: not t.view.trick.points,
    "no-points-yet": lambda t: not t.view.trick.points + t.card.points,
    "run-away": lambda t, called, count, **_: called in t.own() and len(t.own()) == count,
    "seek": lambda t, called, **_: t.card.suit is called.suit and t.is_unplayed(called),
    "seek-to-trump": lambda t, called, **_: t.card.suit is called.suit and t.is_unplayed(called),
    "seek-with-points": lambda t, called, count, **_: (
        len(t.own()) == count and t.is_unplayed(called)
    ),
    "ace-against-few-trumps": lambda t, card, **_: (
        t.is_top(card, t.others) and len(t.order.trumps) == 4
    ),
    "set-up-a-suit": lambda t, top, **_: t.is_unplayed(top) and len(t.own()) > 1,
    "defenders-lead-side-suits": lambda t, card: not t.order.is_trump(card) and card.points < 10,
    "only-trumps-left": lambda t, top, **_: (
        all(map(t.order.is_trump, t.legal)) and t.is_unplayed(top)
    ),
    "take-with-points": lambda t, card, **_: card in t.takers and card.points,
    "trump-with-points": lambda t, card, **_: card in t.takers and t.order.is_trump(card),
    "take-high": lambda t, card, low, **_: low in t.takers and t.order.beats(card, low),
    "take-and-keep-points": lambda t, card, low, **_: card in t.takers and low.points > card.points,
    "secure-the-trick": lambda t, card, **_: card in t.takers and t.later,
    "smear-in-hope": lambda t, who, **_: set(who) <= set(t.later),
    "leave-to-those-behind": lambda t, who, **_: set(who) <= set(t.later),
    "no-need-to-overtake": lambda t, kept, **_: kept in t.takers,
    "would-be-beaten": lambda t, kept, **_: kept in t.takers and t.later,
    "withhold": lambda t, called, **_: called in t.legal,
    "under-must-fall": lambda t, card, **_: card == t.deal.under and not t.legal,
    "kept-ace-must-fall": lambda t, card, **_: t.legal == [card] == [t.game.kept_ace],
    "only-lead-of-called-suit": lambda t, card, **_: (
        t.legal == [card] and len(t.own()) == len(t.hand)
    ),
    "already-decided": lambda t, card: any(
        (trick.winner == t.deal.declarer) != t.game.contract.tout for trick in t.deal.tricks
    ),
    "tout-trumps-first": lambda t, card: t.order.is_trump(card) and t.own()[0] == card,
    "tout-take-high": lambda t, card: t.takers[0] == card,
    "tout-cannot-take": lambda t, card: not t.takers,
    "tout-force-high": lambda t, card, who: card in t.takers and who in t.later,
    "bettel-shed-danger": lambda t, card: card.suit is not t.deal.trick.led,
    "bettel-cannot-duck": lambda t, card, **_: (
        len(t.takers) == len(t.legal) and t.takers[-1] == card
    ),
    "bettel-pass-the-lead": lambda t, who, **_: not any(t.held([who], c.suit) for c in t.hand),
    "bettel-leave-him-the-trick": lambda t, card, who, **_: _holds(t, who) and card not in t.takers,
    "bettel-stay-low": lambda t, who, **_: who in t.later,
    "leaster-keep-a-winner": lambda t, card, **_: card not in t.takers and not t.has_trick,
    "leaster-cheap-trick": lambda t, card, **_: card in t.takers and not t.has_trick,
    "leaster-last-chance": lambda t, card: card in t.takers and not t.has_trick,
    "duck-with-only-loser": lambda t, card, **_: set(t.legal) - set(t.takers) == {card},
    "hope-to-be-overtaken": lambda t, **_: len(t.takers) == len(t.legal) and t.later,
}
"""For reason.yaml and clause.yaml."""


def _guards(t: Truth, other: Card, guarded: Card, **_: object) -> bool:
    return guarded in t.own(other) and t.order.beats(guarded, other)


def _counts_less(t: Truth, card: Card, other: Card, extra: int, **_: object) -> bool:
    return other.points - card.points == extra


def _are_all_above(t: Truth, card: Card, tops: Cards) -> bool:
    return all(it in tops for it in t.held(t.others, TRUMP) if t.order.beats(it, card))


FINDINGS: Mapping[str, Check] = {
    "give-less": _counts_less,
    "hand-over-less": _counts_less,
    "as-strong-but-dearer": lambda t, **facts: (
        _counts_less(t, **facts) and are_neighbours(t, **facts)
    ),
    "no-safer-later": lambda t, card, other, extra, **_: _counts_less(t, other, card, extra),
    "force-out-a-top-trump": lambda t, card, tops, **_: _are_all_above(t, card, tops),
    "spare-a-top-trump": lambda t, card, tops, **_: _are_all_above(t, card, tops),
    "too-few-to-draw": lambda t, other, **_: t.order.is_trump(other),
    "add-more": lambda t, card, other, extra, **_: _counts_less(t, other, card, extra),
    "fight-for-the-points": lambda t, other, points, **_: (
        other not in t.takers and t.view.trick.points + other.points == points
    ),
    "too-low": lambda t, card, other, **_: other in t.takers and t.order.beats(card, other),
    "less-safe": lambda t, card, other, **_: other in t.takers and t.order.beats(card, other),
    "points-would-be-beaten": lambda t, other, points, who, **_: (
        other in t.takers and other.points == points and set(who) <= set(t.later)
    ),
    "fight-for-the-trick": lambda t, card, other, **_: card in t.takers and other not in t.takers,
    "loses-the-lead": lambda t, other, top, **_: t.is_unplayed(top) and t.order.beats(top, other),
    "hold-points-back": lambda t, other, points, **_: other.points == points,
    "keep-points-out": lambda t, other, points, **_: other.points == points,
    "only-hope": lambda t, card, other, **_: card.points > other.points,
    "bring-points-home": lambda t, card, points, **_: card.points == points,
    "points-safer-now": lambda t, card, points, **_: card.points == points,
    "shed-points": lambda t, card, points, **_: card.points == points,
    "shed-points-elsewhere": lambda t, other, points, **_: other.points == points,
    "shed-a-loser": lambda t, card, other, **_: (
        other in t.takers and not (t.view.trick.plays and card in t.takers)
    ),
    "keep-the-stronger": lambda t, card, other, **_: t.order.beats(other, card),
    "not-needed-here": lambda t, other, **_: other in t.takers,
    "keep-a-guard": _guards,
    "keep-a-stopper": _guards,
    "keep-a-way-out": lambda t, other, third, **_: _guards(t, other, third),
    "make-a-void": lambda t, card, suit, **_: t.held([t.seat], suit) == (card,),
    "free-to-smear": lambda t, card, third, **_: (
        t.held([t.seat], TRUMP) == (card,) and third in t.hand
    ),
    "trumps-first": lambda t, card, **_: t.order.is_trump(card),
    "draw-before-the-winner": lambda t, card, third, **_: (
        t.order.is_trump(card) and third in t.hand
    ),
    "keep-trumps-for-trumping": lambda t, other, **_: t.order.is_trump(other),
    "outranked": lambda t, **_: all(
        t.order.beats(it, own) for it in t.held(t.others, TRUMP) for own in t.held([t.seat], TRUMP)
    ),
    "drive-out": lambda t, card, third, top, **_: (
        third in t.own(card) and t.is_unplayed(top) and t.order.beats(top, third)
    ),
    "lead-next": lambda t, card, third, **_: card in t.takers and third in t.hand,
    "as-strong-but-richer": lambda t, card, other, **_: (
        are_neighbours(t, card, other) and card.points == other.points + 1
    ),
    "give-up-the-trick": lambda t, other, **_: Truth(t.deal, t.seat, Play(other)).cannot_beat(
        t.side
    ),
    "wins-now": lambda t, **_: t.reaches(points_to_win(t.is_declaring)),
    "wins-for-schneider": lambda t, **_: t.reaches(points_to_win(t.is_declaring)),
    "get-the-needed-trick": lambda t, **_: not t.has_trick,
}
"""For finding.yaml. Their chances are claims of their own."""


def _count_alike(t: Truth, card: Card, other: Card, extra: int = 0) -> bool:
    return abs(card.points - other.points) == extra


def _keeps_the_stronger(t: Truth, card: Card, other: Card) -> bool:
    return t.order.beats(other, card) and other in t.hand


SAMENESS: Mapping[str, Check] = {
    "no-winner": _count_alike,
    "as-strong": _count_alike,
    "give-less": _counts_less,
    "stake-less": _counts_less,
    "hand-over-less": lambda t, **facts: _counts_less(t, **facts) and t.cannot_beat(t.side),
    "thriftier": lambda t, card, other, extra: _counts_less(t, other, card, extra),
    "richer-catch": lambda t, card, other, extra: _counts_less(t, other, card, extra),
    "rich-trick": lambda t, card, other, extra: _counts_less(t, other, card, extra),
    "add-more": lambda t, card, other, extra: _counts_less(t, other, card, extra),
    "middle-course": lambda t, card, other, cheap: cheap.points < card.points < other.points,
    "high-enough": lambda t, card, other: _keeps_the_stronger(t, card, other) and t.is_ours(),
    "keep-the-stronger": _keeps_the_stronger,
    "contest": lambda t, card, other, points: (
        card in t.takers and other not in t.takers and t.view.trick.points == points
    ),
    "force": lambda t, card, other: card in t.takers and other not in t.takers and t.later,
    "risk-less": lambda t, other, points, **_: other.points == points and t.later,
    "keep-the-top": lambda t, other, **_: t.order.is_trump(other) and t.is_top(other, t.others),
    "also-beaten": lambda t, card, other, top: (
        t.is_unplayed(top) and t.order.beats(card, top) and t.order.beats(top, other)
    ),
    "costs-a-top-trump": lambda t, card, tops, **_: _are_all_above(t, card, tops),
    "keep-the-trump": _keeps_the_stronger,
    "void": lambda t, card, suit, **_: (
        t.held([t.seat], suit) == (card,) and t.held([t.seat], TRUMP)
    ),
    "guard": _guards,
    "dead-suit": lambda t, suit, **_: not t.held(t.others, suit),
    "last-trump": lambda t, top, **_: {*t.held(t.others, TRUMP)} <= {top},
    "free-round": lambda t, card, **_: t.order.is_trump(card) and t.is_top(card, t.others),
}
"""For same.yaml."""


def _goes_over(t: Truth, card: Card, best: Card, **_: object) -> bool:
    return card in t.takers and t.view.trick.best == Laid(t.deal.trick.winner, best)


def _trumps(t: Truth, card: Card, best: Card, is_over_a_trump: bool) -> bool:
    is_trumping = t.order.is_trump(card) and t.deal.trick.led is not TRUMP
    return is_trumping and _goes_over(t, card, best) and t.order.is_trump(best) == is_over_a_trump


def _stays_under(t: Truth, card: Card, follows: bool) -> bool:
    return card not in t.takers and (t.order.group(card) is t.deal.trick.led) == follows


def _can_take_it(t: Truth, who: int, top: Card, **_: object) -> bool:
    is_answered = any(t.order.beats(it, top) for it in t.overtakers(t.side))
    return who in t.foes and top in t.overtakers([who]) and not is_answered


DEEDS: Mapping[str, Check] = {
    "can-take-it": _can_take_it,
    "only-if-spared": _can_take_it,
    "points": lambda t, points: t.card.points == points,
    "no-points": lambda t: not t.card.points,
    "lead-top-trump": lambda t, card: t.order.is_trump(card) and t.is_top(card, t.others),
    "lead-high-trump": _are_all_above,
    "lead-top-card": lambda t, card, **_: t.is_top(card, t.others),
    "go-over": _goes_over,
    "trump": lambda t, card, best, **_: _trumps(t, card, best, is_over_a_trump=False),
    "overtrump": lambda t, card, best, **_: _trumps(t, card, best, is_over_a_trump=True),
    "smear": lambda t, card, **_: card.points and card not in t.takers,
    "follow": lambda t, card, **_: _stays_under(t, card, follows=True),
    "discard": lambda t, card, **_: _stays_under(t, card, follows=False),
    "undertrump": lambda t, card, best, **_: (
        t.order.is_trump(card) and t.order.beats(best, card) and _stays_under(t, card, False)
    ),
    "ducks": lambda t: t.cannot_beat([t.seat]),
    "own-trick": lambda t: t.cannot_beat(t.others),
    "sure": lambda t: t.is_ours(),
    "unbeatable": lambda t: t.is_ours(),
    "friend-keeps-it": lambda t, who: _holds_for_us(t, who) and t.is_ours(),
    "lost": lambda t, who: _holds(t, who) and t.cannot_beat(t.side),
    "may-be-beaten": lambda t, **_: t.later and t.card in t.takers,
    "left": lambda t, who: _holds(t, who) and t.cannot_beat(t.side) and t.takers,
    "friend-may-be-beaten": lambda t, who, **_: _holds_for_us(t, who) and t.later,
    "foe-holds": lambda t, who, **_: _holds(t, who) and who in t.foes,
    "will-be-beaten": lambda t, who, **_: set(who) <= set(t.later),
    "may-go-over": lambda t, who, **_: set(who) <= set(t.later),
    "side-unknown": _holds,
}
"""For deed.yaml."""


def _leads_trump_for(t: Truth, card: Card, who: int, **_: object) -> bool:
    return t.order.is_trump(card) and who in t.side


def _seeks(t: Truth, card: Card, called: Card, **_: object) -> bool:
    return not t.is_declaring and t.order.group(card) is called.suit and t.is_unplayed(called)


CONVENTIONS: Mapping[str, Check] = {
    "lead-trump": _leads_trump_for,
    "lead-trump-as-partner": _leads_trump_for,
    "lead-trump-as-a-sign": _leads_trump_for,
    "run-away": lambda t, card, called, **_: called in t.own(card) and card != called,
    "spare-the-called-suit": lambda t, card, suit, **_: (
        t.is_declaring and t.order.group(card) is not suit
    ),
    "seek": _seeks,
    "seek-the-partner": _seeks,
    "seek-for-a-void": lambda t, card, called, **_: (
        _seeks(t, card, called) and not t.held(t.side - {t.seat}, called.suit)
    ),
    "ace-against-few-trumps": lambda t, who, **_: who in t.foes and len(t.order.trumps) == 4,
    "long-suit": lambda t, who, **_: who == t.later[0],
    "short-suit": lambda t, who, **_: who == t.later[-1],
    "lead-a-side-suit": lambda t, card, who, **_: who in t.foes and not t.order.is_trump(card),
    "trump-the-called-card": lambda t, card, **_: not t.is_declaring and t.order.is_trump(card),
    "trump-the-called-suit": has_run_away,
    "smear": lambda t, **_: t.is_ours(),
    "give-no-points": lambda t, **_: t.cannot_beat(t.side),
    "give-little": lambda t, **_: t.cannot_beat(t.side),
    "give-little-anyway": lambda t, **_: t.cannot_beat(t.side),
    "lead-trump-instead": _leads_trump_for,
    "keep-the-points": lambda t, **_: t.cannot_beat(t.side),
}
"""For convention.yaml."""


def _is_gift(t: Truth, card: Card, cheap: Card, points: int, few: int, **_: object) -> bool:
    lines = (Truth(t.deal, t.seat, Play(each)) for each in (card, cheap))
    is_lost = all(line.cannot_beat(t.side) for line in lines)
    return is_lost and (card.points, cheap.points) == (points, few)


GIFTS: Mapping[str, Check] = {
    "lost": lambda t, who, best: who in t.foes and t.view.trick.best == Laid(who, best),
    "blank": lambda t, **facts: _is_gift(t, **facts) and not facts["few"],
    "dearer": _is_gift,
}
