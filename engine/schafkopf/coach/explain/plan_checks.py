"""What plans and purposes state as certain, tested with open cards."""

from collections.abc import Iterable, Mapping

from schafkopf.cards import TOTAL_POINTS, Card, Cards, Suit, count_points
from schafkopf.coach.explain.truth import Check, Truth
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.actions import Play
from schafkopf.rules.contracts import Goal
from schafkopf.rules.facts import Statement
from schafkopf.rules.order import TRUMP, Group
from schafkopf.rules.results import points_to_win, schneider_limit, verdict
from schafkopf.rules.tricks import Trick


def _rivals(t: Truth) -> set[int]:
    return t.foes if t.game.contract.has_sides else t.others


def _own(t: Truth, group: Group) -> Cards:
    return t.order.sort(t.held([t.seat], group))


def _holds(t: Truth, cards: Iterable[Card], **_: object) -> bool:
    return set(cards) <= set(t.hand)


def _are_out(t: Truth, cards: Iterable[Card]) -> bool:
    return all(map(t.is_unplayed, cards))


def _lack(t: Truth, seats: Iterable[int], *groups: Group) -> bool:
    return not any(t.held(seats, group) for group in groups)


def _higher(t: Truth, card: Card) -> Cards:
    theirs = t.held(_rivals(t), t.order.group(card))
    return tuple(other for other in theirs if t.order.beats(other, card))


def _are_tops(t: Truth, cards: Cards) -> bool:
    return _holds(t, cards) and not any(_higher(t, card) for card in cards)


def _are_sure(t: Truth, cards: Cards) -> bool:
    return all(map(t.order.is_trump, cards)) and _are_tops(t, cards)


def _trump_tricks(t: Truth, cards: Cards) -> int:
    """Each higher trump of the opponents takes one card at most."""
    return max(n + 1 - len(_higher(t, card)) for n, card in enumerate(cards))


def _tops_in(t: Truth, count: int, suits: tuple[Suit, ...]) -> bool:
    return sum(t.is_top(card, t.others) for suit in suits for card in _own(t, suit)) >= count


def _are_winners(t: Truth, cards: Cards) -> bool:
    return _holds(t, cards) and all(t.is_top(card, t.others) for card in cards)


def _has_few_trumps(t: Truth, who: int) -> bool:
    return who in t.foes and 2 * len(t.held([who], TRUMP)) <= len(t.deal.hands[who] or ())


def _may_lead(t: Truth) -> bool:
    """With a choice of cards, as far as the open trick and the size of the hand tell."""
    if t.deal.to_move != t.seat or not t.deal.trick.plays:
        return True
    return len(t.hand) > (2 if t.takers else 3)


def _may_trump(t: Truth, seats: Iterable[int]) -> bool:
    """One of them has not shown out of trumps. What may be is tested against the play so far."""
    rounds = (trick for trick in t.deal.all_tricks if trick.led is TRUMP)
    plays = (laid for trick in rounds for laid in trick.plays if laid.card and not laid.under)
    return bool({*seats} - {it.seat for it in plays if it.card and not t.order.is_trump(it.card)})


def _may_trump_behind(t: Truth, who: int) -> bool:
    seats = t.deal.rules.seats
    return _may_trump(t, ((who + n) % seats for n in range(1, (t.seat - who) % seats)))


def _has_points(t: Truth) -> bool:
    return any(card.points for card in t.hand)


def _lost_trick(t: Truth) -> Trick | None:
    """The open trick, if the opponents get it whatever is played."""
    trick = t.deal.trick
    if t.deal.to_move != t.seat or not trick.plays or trick.winner not in t.foes or t.takers:
        return None
    is_lost = all(Truth(t.deal, t.seat, Play(card)).cannot_beat(t.side) for card in t.legal[:1])
    return trick if is_lost else None


def _points(t: Truth, side: set[int]) -> int:
    lost = _lost_trick(t)
    return t.points_of(side) + (lost.points if lost and lost.winner in side else 0)


