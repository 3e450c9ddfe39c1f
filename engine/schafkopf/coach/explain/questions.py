"""The other kinds of play that a club player would ask about."""

from collections.abc import Iterator

from schafkopf.cards import Card, Cards
from schafkopf.coach.assessment import Choice
from schafkopf.coach.comparison.trial import LIKELY, Bench
from schafkopf.coach.explain.rivals import OFTEN_PLAYED, Rivals, card_of
from schafkopf.coach.explain.ties import are_twins
from schafkopf.coach.plan import planned_leads
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.spot import Spot

_FEW_ABOVE = 2
_SURE = 0.95


def questions(rivals: Rivals) -> Iterator[Cards]:
    """Each kind with its most natural card first. A word on any of its cards answers for all."""
    spot = rivals.bench.spot
    for choice in rivals.ranked:
        if rivals.appeal[card_of(choice)] >= OFTEN_PLAYED:
            yield (card_of(choice), *_like(rivals, choice))
    contract = spot.game.contract
    if not (contract.is_by_tricks or contract.is_for_ducking or spot.view.under in spot.cards):
        yield from _natural(rivals.bench, rivals.card)


def _like(rivals: Rivals, choice: Choice) -> Cards:
    """What speaks against a kind of play does not explain a card of it that pays about as much."""
    spot, card = rivals.bench.spot, card_of(choice)
    others = (it for it in spot.cards if it not in (card, rivals.card))
    if rivals.is_close(choice) or rivals.has_edge(choice):
        return tuple(it for it in others if are_twins(spot.tracker, card, it))
    return tuple(it for it in others if _kind(spot, it) == _kind(spot, card))


def _kind(spot: Spot, card: Card) -> tuple[bool, ...]:
    is_dear = card.points >= FAT
    return card in spot.takers, card in spot.trumps, is_dear, _is_high_trump(spot, card)


def _is_high_trump(spot: Spot, card: Card) -> bool:
    is_high = card in spot.trumps and len(spot.tracker.higher_out(card)) <= _FEW_ABOVE
    return is_high and card.points < FAT


def _natural(bench: Bench, card: Card) -> Iterator[Cards]:
    """However seldom people play them: a cheap card, a sure winner, and another suit."""
    spot, chance, above = bench.spot, bench.trick_chance, bench.spot.tracker.higher_out
    others = [it for it in spot.cards if it != card]
    others.sort(key=lambda it: (it.points, -spot.order.place(it)))
    cheap = [it for it in others if it.points < FAT]
    if chance(card) < LIKELY:
        if card.points >= FAT:
            yield tuple(it for it in cheap if not _is_high_trump(spot, it))
        elif _is_high_trump(spot, card):
            stronger = [it for it in spot.trumps if len(above(it)) <= len(above(card))]
            yield tuple(it for it in cheap if it not in stronger)
        yield tuple(it for it in others if it in spot.takers and chance(it) > _SURE)
    is_free = not spot.trick.plays and card not in planned_leads(spot.view)
    if is_free and card in spot.side_cards and card.points < FAT:
        yield tuple(it for it in cheap if it in spot.side_cards and it.suit is not card.suit)
