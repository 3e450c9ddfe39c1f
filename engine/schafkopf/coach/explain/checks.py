"""What the sentences about hands, ties and the table state as certain, tested with open cards."""

from collections.abc import Mapping
from functools import partial

from schafkopf.cards import Card, Cards, Suit, count_points
from schafkopf.coach.explain.truth import Check, Truth
from schafkopf.rules.actions import Announce, parse_action
from schafkopf.rules.contracts import Contract
from schafkopf.rules.order import TRUMP, Group
from schafkopf.rules.tricks import Laid
from schafkopf.search.kernels.layout import Array


def _trumps(t: Truth, count: int, best: Card, **_: object) -> bool:
    trumps = t.holding().trumps
    return len(trumps) == count and trumps[0] == best


def _callable(t: Truth) -> list[Card]:
    calls = (each.contract.called for each in t.view.legal_actions() if isinstance(each, Announce))
    return [card for card in calls if card]


def _length(t: Truth, suit: Suit) -> int:
    return len(t.held([t.seat], suit))


def _is_shortest(t: Truth, called: Card, **_: object) -> bool:
    return _length(t, called.suit) == min(_length(t, card.suit) for card in _callable(t))


def _empties(t: Truth, suits: tuple[Suit, ...], **_: object) -> bool:
    return set(suits) <= set(t.holding(without=t.buried).voids)


def _trumps_against(t: Truth, game: Contract) -> int:
    holding = t.holding(game)
    return len(holding.order.trumps) - len(holding.trumps)


def _keeps(t: Truth, kept: Cards, **_: object) -> bool:
    return set(kept) <= set(t.hand) - set(t.buried)


HANDS: Mapping[str, Check] = {
    "some-trumps": _trumps,
    "strong-trumps": lambda t, count, best, tops, rank: (
        _trumps(t, count, best) and sum(card.rank is rank for card in t.holding().trumps) == tops
    ),
    "one-trump": lambda t, best: t.holding().trumps == (best,),
    "no-trump": lambda t: not t.holding().trumps,
    "you-have-aces": lambda t, aces, **_: set(aces) <= set(t.holding().aces),
    "you-have-voids": lambda t, suits, **_: set(suits) <= set(t.holding().voids),
    "weak-single-game": lambda t, losers, **_: len(t.holding().losers) == losers,
    "pick-late": lambda t, passed, **_: len(t.deal.moves) == passed,
    "kontra-against-tout": lambda t, top, **_: t.holding().trumps[0] == top == t.order.trumps[0],
    "said-it-once": lambda t: t.seat in t.deal.kontras,
    "pass-behind-a-volunteer": lambda t, who, **_: who in t.deal.auction.volunteers,
    "call-the-only-sow": lambda t, called: _callable(t) == [called],
    "call-the-only-card": lambda t, called: _callable(t) == [called],
    "call-the-shortest-suit": _is_shortest,
    "call-for-points": _is_shortest,
    "call-any-short-suit": _is_shortest,
    "call-a-ten": lambda t, called: len(t.holding().aces) == len(t.order.side_suits),
    "bury-points": lambda t, points: count_points(t.buried) == points,
    "bury-for-a-void": _empties,
    "bury-and-keep-trumps": lambda t, cards, **_: not t.order.select(cards, TRUMP),
}
"""For reason.yaml and clause.yaml."""

CHOICES: Mapping[str, Check] = {
    "trumps-and-aces": HANDS["you-have-aces"],
    "trumps-and-a-void": HANDS["you-have-voids"],
    "top-trumps-missing": lambda t, missing, **_: (
        set(missing) <= set(t.holding().order.trumps) - set(t.hand)
    ),
    "too-many-losers": lambda t, losers, **_: losers == t.holding().losers,
    "fewer-trumps-against-you": lambda t, game, rival, few, many, **_: (
        (few, many) == (_trumps_against(t, game), _trumps_against(t, rival))
    ),
    "fewer-losers": lambda t, game, rival, few, many, **_: (
        (few, many) == (len(t.holding(game).losers), len(t.holding(rival).losers))
    ),
    "call-the-shorter-suit": lambda t, suit, rival, few, many, **_: (
        (few, many) == (_length(t, suit), _length(t, rival))
    ),
    "call-and-bury-the-other": lambda t, rival, cards, **_: (
        set(cards) == set(t.held([t.seat], rival))
    ),
    "bury-a-whole-suit": _empties,
    "bury-more-points": lambda t, rival, few, many, **_: (
        (few, many) == (count_points(rival), count_points(t.buried))
    ),
    "bury-no-trump": _keeps,
    "keep-an-ace": _keeps,
}


def _are_twins(t: Truth, move: Card, others: Cards) -> bool:
    rivals = {*t.held(t.others, t.order.group(move)), *t.view.trick.cards}
    return all(
        other.points == move.points
        and all(t.order.beats(card, move) == t.order.beats(card, other) for card in rivals)
        for other in others
    )