def _are_beatable(t: Truth, cards: Cards) -> bool:
    def is_beatable(card: Card) -> bool:
        members = t.order.members(t.order.group(card))
        return any(map(t.is_unplayed, members[: members.index(card)]))

    return _holds(t, cards) and all(map(is_beatable, cards))


def _foes_lack_trumps(t: Truth) -> bool:
    return _lack(t, t.foes, TRUMP)


def _is_missing(t: Truth, missing: Statement, total: int) -> bool:
    stated, true = missing.facts["points"], total - t.points_of(t.side)
    assert isinstance(stated, int)
    return stated == {"in-all": total, "more": true}.get(missing.id, max(stated, true))


def _for_game(t: Truth, missing: Statement) -> bool:
    return _is_missing(t, missing, points_to_win(t.is_declaring))


def _is_decided(t: Truth, is_won: bool) -> bool:
    if t.game.contract.is_by_tricks:
        is_bettel = t.game.contract.goal is Goal.NO_TRICK
        has_failed = any((k.winner == t.deal.declarer) == is_bettel for k in t.deal.tricks)
        return has_failed and is_won != t.is_declaring
    winners = t.side if is_won else t.foes
    return _points(t, winners) >= points_to_win(t.is_declaring == is_won)


def _is_settled(t: Truth, is_won: bool) -> bool:
    """The verdict is the same whether the declarers take all that is left, or nothing."""
    declarers, defenders = (t.side, t.foes) if t.is_declaring else (t.foes, t.side)
    tricks = [*t.deal.tricks, *filter(None, [_lost_trick(t)])]
    taken = sum(trick.winner in declarers for trick in tricks)
    left = t.deal.rules.hand_size - len(tricks)
    least = verdict(t.game, _points(t, declarers), taken)
    most = verdict(t.game, TOTAL_POINTS - _points(t, defenders), taken + left)
    return least == most and _is_decided(t, is_won)


def _schneider_target(t: Truth, is_won: bool) -> int:
    limit = schneider_limit(t.deal.rules, declarers_won=t.is_declaring == is_won)
    assert limit is not None
    return TOTAL_POINTS - limit if is_won else limit + 1


def _for_schneider(t: Truth, missing: Statement, is_won: bool) -> bool:
    return _is_decided(t, is_won) and _is_missing(t, missing, _schneider_target(t, is_won))


def _is_last_against(t: Truth, card: Card) -> bool:
    return set(t.held(t.foes, TRUMP)) <= {card}


def _plays_last(t: Truth, who: int) -> bool:
    return (who + 1) % t.deal.rules.seats == t.seat


def _is_solid(t: Truth, groups: Iterable[Group]) -> bool:
    """Played from the top, each card meets only lower ones of its group."""
    return all(
        len(t.held([foe], group)) <= number
        for group in groups
        for number, card in enumerate(_own(t, group))
        for foe in t.foes
        if not t.is_top(card, [foe])
    )


def _is_covered(t: Truth) -> bool:
    return all(
        sum(t.order.beats(card, other) for other in t.held(t.others, suit)) <= lower_own
        for suit in t.order.side_suits
        for lower_own, card in enumerate(reversed(_own(t, suit)))
    )


def _are_lowest(t: Truth, cards: Cards, seats: Iterable[int]) -> bool:
    return _holds(t, cards) and not any(
        t.order.beats(card, other) for card in cards for other in t.held(seats, t.order.group(card))
    )


def _has_no_points(t: Truth) -> bool:
    return all(card.points < FAT for card in t.hand if card != t.deal.under)


def _has_swept(t: Truth, who: int) -> bool:
    return all(trick.winner == who for trick in t.deal.tricks)


