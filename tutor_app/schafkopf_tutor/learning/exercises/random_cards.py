"""Random cards for drills."""

from collections.abc import Iterable
from random import Random

from schafkopf.cards import Card, Cards
from schafkopf.rules.ruleset import Rules
from schafkopf.rules.setup import shuffled


def sample(cards: Iterable[Card], count: int, rng: Random) -> Cards:
    return shuffled(tuple(cards), rng)[:count]


def random_hands(rules: Rules, rng: Random) -> tuple[tuple[Cards, ...], Cards]:
    """With the blind."""
    cards, size = shuffled(rules.deck, rng), rules.hand_size
    hands = tuple(cards[seat * size : (seat + 1) * size] for seat in range(rules.seats))
    return hands, cards[rules.seats * size :]