def _solved(t: Truth, cards: Cards) -> Array:
    from schafkopf.search.encoding import encode
    from schafkopf.search.rollouts import position_of
    from schafkopf.search.solver import solve_positions

    return solve_positions(encode(t.game), position_of(t.deal), cards)


def _pay_the_same(t: Truth, move: Card, others: Cards) -> bool:
    return len(set(_solved(t, (move, *others))["payout"].flat)) == 1


def _is_settled(t: Truth, move: Card, others: Cards, is_won: bool) -> bool:
    return _pay_the_same(t, move, others) and bool(_solved(t, (move,))["win"].all()) == is_won


def _is_unbeaten(t: Truth, who: int, best: Card) -> bool:
    return not t.takers and t.view.trick.best == Laid(who, best)


def _is_sure(t: Truth, event: str, after: str, about: Cards) -> bool:
    if event == "wins":
        return t.order.is_trump(about[0]) and t.is_top(about[0], t.others)
    after_it = Truth(t.deal, t.seat, parse_action(after))
    return after_it.cannot_beat(t.foes if event == "ours" else t.side)


CHANCES: Mapping[str, Check] = {"surely": _is_sure}

REMARKS: Mapping[str, Check] = {
    "holds": _is_unbeaten,
    "foe-holds": lambda t, who, best: who in t.foes and _is_unbeaten(t, who, best),
    "twins": _are_twins,
    "twins-in-brief": _are_twins,
    "won-anyway": partial(_is_settled, is_won=True),
    "lost-anyway": partial(_is_settled, is_won=False),
    "same-solved": _pay_the_same,
    "all-same-solved": _pay_the_same,
}

THINKING: Mapping[str, Check] = {
    "score": lambda t, points, target: (
        points <= t.points_of(t.side) and target == 60 + t.is_declaring
    ),
    "held": lambda t, who, best, **_: t.view.trick.best == Laid(who, best),
    "behind": lambda t, who: list(who) == t.later,
    "no-trumps-held": lambda t: not t.held([t.seat], TRUMP),
    "no-trumps-out": lambda t: not t.held(t.others, TRUMP),
    "last": lambda t: not t.later,
    "declarer-last": lambda t, who: who == t.deal.declarer == t.later[-1],
    "declarer-between": lambda t, who: who == t.deal.declarer != t.later[-1],
    "trump-count": lambda t, own, unseen: (
        own == len(t.held([t.seat], TRUMP)) and unseen >= len(t.held(t.others, TRUMP))
    ),
}


def _lacks(t: Truth, who: int, suits: tuple[Group, ...]) -> bool:
    return not any(t.held([who], suit) for suit in suits)


def _is_partner(t: Truth, who: int, **_: object) -> bool:
    return who == t.deal.partner


def _defenders(t: Truth) -> set[int]:
    return t.foes if t.is_declaring else t.side


PANEL: Mapping[str, Check] = {
    "trumps": lambda t, count, own: (
        (count, own) == (len(t.held(t.others, TRUMP)), len(t.held([t.seat], TRUMP)))
    ),
    "trumps-at-most": lambda t, count, own: (
        count >= len(t.held(t.others, TRUMP)) and own == len(t.held([t.seat], TRUMP))
    ),
    "no-trumps": lambda t: not t.held(t.others, TRUMP),
    "points": lambda t, ours, theirs, **_: (
        (ours, theirs) == (t.points_of(t.side), t.points_of(t.foes))
    ),
    "points-at-least": lambda t, ours, theirs, **_: (
        ours <= t.points_of(t.side) and theirs <= t.points_of(t.foes)
    ),
    "seat-points": lambda t, who, points: t.view.points[who] == points,
    "void": _lacks,
    "suits-gone": lambda t, suits: all(_lacks(t, seat, suits) for seat in t.others),
    "you-are-partner": lambda t, **_: _is_partner(t, t.seat),
    "partner-played": lambda t, who, card: _is_partner(t, who) and t.deal.player_of(card) == who,
    "partner-said": lambda t, who, **_: _is_partner(t, who) and who in t.deal.kontras,
    "partner-ran": lambda t, who, card: _is_partner(t, who) and card.suit in t.leads_of(who),
    "partner-left": _is_partner,
    "no-partner": lambda t, who: t.deal.declarers == (who,),
    "partner-open": lambda t, who, **_: t.deal.partner in who,
    "partner-open-or-none": lambda t, who, **_: t.deal.partner in (*who, None),
    "not-partner": lambda t, who, **_: set(who) <= _defenders(t),
    "led-trump": lambda t, who: TRUMP in t.leads_of(who),
    "led-side-suit": lambda t, who: t.leads_of(who) - {TRUMP},
    "smeared": lambda t, who, card, declarer: any(
        Laid(who, card) in trick.plays and trick.winner == declarer
        for trick in (*t.deal.tricks, t.deal.trick)
    ),
}
