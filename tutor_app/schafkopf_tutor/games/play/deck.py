"""The whole deck laid out for tapping."""

from collections.abc import Mapping

from schafkopf.cards import Card, Suit
from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.shared.scene import Mark, Row, faces


def deck_rows(
    rules: Rules, marks: Mapping[Card, Mark], notes: Mapping[Card, str]
) -> tuple[Row, ...]:
    """No card ever moves, so that a finger finds it again."""
    suits = {suit: sorted(card for card in rules.deck if card.suit is suit) for suit in Suit}
    return tuple(
        Row(faces(cards, marks=marks, notes=notes), id=suit.name.lower(), small=True)
        for suit, cards in suits.items()
    )
