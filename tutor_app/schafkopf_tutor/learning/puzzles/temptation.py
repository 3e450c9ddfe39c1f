"""The cards that a learner reaches for first."""

from schafkopf.cards import Card, Cards
from schafkopf.coach.easy import easy_card
from schafkopf.maxims import advise
from schafkopf.rules.actions import Play
from schafkopf.rules.view import View


def obvious_card(view: View) -> Card:
    """What the rules of thumb play."""
    action = advise(view).action
    assert isinstance(action, Play) and action.card
    return action.card


def tempting_card(view: View, wrong: Cards) -> Card:
    """Of the `wrong` cards, that of the rules of thumb, else a beginner's, else the richest."""
    usual, habit = obvious_card(view), easy_card(view).action
    return max(wrong, key=lambda card: (card == usual, Play(card) == habit, card.points))
