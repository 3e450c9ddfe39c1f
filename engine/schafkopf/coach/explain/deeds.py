"""What a card does to the open trick, and what it risks. Every reason for a card begins so."""

from collections.abc import Iterator

from schafkopf.cards import Card
from schafkopf.coach.comparison.odds import certainty, odds, tenths
from schafkopf.coach.comparison.trial import Bench
from schafkopf.coach.explain.phrases import advised, in_turn
from schafkopf.coach.gifts import is_lost
from schafkopf.maxims.clauses import score
from schafkopf.maxims.guesses import FAT, KING_POINTS
from schafkopf.maxims.spot import Spot
from schafkopf.rules.actions import Play
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.order import TRUMP

_REMOTE, _EVEN, _PROBABLE = 0.15, 0.5, 0.75
_FEW = 2


def _say(name: str, **facts: Fact) -> Statement:
    return Statement(f"deed.{name}", **facts)


def deed(bench: Bench, card: Card) -> Statement:
    spot = bench.spot
    contract, plain = spot.game.contract, advised(spot.view, Play(card))
    is_against_a_bettel = contract.is_for_ducking and contract.has_sides and not spot.is_declarer
    if card == spot.view.under or is_against_a_bettel:
        return plain
    if contract.is_for_ducking:
        if card not in spot.takers:
            return in_turn(plain, _say("ducks"))
        if not any(spot.tracker.threats(spot.after(card), seat) for seat in spot.later):
            return in_turn(plain, _say("own-trick"))
        often = odds(bench.trick_chance(card), "ours", Play(card), card)
        return in_turn(plain, _say("own-chance", often=often))
    if contract.is_by_tricks or (spot.trick.plays and spot.best is None):
        return in_turn(plain, _prospect(bench, card))
    move = _reply(bench, card) if spot.trick.plays else lead(spot, card)
    return in_turn(move, *_outlook(bench, card))


def instead(bench: Bench, card: Card) -> Statement:
    """Who gets the trick after the advised card, for a reply about another one."""
    if bench.fate(card) is False:
        return _say("lost-instead", card=card, risk=_trick_odds(bench, card, "theirs"))
    return _say("instead", card=card, often=_trick_odds(bench, card))


def _prospect(bench: Bench, card: Card) -> Statement:
    if bench.fate(card) is False:
        return _say("all-but-lost", risk=_trick_odds(bench, card, "theirs"))
    return _say("chance", often=_trick_odds(bench, card))


def _trick_odds(bench: Bench, card: Card, whose: str = "ours") -> Statement:
    """As `Bench.event` gives them, but without playing the card on."""
    is_own, fate, chance = whose == "ours", bench.fate(card), bench.trick_chance(card)
    if fate is not None:
        return certainty(fate == is_own, whose, Play(card), card)
    return odds(chance if is_own else 1 - chance, whose, Play(card), card)


def _worth(card: Card) -> Statement:
    return _say("points", points=card.points) if card.points else _say("no-points")


def lead(spot: Spot, card: Card) -> Statement:
    tops = spot.tracker.higher_out(card)
    if card in spot.trumps and 0 < len(tops) <= _FEW and card.points < FAT:
        return _say("lead-high-trump", card=card, tops=tops)
    # Being the highest of its suit means little where nobody has to follow.
    is_dead = card not in spot.trumps and spot.rival_trumps and not spot.tracker.out(card.suit)
    if tops or is_dead:
        return _say("lead", card=card, worth=_worth(card))
    if card in spot.trumps:
        return _say("lead-top-trump", card=card)
    return _say("lead-top-card", card=card, worth=_worth(card), suit=card.suit)


def _reply(bench: Bench, card: Card) -> Statement:
    spot, best = bench.spot, bench.spot.best
    assert best is not None
    facts: dict[str, Fact] = {"card": card, "best": best, "worth": _worth(card)}
    if card in spot.takers:
        if spot.trick.led is TRUMP or card not in spot.trumps:
            return _say("go-over", **facts)
        return _say("overtrump" if spot.order.is_trump(best) else "trump", **facts)
    is_rich = card.points >= KING_POINTS and card.points > spot.cheapest(spot.cards).points
    if (is_rich or card.points >= FAT) and bench.trick_chance(card) > _EVEN:
        return _say("smear", **facts)
    if spot.order.group(card) is spot.trick.led:
        return _say("follow", **facts)
    return _say("undertrump" if card in spot.trumps else "discard", **facts)


