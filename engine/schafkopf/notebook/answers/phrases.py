"""The labels and figures that the answers share."""

from schafkopf.rules.actions import Action, Play
from schafkopf.rules.view import View
from schafkopf.text import formats
from schafkopf.text.moves import action_label
from schafkopf.text.wording import Wording


def move_label(view: View, action: Action, words: Wording) -> str:
    if isinstance(action, Play) and action.card:
        return words.label(action.card)
    return words.say(action_label(view, action))


def chance(share: float, words: Wording) -> str:
    """What is possible never rounds to 0, and what is in doubt never to 100."""
    share = round(share, 9)
    return formats.percent(min(max(share, 0.01), 0.99) if share % 1 else share, words.language)


def payout(amount: float, words: Wording) -> str:
    return formats.number(amount, words.language, places=1, signed=True)
