"""Which limit of points one line reaches and the other misses."""

from typing import NamedTuple

from schafkopf.cards import TOTAL_POINTS
from schafkopf.rules.facts import Statement
from schafkopf.rules.results import WINNING_POINTS, schneider_limit
from schafkopf_tutor.learning.puzzles.lines import Goal
from schafkopf_tutor.learning.puzzles.solutions.line import Line, say


class Aim(NamedTuple):
    goal: Goal
    told: Statement | None
    """None for winning the game, which needs no words."""


def aim_between(right: Line, wrong: Line) -> Aim:
    """Winning the game, unless the lines differ only in whether a side is Schneider."""
    win, rules = Goal.of(right.start, WINNING_POINTS), right.start.rules
    is_declaring = right.start.declarer in right.side
    needs = {}
    if (own := schneider_limit(rules, declarers_won=not is_declaring)) is not None:
        needs["aim-escape"] = own + 1
    if (theirs := schneider_limit(rules, declarers_won=is_declaring)) is not None:
        needs["aim-schneider"] = TOTAL_POINTS - theirs
    if not wrong.points < win.need <= right.points:
        for name, need in needs.items():
            if wrong.points < need <= right.points:
                return Aim(win._replace(need=need), say(name, need=need))
    return Aim(win, None)
