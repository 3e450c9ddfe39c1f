"""How a hint names a move, and what a worse one costs."""

from schafkopf.cards import Card, Cards
from schafkopf.coach.assessment import Assessment, Choice, Edge
from schafkopf.coach.comparison.odds import odds, only, percent, tenths
from schafkopf.rules.actions import Action, Bury, GiveBack, Pass, Phase, Play
from schafkopf.rules.facts import Fact, Statement
from schafkopf.rules.view import View
from schafkopf.text.moves import action_label

_LEAST_GAP = 0.015


def named(view: View, action: Action) -> Fact:
    """A card, or another move in quotation marks."""
    if isinstance(action, Play) and action.card:
        return action.card
    return Statement("hint.quoted", move=action_label(view, action))


def in_turn(first: Statement, *rest: Statement) -> Statement:
    """Several sentences as one statement."""
    return Statement("hint.both", first=first, second=in_turn(*rest)) if rest else first


def swapped(good: Cards, bad: Cards) -> tuple[Cards, Cards]:
    """The cards that only the first of two buries has, and those that only the second has."""
    return tuple(c for c in good if c not in bad), tuple(c for c in bad if c not in good)


def advised(view: View, action: Action) -> Statement:
    """The sentence that tells the player to do `action`."""
    match action:
        case Bury(cards):
            return Statement("hint.bury", cards=cards)
        case GiveBack(Card() as card):
            return Statement("hint.give-back", card=card)
        case Pass() if view.phase in (Phase.AUCTION, Phase.TAKING):
            return Statement("hint.pass")
        case Play():
            name = "play" if view.trick.plays else "lead"
            return Statement(f"hint.{name}", move=named(view, action))
    return Statement("hint.do", move=named(view, action))


def _hidden_gain(assessment: Assessment, edge: Edge) -> Statement:
    """What the coach's card gains over one that would pay the same with open cards."""
    other = named(assessment.view, edge.other)
    if tenths(edge.win) - tenths(edge.other_win) < 2:
        return Statement("hint.pays-while-hidden", other=other)
    often = odds(edge.win, "win", assessment.action)
    seldom = only(odds(edge.other_win, "win", edge.other))
    return Statement("hint.wins-while-hidden", other=other, often=often, seldom=seldom)


def cost(assessment: Assessment, worse: Choice) -> Statement:
    """What `worse` loses against the coach's move: the game, Schneider, or only payout."""
    view, chosen = assessment.view, assessment.chosen
    move, other = chosen.action, worse.action
    if edge := next((it for it in assessment.edges if it.other == other), None):
        return _hidden_gain(assessment, edge)
    if isinstance(move, Bury) and isinstance(other, Bury):
        move, other = map(Bury, swapped(move.cards, other.cards))
    names = {"move": named(view, move), "other": named(view, other)}
    # A pass's chance is that of another game, and doubling changes no chance.
    if Pass() in (chosen.action, worse.action) or view.phase is Phase.AUCTION:
        return Statement("hint.costs-payout", **names)
    for event, sign in (("win", 1), ("schneider", 1), ("schneidered", -1)):
        first, second = getattr(chosen, event), getattr(worse, event)
        if sign * (first - second) >= _LEAST_GAP * (1 if event == "win" else 2):
            good, bad = percent(first, event, chosen.action), percent(second, event, worse.action)
            return Statement(f"hint.costs-{event}", good=good, bad=bad, **names)
    return Statement("hint.costs-payout", **names)
