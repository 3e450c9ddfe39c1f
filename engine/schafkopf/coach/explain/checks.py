"""What the remarks, the first step and the panel state as certain, tested with open cards."""

from collections.abc import Mapping
from functools import partial

from schafkopf.cards import Card, Cards
from schafkopf.coach.explain.truth import Check, Truth
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.actions import Play, parse_action
from schafkopf.rules.order import TRUMP, Group
from schafkopf.rules.results import points_to_win
from schafkopf.rules.tricks import Laid
from schafkopf.search.kernels.layout import Array


def are_neighbours(t: Truth, card: Card, other: Card, **_: object) -> bool:
    rivals = {*t.held(t.others, t.order.group(card)), *t.view.trick.cards}
    return all(t.order.beats(it, card) == t.order.beats(it, other) for it in rivals)


def _are_twins(t: Truth, move: Card, others: Cards) -> bool:
    return all(it.points == move.points and are_neighbours(t, move, it) for it in others)


def _solved(t: Truth, cards: Cards) -> Array:
    from schafkopf.search.rollouts import position_of
    from schafkopf.search.solver import solve_positions
    from schafkopf.search.translation import encode

    return solve_positions(encode(t.game), position_of(t.deal), cards)


def _pay_the_same(t: Truth, move: Card, others: Cards) -> bool:
    return len(set(_solved(t, (move, *others))["payout"].flat)) == 1


def _is_settled(t: Truth, move: Card, others: Cards, is_won: bool) -> bool:
    return _pay_the_same(t, move, others) and bool(_solved(t, (move,))["win"].all()) == is_won


def _is_certain(t: Truth, event: str, after: str, about: Cards, happens: bool) -> bool:
    then = Truth(t.deal, t.seat, parse_action(after))
    if about and about[0] != then.card:
        is_top = about[0] in t.hand and t.order.is_trump(about[0]) and t.is_top(about[0], t.others)
        return is_top and happens == (event != "theirs")
    match event:
        case "wins":
            return happens and then.cannot_beat(t.others)
        case "fat_takes_it":
            return not happens and all(it.points < FAT for it in then.overtakers(t.foes))
        case "friend_trumps":
            return not (happens or t.deal.trick.plays) and t.order.is_trump(then.card)
    return then.cannot_beat(t.foes if happens == (event == "ours") else t.side)


def _holds_trumps(t: Truth, count: int, **_: object) -> bool:
    return len(t.held([t.seat], TRUMP)) == count


CHANCES: Mapping[str, Check] = {
    "surely": partial(_is_certain, happens=True),
    "surely-not": partial(_is_certain, happens=False),
}


def _wins_at_once(t: Truth, other: Card, total: int, **_: object) -> bool:
    is_enough = total >= points_to_win(t.is_declaring)
    return is_enough and Truth(t.deal, t.seat, Play(other)).reaches(total)


def has_run_away(t: Truth, called: Card, **_: object) -> bool:
    return t.is_unplayed(called) and called not in t.held(t.later, called.suit)


REMARKS: Mapping[str, Check] = {
    "exception-few-trumps": _holds_trumps,
    "exception-many-trumps": _holds_trumps,
    "exception-bare-ten": lambda t, usual, **_: t.own(usual) == (usual,),
    "exception-only-tens": lambda t, **_: all(
        it.points >= FAT for it in t.legal if not t.order.is_trump(it)
    ),
    "exception-top-trump": lambda t, **_: t.order.is_trump(t.card) and t.is_top(t.card, t.others),
    "exception-thin-trick": lambda t, points, **_: t.view.trick.points == points and not t.later,
    "exception-ran-away": has_run_away,
    "win-at-once": _wins_at_once,
    "win-or-schneider": _wins_at_once,
    "same-strength": are_neighbours,
    "twins": _are_twins,
    "twins-in-brief": _are_twins,
    "won-anyway": partial(_is_settled, is_won=True),
    "lost-anyway": partial(_is_settled, is_won=False),
    "all-yours": lambda t: all(t.order.is_trump(it) and t.is_top(it, t.foes) for it in t.hand),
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
    "blitz": lambda t, who, queens: set(queens) <= set(t.deal.setup.hands[who] or ()),
    "points": lambda t, ours, theirs, **_: (
        (ours, theirs) == (t.points_of(t.side), t.points_of(t.foes))
    ),
    "points-at-least": lambda t, ours, theirs, **_: (
        ours <= t.points_of(t.side) and theirs <= t.points_of(t.foes)
    ),
    "seat-points": lambda t, who, points: t.view.points[who] == points,
    "muss": lambda t, who, cards: set(cards) <= set(t.deal.hands[who] or ()),
    "void": _lacks,
    "suits-gone": lambda t, suits: all(_lacks(t, seat, suits) for seat in t.others),
    "you-are-partner": lambda t, **_: _is_partner(t, t.seat),
    "partner-played": lambda t, who, card: _is_partner(t, who) and t.deal.player_of(card) == who,
    "partner-said": lambda t, who, **_: _is_partner(t, who) and who in t.deal.kontras,
    "partner-ran": lambda t, who, card: _is_partner(t, who) and card.suit in t.leads_of(who),
    "open-partner": _is_partner,
    "got-from-you": lambda t, who, card: card in (t.deal.hands[who] or ()),
    "partner-left": _is_partner,
    "no-partner": lambda t, who: t.deal.declarers == (who,),
    "partner-open": lambda t, who, **_: t.deal.partner in who,
    "partner-open-or-none": lambda t, who, **_: t.deal.partner in (*who, None),
    "not-partner": lambda t, who, **_: set(who) <= _defenders(t),
    "led-trump": lambda t, who: TRUMP in t.leads_of(who),
    "led-side-suit": lambda t, who: t.leads_of(who) - {TRUMP},
    "smeared": lambda t, who, card, declarer: any(
        Laid(who, card) in trick.plays and trick.winner == declarer for trick in t.deal.all_tricks
    ),
}
