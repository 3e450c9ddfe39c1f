"""The one test of an answer that rests on hidden cards: for puzzles, drills and lessons alike.

The answer agrees with the hint, the review's grades and the course's conventions. It also holds
among people, against strong play, and however the unseen cards may lie.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from schafkopf.coach.grades import Grade, grade_of
from schafkopf.rules.actions import Action, Phase
from schafkopf.rules.facts import Statement
from schafkopf.rules.view import View
from schafkopf_tutor.learning.exercises.proof import Proof, as_in_a_review

_READ_TRIALS = 2
"""The first trials read the bids and the play. The others draw all deals that fit alike."""


class Demand(NamedTuple):
    """An answer's lead must exceed so many points and so many standard errors together."""

    points: float
    errors: float
    of_all: bool = True
    """Each good answer must lead, and not only the recommended one."""


CLEARLY_AHEAD = Demand(4, 2)
"""For a puzzle to be offered. The margin lets it stay `AHEAD` on other samples."""
AHEAD = Demand(0, 0)
NOT_BEHIND = Demand(-3, -3, of_all=False)
"""For a lesson or a drill, which may teach a convention that gains little by itself."""


class Verdict(NamedTuple):
    flaw: Statement | None
    """The first that was found."""
    leads: Mapping[str, float]
    """By trial, as far as they were made."""


def examine(
    view: View,
    offered: Mapping[str, Action],
    proof: Proof,
    demand: Demand,
    seed: int = 1,
    effort: float = 1,
) -> Verdict:
    """The cheapest tests come first, and the first flaw ends them."""
    from schafkopf_tutor.learning.exercises.trials import leads

    found: dict[str, float] = {}
    good = [offered[code] for code in (proof.good if demand.of_all else [proof.best])]
    poor = [action for code, action in offered.items() if not proof.accepts(code)]
    if (flaw := next(_conflicts(view, offered, proof), None)) or not poor:
        return Verdict(flaw, found)
    # A Kontra answers the declarer's bid, so deals that ignore that bid say nothing about it.
    is_read = proof.reasoned or view.phase is Phase.KONTRA
    for trial, (points, error) in leads(view, good, poor, seed, effort):
        found[trial] = points
        if points <= demand.points + demand.errors * error:
            return Verdict(Statement(f"proof.fails-{trial}", lead=round(points)), found)
        if is_read and len(found) == _READ_TRIALS:
            break
    return Verdict(None, found)


def _conflicts(view: View, offered: Mapping[str, Action], proof: Proof) -> Iterator[Statement]:
    """With what the learner is told elsewhere in the same position."""
    found = as_in_a_review(view)
    for code, action in offered.items():
        is_good = grade_of(found, action) is Grade.GOOD
        if action == found.action and code not in proof.good:
            yield Statement("proof.other-hint", name=code)
        elif code in proof.good and not is_good:
            yield Statement("proof.review-objects", name=code)
        elif is_good and not proof.accepts(code):
            yield Statement("proof.review-accepts", name=code)
    if found.exception and found.action in offered.values() and not proof.reasoned:
        yield Statement("proof.leaves-a-convention", name=proof.best)
