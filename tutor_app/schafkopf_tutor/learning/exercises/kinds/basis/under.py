"""The picker's under card in a question."""

from collections.abc import Iterable
from dataclasses import replace

from schafkopf.cards import Cards
from schafkopf.rules.game import Game
from schafkopf.rules.ruleset import Partnering
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.scene import Face


def may_go_under(game: Game) -> bool:
    return game.has_hold_card and game.rules.partnering is Partnering.CALLED_ACE


def noted_under(shown: Iterable[Face], under: Cards, words: Wording) -> tuple[Face, ...]:
    """It counts as the called suit and nothing else, so it has no trump mark."""
    note = words("seating.under-note")
    return tuple(replace(it, trump=False, note=note) if it.card in under else it for it in shown)