PLANS: Mapping[str, Check] = {
    "for-game": _for_game,
    "for-game-with": lambda t, who, missing: t.side == {t.seat, *who} and _for_game(t, missing),
    "for-game-alone": lambda t, missing: t.side == {t.seat} and _for_game(t, missing),
    "for-schneider": lambda t, missing: _for_schneider(t, missing, is_won=True),
    "for-escape": lambda t, missing: _for_schneider(t, missing, is_won=False),
    "for-schwarz": lambda t: _is_decided(t, is_won=True),
    "for-trick": lambda t: _is_decided(t, is_won=False),
    "hardly-schneider": lambda t: _is_decided(t, is_won=True),
    "hope-to-escape": lambda t, missing: _is_missing(t, missing, _schneider_target(t, False)),
    "for-won": lambda t: _is_settled(t, is_won=True),
    "for-lost": lambda t: _is_settled(t, is_won=False),
    "out": lambda t, count: count == len(t.held(t.others, TRUMP)),
    "out-at-most": lambda t, count: count >= len(t.held(t.others, TRUMP)),
    "draw": lambda t, own, **_: own == len(_own(t, TRUMP)) and _may_lead(t),
    "draw-last": lambda t, card: (
        _is_last_against(t, card) and t.order.beats(_own(t, TRUMP)[0], card)
    ),
    "leave-last": _is_last_against,
    "keep-last": lambda t, card: _own(t, TRUMP) == (card,),
    "last-falls": lambda t, card: _own(t, TRUMP) == (card,) and not t.takers,
    "force-trumps": lambda t: not _own(t, TRUMP),
    "rely-on-partner": lambda t: not _own(t, TRUMP) and _has_points(t),
    "only-trumps": lambda t: _foes_lack_trumps(t) and _lack(t, [t.seat], *t.order.side_suits),
    "cash": lambda t: _foes_lack_trumps(t) and _may_lead(t),
    "trump-in": _foes_lack_trumps,
    "keep-high-cards": lambda t: _foes_lack_trumps(t) and not _own(t, TRUMP),
    "run-away": lambda t, called, suit: called in t.hand and len(_own(t, suit)) >= 4,
    "feed": lambda t, who: who in t.side and not _own(t, TRUMP) and _has_points(t),
    "own-trumps": lambda t, who: who in t.side and _lack(t, [who], TRUMP),
    "lead-trumps": lambda t, who: who in t.side and _own(t, TRUMP) and _may_lead(t),
    "trump-the-call": lambda t, called, suit: (
        called in t.held(t.foes, suit) and not _own(t, suit) and _own(t, TRUMP)
    ),
    "seek": lambda t, called, suit: (
        called in t.held(t.foes, suit)
        and _own(t, suit)
        and _may_lead(t)
        and _may_trump(t, (it for it in t.others if it != t.deal.declarer))
    ),
    "outlast": lambda t, card: (
        _are_sure(t, (card,)) and len(_own(t, TRUMP)) >= len(t.held(t.foes, TRUMP))
    ),
    "wait-with-trumps": lambda t: _lack(t, [t.seat], *t.order.side_suits),
    "make-trump": lambda t, who, suits: (
        who in t.foes and _lack(t, [who], *suits) and _may_trump(t, [who]) and _may_lead(t)
    ),
    "aces-first": lambda t, who: _has_few_trumps(t, who) and _may_lead(t),
    "hold-suits": _has_few_trumps,
    "side-suits": lambda t: 0 < len(_own(t, TRUMP)) < len(t.hand) and _may_lead(t),
    "support": lambda t: not _own(t, TRUMP) and _has_points(t),
    "short-suit": lambda t, who: _plays_last(t, who) and _may_lead(t),
    "long-suit": lambda t, who: _may_trump_behind(t, who) and _may_lead(t),
    "sure": _are_sure,
    "sure-down-to": lambda t, card, count: (
        _are_sure(t, (card,)) and _own(t, TRUMP).index(card) + 1 == count
    ),
    "sure-among": lambda t, cards, count: _holds(t, cards) and _trump_tricks(t, cards) >= count,
    "sure-count": lambda t, count, **_: _trump_tricks(t, _own(t, TRUMP)) >= count,
    "nearly-sure": lambda t, card, higher: set(_higher(t, card)) <= set(higher),
    "winners": _are_winners,
    "winners-in": _tops_in,
    "free-winners": lambda t, cards: _are_winners(t, cards) and _foes_lack_trumps(t),
    "free-winners-in": lambda t, count, suits: _tops_in(t, count, suits) and _foes_lack_trumps(t),
    "losers": _are_beatable,
    "smear": lambda t, cards, points: _holds(t, cards) and count_points(cards) == points,
    "smear-to": lambda t, cards, points, who: (
        _holds(t, cards) and count_points(cards) == points and set(who) <= t.side
    ),
    "own-points": lambda t, cards, points: _are_tops(t, cards) and count_points(cards) == points,
    "own-points-in": lambda t, count, suits, **_: _tops_in(t, count, suits),
    "catch-by-trumping": lambda t, suit, cards: not _own(t, suit) and _are_out(t, cards),
    "catch-trumps": _are_out,
    "catch-ten": lambda t, card, ten: card in t.hand and t.is_unplayed(ten),
    "set-up": lambda t, cards, top, **_: all({*_higher(t, card)} <= {top} for card in cards),
    "called-trick": lambda t, called: called in t.held(t.side, called.suit),
    "no-points": _has_no_points,
    "call-trumped": lambda t, called, suit: (
        called in t.held(t.side, suit) and _may_trump(t, t.others)
    ),
    "late-winners": lambda t, cards: _are_winners(t, cards) and _may_lead(t),
    "be-smeared": lambda t: _trump_tricks(t, _own(t, TRUMP)) > 0,
    "trump-with-points": lambda t, cards: (
        _holds(t, cards) and not all(_own(t, suit) for suit in t.order.side_suits)
    ),
    "sides-unknown": lambda t, card: t.is_unplayed(card),
    "trumped": lambda t, who, suit, card: _lack(t, who, suit) and card in t.hand,
    "bare-ten": lambda t, card, ace: t.own(card) == (card,) and t.is_unplayed(ace),
    "guarded-ten": lambda t, card, guard, ace: t.own(card) == (card, guard) and t.is_unplayed(ace),
    "fat-trumps": _are_beatable,
    "higher-trumps": _are_out,
    "tout-weak": lambda t, card, higher: card in t.hand and _are_out(t, higher),
    "tout-weak-trump": lambda t, card, higher: card in t.hand and _are_out(t, higher),
    "tout-only-trumped": lambda t: _is_solid(t, t.order.groups),
    "tout-solid": lambda t: _is_solid(t, t.order.groups),
    "guarded-stopper": lambda t, card, guards: (
        _holds(t, guards) and len(_higher(t, card)) <= len(guards)
    ),
    "trump-stopper": lambda t, card: _are_sure(t, (card,)),
    "stoppers": lambda t, cards, **_: _are_tops(t, cards),
    "bettel-covered": _is_covered,
    "bettel-dangers": _holds,
    "bettel-discard": lambda t, suits: _lack(t, [t.seat], *suits),
    "low-cards": lambda t, cards, who: _are_lowest(t, cards, [who]),
    "bettel-free": lambda t, who, suits: _lack(t, [who], *suits),
    "ramsch-ahead": lambda t, points: points == t.deal.points[t.seat] == max(t.deal.points),
    "ramsch-behind": lambda t, points, who, most: (
        (points, most) == (t.deal.points[t.seat], t.deal.points[who])
    ),
    "ramsch-decided": lambda t, who, points: t.deal.points[who] == points > TOTAL_POINTS - points,
    "sweep": lambda t: _has_swept(t, t.seat),
    "stop-sweep": _has_swept,
    "leaster-trick": lambda t: not t.has_trick,
    "leaster": lambda t, points: t.deal.points[t.seat] == points,
    "unload": _holds,
    "nothing-to-unload": _has_no_points,
    "exits": lambda t, cards: _are_lowest(t, cards, t.others),
}


