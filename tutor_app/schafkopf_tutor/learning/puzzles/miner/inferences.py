"""Deduce puzzles: what is certain after some tricks, and takes more than a glance."""

from collections.abc import Iterator
from functools import partial

from schafkopf.knowledge.whereabouts import ASIDE
from schafkopf.rules.deal import Deal
from schafkopf.rules.order import TRUMP
from schafkopf_tutor.learning.puzzles.kinds.certainty import Deduction
from schafkopf_tutor.learning.puzzles.kinds.clues import Clues
from schafkopf_tutor.learning.puzzles.miner.finds import (
    Fields,
    Find,
    Moments,
    Prospect,
    asked_in,
    tried,
    turns,
)

_FEWEST_TRICKS_LEFT, _MOST_TRICKS_SEEN = 2, 5
_LONGEST_CHAIN, _MOST_OFFERED = 8, 12
_BASE = {
    "who-holds": 560,
    "sure-voids": 660,
    "trumps-left": 560,
    "must-hold": 920,
    "fewest-trumps": 1000,
}
_STEP = {
    "void-disguised": 160,
    "caller-keeps": 260,
    "fills": 220,
    "full": 220,
    "followed": 90,
    "too-short": 400,
    "too-short-beside-caller": 520,
    "fell": 30,
}
_USUAL_STEP = 90
_INSIGHTS = {"void-disguised", "caller-keeps", "fills", "so-with", "followed"}
"""A void that anyone can read off the tricks is too little for a puzzle."""


def prospects(moments: Moments) -> Iterator[Prospect]:
    for deal, view in turns(moments):
        is_between = bool(deal.tricks) and not deal.trick.plays
        is_apt = (is_between or _is_sought(deal)) and len(view.hand) >= _FEWEST_TRICKS_LEFT
        if is_apt and not deal.went_under and len(deal.tricks) <= _MOST_TRICKS_SEEN:
            for seat in range(deal.rules.seats):
                for theme, fields in _questions(Clues(deal.view(seat))):
                    dig = partial(_dig, deal, theme, {"seat": seat, **fields})
                    yield Prospect(theme, f"{theme} {fields['ask']}", dig)


def _is_sought(deal: Deal) -> bool:
    """The called card is about to fall, and so far has not."""
    called = deal.game and deal.game.called
    is_open = called is not None and called not in deal.played and not deal.called_suit_led
    return bool(called and is_open and deal.trick.led is called.suit and deal.trick.plays[1:])


def _questions(clues: Clues) -> Iterator[tuple[str, Fields]]:
    view, order, unseen = clues.view, clues.order, clues.where.unseen
    trumps, called = order.select(unseen, TRUMP), view.game and view.game.called
    if called in clues.placed and view.seat not in view.kontras[1::2]:
        yield "finding-the-partner", {"ask": "who-holds", "card": (called,)}
    if view.trick.plays:
        return
    if trumps and trumps[0] in clues.placed:
        yield "placing-cards", {"ask": "who-holds", "card": trumps[:1]}
    if len(trumps) in range(2, 6) and ASIDE not in clues.sizes:
        yield "counting-trumps", {"ask": "trumps-left"}
    for seat in clues.sizes.keys() - {ASIDE}:
        if len(clues.held_by(seat)) > 1 and len(unseen) <= _MOST_OFFERED:
            yield "placing-cards", {"ask": "must-hold", "who": seat}
        if sum(card not in trumps for card in clues.open_to(seat)) < clues.sizes[seat]:
            yield "counting-trumps", {"ask": "fewest-trumps", "who": seat}
    for group in order.groups:
        out = set(order.select(unseen, group))
        if out and any(out.isdisjoint(clues.open_to(seat)) for seat in clues.sizes):
            yield "reading-voids", {"ask": "sure-voids", "suit": group.name.lower()}


def _dig(deal: Deal, theme: str, own: Fields) -> Find | None:
    fields = asked_in(deal, **own)
    question: Deduction | None = tried(fields)
    if question is None:
        return None
    steps = [step.id for step in question.chain()]
    is_plain = question.ask == "sure-voids" and _INSIGHTS.isdisjoint(steps)
    is_short = len(steps) < (3 if question.ask != "sure-voids" else 2)
    if is_plain or is_short or len(steps) > _LONGEST_CHAIN or not (proof := question.fresh_proof()):
        return None
    rating = _BASE[question.ask] + sum(_STEP.get(step, _USUAL_STEP) for step in steps)
    return Find({**fields, "proof": proof}, (theme,), rating, f"{theme} {question.ask}")
