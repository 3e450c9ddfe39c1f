"""The second hint of a puzzle on a card. It must point to where the solution goes."""

from schafkopf.cards import Cards
from schafkopf.coach.comparison import Tactic
from schafkopf.rules.facts import Statement
from schafkopf.rules.view import View
from schafkopf_tutor.learning.puzzles.solutions.contrast import Contrast
from schafkopf_tutor.learning.puzzles.solutions.line import Line


def borne_out(tactic: Tactic, right: Line, wrong: Line) -> Tactic:
    """`tactic`, or a more general one if the lines make no use of what it hints at."""
    lines, pair = Contrast(right, wrong), {"card": right.card, "other": wrong.card}
    is_trumped = right.is_ours(right.now) and right.trumps_now(right.now.winner)
    if tactic.theme == "letting-a-friend-trump" and not is_trumped:
        return Tactic("which-lead", pair)
    is_void = lines.void(right.seat) is not None and not right.order.is_trump(right.card)
    is_idle = {
        "holding-back": wrong.card not in lines.swung,
        "making-a-void": not is_void,
        "smearing": not right.gets(right.card),
    }
    if not is_idle.get(tactic.theme):
        return tactic
    if wrong.goes_over and (best := right.start.trick.best) and best.card:
        return Tactic("ducking", {**pair, "best": best.card})
    if is_void:
        return Tactic("making-a-void", {**pair, "suit": right.card.suit})
    return Tactic("what-to-keep", pair)


def hint_for_all(tactic: Tactic, view: View, right: Cards) -> Statement:
    """It must not rule out one of the `right` cards."""
    if tactic.theme == "which-trump" and not all(map(view.order.is_trump, right)):
        return Statement("tactic.which-lead")
    return tactic.hint