def _stays_under(t: Truth, card: Card, **_: object) -> bool:
    return card not in t.takers


def _takes(t: Truth, card: Card, **_: object) -> bool:
    return card in t.takers


def _lengths(t: Truth) -> list[int]:
    return [len(held) for suit in t.order.side_suits if (held := _own(t, suit))]


def _keeps(t: Truth, card: Card, kept: Card) -> bool:
    return kept != card and kept in t.hand


def _collects(t: Truth, points: int, missing: int) -> bool:
    return points < missing and t.is_ours(points)


def _contests(t: Truth, points: int, **_: object) -> bool:
    return all(trick.points >= points for trick in t.endings)


def _keeps_all(t: Truth, kept: Cards, **_: object) -> bool:
    return _holds(t, kept) and t.card not in kept


def _keeps_trumps(t: Truth, kept: Cards, **_: object) -> bool:
    return _keeps_all(t, kept) and all(map(t.order.is_trump, kept))


def _cannot_spare(t: Truth, points: int, total: int) -> bool:
    """With this trick the opponents would leave the side less than `total`."""
    is_at_stake = points == t.view.trick.points + t.card.points
    return is_at_stake and points > TOTAL_POINTS - total - t.points_of(t.foes)


PURPOSES: Mapping[str, Check] = {
    "seek": lambda t, card, called: called in t.held(t.foes, t.order.group(card)),
    "run-away": lambda t, card, called: called in t.own(card),
    "to-partner": lambda t, card, called: (
        _foes_lack_trumps(t) and called in t.held(t.side, card.suit)
    ),
    "draw": lambda t, card: t.order.is_trump(card),
    "make-trump": lambda t, card, who: who in t.foes and _lack(t, [who], card.suit),
    "cash": lambda t, card: _are_tops(t, (card,)),
    "through": lambda t, card, who: (
        len(t.own(card)) == max(_lengths(t)) and not _plays_last(t, who)
    ),
    "up-to": lambda t, card, who: len(t.own(card)) == min(_lengths(t)) and _plays_last(t, who),
    "set-up": lambda t, top: t.is_unplayed(top) and top.suit is t.card.suit,
    "counts-on-trick": _keeps_all,
    "counts-on-points": _keeps_all,
    "hold-on": _keeps_all,
    "keep-to-lead": _keeps_trumps,
    "keep-to-seek": lambda t, kept, called: (
        _keeps_trumps(t, kept) and {*_own(t, called.suit)} - {t.card}
    ),
    "keep-to-trump": lambda t, kept, suit: _keeps_trumps(t, kept) and not _own(t, suit),
    "force-out": lambda t: t.order.is_trump(t.card) and t.card in t.takers,
    "add-points": lambda t, card: card.points and _stays_under(t, card),
    "catch": lambda t, card, prey: _takes(t, card) and all(map(t.is_unplayed, prey)),
    "cannot-spare": _cannot_spare,
    "lead-to-draw": lambda t: t.card in t.takers and {*_own(t, TRUMP)} - {t.card},
    "lead-to-seek": lambda t, called: t.card in t.takers and {*_own(t, called.suit)} - {t.card},
    "lead-to-cash": lambda t: t.card in t.takers and _foes_lack_trumps(t),
    "keep-to-draw": _keeps_trumps,
    "keep-for-points": _keeps_trumps,
    "trick-is-ours": lambda t, **_: t.is_ours(),
    "collect": _collects,
    "contest": _contests,
    "contest-for-all": _contests,
    "shed": lambda t, card: _are_beatable(t, (card,)) and _stays_under(t, card),
    "tout-take": _takes,
    "tout-wait": _stays_under,
    "tout-keep": _keeps,
    "bettel-shed": _stays_under,
    "bettel-duck": _stays_under,
    "bettel-leave": lambda t, card, who: t.deal.trick.winner == who and _stays_under(t, card),
    "bettel-weapon": lambda t, card, who: _are_lowest(t, (card,), [who]),
    "bettel-keep": _keeps,
    "unload": _stays_under,
    "stay-under": _stays_under,
    "shed-high": _stays_under,
}
