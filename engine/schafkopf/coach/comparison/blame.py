"""A hint does not argue against a kind of play if it has just called such a card as good."""

from collections.abc import Collection

from schafkopf.cards import Card
from schafkopf.coach.comparison.trial import (
    LIKELY,
    NOTICEABLE,
    RISKY,
    Trial,
)


def is_shared(trial: Trial, reason: str, equals: Collection[Card]) -> bool:
    """Whether one of `equals` has the fault that a finding or a plain reason of this id names."""
    return any(_blames(trial, reason, card) for card in equals)


def _blames(trial: Trial, reason: str, card: Card) -> bool:
    """Whether the words of `reason` speak against a kind of play to which `card` belongs."""
    match reason:
        case "contest" | "force":
            return card not in trial.spot.takers
        case "give-up-the-trick" | "fight-for-the-trick" | "fight-for-the-points":
            chance = trial.bench.trick_chance
            limit = max(LIKELY, chance(trial.other) + NOTICEABLE)
            return card not in trial.spot.takers and chance(card) < limit
        case "would-be-trumped" | "likelier-trumped" if card in trial.spot.suit_of(trial.other):
            return True
        case "loses-the-lead" | "would-be-trumped" | "likelier-trumped":
            chance = trial.bench.trick_chance
            is_alike = (card in trial.spot.trumps) == (trial.other in trial.spot.trumps)
            return is_alike and chance(card) < min(LIKELY, chance(trial.card) - RISKY)
        case "seldom-caught":
            return card in trial.spot.suit_of(trial.other)
        case "trumps-first" | "draw-before-the-winner":
            return card not in trial.spot.trumps
        case "keep-trumps-for-trumping" | "too-few-to-draw" | "outranked":
            return card in trial.spot.trumps
        case "add-more" | "as-strong-but-richer" | "no-safer-later":
            return card.points <= trial.other.points
        case "give-less" | "stake-less" | "hand-over-less" | "as-strong-but-dearer":
            return card.points >= trial.other.points
    return False
