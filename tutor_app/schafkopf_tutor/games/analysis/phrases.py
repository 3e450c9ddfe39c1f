"""Small pieces of wording that reviews and statistics share."""

from datetime import date
from decimal import Decimal

from schafkopf.rules.actions import Action, Phase, Play
from schafkopf.rules.contracts import Level
from schafkopf.rules.table import Table
from schafkopf.rules.view import View
from schafkopf.text import formats
from schafkopf.text.moves import action_label
from schafkopf.text.wording import Wording


def amount(value: float | Decimal, words: Wording, signed: bool = False) -> str:
    """To one decimal, which a whole number goes without."""
    places = 1 if round(Decimal(value), 1) % 1 else 0
    return formats.number(value, words.language, places, signed)


def with_cost(objection: str, loss: float, words: Wording) -> str:
    """A gift is a fault even if its loss rounds to nothing."""
    if not round(loss, 1):
        return objection
    return f"{objection} {words('grade.costs', loss=amount(loss, words))}"


def trick_number(view: View) -> int:
    """From 1; 0 before the play."""
    return len(view.tricks) + 1 if view.phase is Phase.PLAYING or view.trick.plays else 0


def when(view: View, words: Wording) -> str:
    number = trick_number(view)
    return words("grade.trick", number=number) if number else words("grade.before-play")


def move_name(table: Table, action: Action, words: Wording) -> str:
    """A card goes by its name alone."""
    if isinstance(action, Play) and action.card:
        return words.label(action.card)
    return words.say(action_label(table, action))


def game_name(game: Level, role: str, words: Wording) -> str:
    if not role:
        return words.label(game)
    is_picker = role == "declarer" and game.definition.has_picker
    return words(f"progress.as-{'picker' if is_picker else role}", game=words.label(game))


def day_name(day: date, words: Wording) -> str:
    return formats.short_date(day, words.language)