def _outlook(bench: Bench, card: Card) -> Iterator[Statement]:
    spot = bench.spot
    trick, who = spot.after(card), Seat(spot.after(card).winner)
    if spot.is_ours(card):
        if card not in spot.takers:
            yield _say("friend-keeps-it", who=who)
        else:
            yield _say("unbeatable" if spot.trick.plays else "sure")
        if has_reached_a_mark(bench, card):
            yield _say("reaches", score=score(spot, card))
        return
    if is_lost(spot, card):
        yield _say("left" if spot.takers else "lost", who=who)
        return
    if bench.fate(card) is not None:
        yield _prospect(bench, card)
        return
    often = _trick_odds(bench, card)
    if known := _known_threat(spot, card):
        if tenths(bench.trick_chance(card)):
            yield _say("only-if-spared", who=known[0], top=known[1], often=often)
        else:
            yield _say("can-take-it", who=known[0], top=known[1])
        return
    able = tuple(Seat(seat) for seat in spot.later if spot.tracker.threats(trick, seat))
    if spot.trick.plays:
        yield from _doubts(bench, card)
    if not tenths(bench.trick_chance(card)):
        risk = _trick_odds(bench, card, "theirs")
        is_open = spot.trick.plays and card not in spot.takers and able
        if is_open and _friend_chance(bench, who) > 1 - _PROBABLE:
            yield _say("will-be-beaten", who=able, risk=risk)
        else:
            yield _say("all-but-lost", risk=risk)
    elif not spot.trick.plays:
        yield _say("chance", often=often)
    elif card in spot.takers:
        yield _say("may-be-beaten", often=often)
    elif who in spot.sides.friends(spot.view.seat):
        yield _say("friend-may-be-beaten", who=who, often=often)
    elif who in spot.sides.foes(spot.view.seat):
        yield _say("foe-holds", who=who, often=often)
    elif able:
        yield _say("may-go-over", who=able, often=often)
    else:
        yield _say("chance", often=often)


def _known_threat(spot: Spot, card: Card) -> tuple[Seat, Card] | None:
    """A later opponent and the card with which he certainly can take the trick for good."""
    trick, tracker, foes = spot.after(card), spot.tracker, spot.sides.foes(spot.view.seat)
    led, called = trick.led, spot.open_call
    if (
        led is None
        or trick.winner in foes
        or spot.view.went_under
        or (called and led is called.suit)
    ):
        return None
    threats = {seat: tracker.threats(trick, seat) for seat in spot.later}
    answers = [it for seat in spot.later if seat not in foes for it in threats[seat]]
    for seat in (it for it in spot.later if it in foes):
        for top in threats[seat]:
            is_playable = spot.order.group(top) is led or tracker.is_void(seat, led)
            is_held = tracker.whereabouts.places(top) == (seat,)
            if is_held and is_playable and not any(spot.order.beats(it, top) for it in answers):
                return Seat(seat), top
    return None


def has_reached_a_mark(bench: Bench, card: Card) -> bool:
    """The trick decides the game or Schneider. Escaping counts only where a win is remote."""
    contract = bench.spot.game.contract
    if contract.is_by_tricks or contract.is_for_ducking:
        return False
    worth = score(bench.spot, card)
    if worth.id == "escapes-schneider":
        return bench.assessment[Play(card)].win < _REMOTE
    return worth.id in ("reaches-win", "reaches-schneider")


def _friend_chance(bench: Bench, seat: int) -> float:
    sides = bench.positions["side"]
    return bench.mean((sides >> seat & 1) == (sides >> bench.spot.view.seat & 1))


def _doubts(bench: Bench, card: Card) -> Iterator[Statement]:
    """About those who may get the trick, and whose side is not certain."""
    spot = bench.spot
    trick, known = spot.after(card), spot.sides.declarers | spot.sides.defenders
    if trick.winner not in known:
        yield _guess(bench, trick.winner) or _say("side-unknown", who=Seat(trick.winner))
    elif card not in spot.takers and tenths(bench.trick_chance(card)):
        behind = (seat for seat in spot.later if seat not in known)
        strangers = tuple(Seat(seat) for seat in behind if spot.tracker.threats(trick, seat))
        if len(strangers) == 1 and (guess := _guess(bench, strangers[0])):
            yield guess
        elif strangers:
            yield _say("sides-unknown", who=strangers)


def _guess(bench: Bench, seat: int) -> Statement | None:
    friend = _friend_chance(bench, seat)
    if max(friend, 1 - friend) < _PROBABLE:
        return None
    return _say("probably-friend" if friend > _EVEN else "probably-foe", who=Seat(seat))
