"""Cards and tricks as parts of a picture."""

from schafkopf.cards import Card, Cards
from schafkopf.notebook.picture import Face, Row
from schafkopf.rules import tricks
from schafkopf.rules.actions import (
    spell_card,
)
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.ruleset import Rules
from schafkopf.text.wording import Wording


def codes(rules: Rules, cards: tuple[Card | None, ...]) -> tuple[str, ...]:
    """As the table's records spell them, whichever deck is drawn."""
    return tuple(spell_card(card, rules.pattern) for card in cards)


def card_row(label: str, cards: Cards, marked: Cards = ()) -> Row:
    return Row(label, tuple(Face(card, marked=card in marked) for card in cards))


def trick_row(label: str, trick: tricks.Trick, words: Wording) -> Row:
    faces = (Face(it.card, words.label(Seat(it.seat)), it == trick.best) for it in trick.plays)
    return Row(label, tuple(faces))


def trick_result(trick: tricks.Trick, rules: Rules, words: Wording) -> str:
    if trick.best is None or trick.best.card is None:
        return words("api.trick-open")
    key = "api.trick-taken" if len(trick.plays) == rules.seats else "api.trick-held"
    points = Statement(
        "api.points" if trick.is_all_seen else "api.points-seen", points=trick.points
    )
    return words(key, who=Seat(trick.winner), card=trick.best.card, points=points)
