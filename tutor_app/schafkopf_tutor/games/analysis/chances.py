"""The chance of winning through one deal, as a Plotly figure whose points are steps of a walk."""

from typing import NamedTuple

from schafkopf.coach.review import Decision, Grade, Review
from schafkopf.rules.actions import Phase
from schafkopf.text.moves import action_label
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.phrases import trick_number, when
from schafkopf_tutor.games.analysis.plots import (
    GOLD,
    GREEN,
    ORANGE,
    RED,
    SAND,
    Figure,
    figure,
    per_cent,
)
from schafkopf_tutor.games.analysis.walk import Walk

COLOURS = {Grade.GOOD: GREEN, Grade.INACCURACY: GOLD, Grade.MISTAKE: ORANGE, Grade.BLUNDER: RED}
_MARGIN = {"l": 46, "r": 8, "t": 8, "b": 0}
"""Fixed at the sides, where ``review.css`` lays a button over each point's column."""


class Point(NamedTuple):
    step: int
    tick: str
    chance: float
    label: str
    grade: Grade | None = None
    missed: float | None = None
    """The chance with the coach's card, where that is higher."""


def points(walk: Walk, review: Review, words: Wording) -> list[Point]:
    """After each of the learner's moves, and at the end."""
    found = [
        _point(walk.step_of(number), turn, turn.win, words)
        for number, turn in review.turns.items()
        if turn.win is not None
    ]
    if review.payout:
        outcome = words("replay.won" if review.payout > 0 else "replay.lost")
        found.append(Point(walk.end, words("replay.tick-over"), review.payout > 0, outcome))
    return found


def chance_chart(found: list[Point], step: int, words: Wording) -> Figure:
    places = list(range(len(found)))
    line = {
        "type": "scatter",
        "mode": "lines+markers+text",
        "x": places,
        "y": [100 * it.chance for it in found],
        "text": [_label(it.grade, words) for it in found],
        "textposition": ["top center" if it.chance < 0.2 else "bottom center" for it in found],
        "cliponaxis": False,
        "line": {"color": SAND, "width": 2.5},
        "marker": {
            "color": [COLOURS[it.grade] if it.grade else SAND for it in found],
            "size": [16 if it.grade in _FAULTS else 12 if it.grade else 9 for it in found],
            "opacity": 1,
            "line": {"width": 0},
        },
    }
    dotted = {"color": GREEN, "width": 2, "dash": "dot"}
    shapes = [
        {"type": "line", "x0": at, "x1": at, "y0": 100 * it.chance, "y1": 100 * it.missed}
        | {"line": dotted, "layer": "below"}
        for at, it in enumerate(found)
        if it.missed
    ]
    shapes += [
        {"type": "rect", "x0": at - 0.3, "x1": at + 0.3, "yref": "paper", "y0": 0, "y1": 1}
        | {"fillcolor": GREEN, "opacity": 0.16, "line": {"width": 0}, "layer": "below"}
        for at, it in enumerate(found)
        if it.step == step
    ]
    x = {"tickvals": places, "ticktext": [it.tick for it in found], "showgrid": False}
    x["range"] = [-0.5, len(found) - 0.5]
    y = {"range": [-8, 108], "tickvals": [0, 50, 100], **per_cent(words)}
    x["automargin"], y["automargin"] = "bottom", False
    return figure(words, [line], 190, x, y, shapes=shapes, margin=_MARGIN)


_CHOOSING_A_GAME = (Phase.OFFERING, Phase.AUCTION, Phase.TAKING)
_FAULTS = (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)


def _label(grade: Grade | None, words: Wording) -> str:
    """One word a line, or it would run into the next point on a phone."""
    return words(f"grade.{grade}").replace(" ", "<br>") if grade in _FAULTS else ""


def _point(step: int, turn: Decision, chance: float, words: Wording) -> Point:
    view, is_card = turn.view, turn.view.phase is Phase.PLAYING
    tick = str(trick_number(view)) if is_card else words(f"replay.tick-{view.phase}")
    move = action_label(view, turn.action)
    label = words("replay.point", when=when(view, words), move=move, chance=round(100 * chance))
    better = turn.assessment.chosen.win
    # The chances of two bids are those of different games.
    is_missed = not turn.is_good and better > chance and view.phase not in _CHOOSING_A_GAME
    grade = None if turn.is_forced else turn.grade
    return Point(step, tick, chance, label, grade, better if is_missed else None)
