"""Why one line is better than another: the plainest motif without which the advantage goes."""

from functools import cache

from schafkopf.rules.facts import Statement
from schafkopf_tutor.learning.puzzles.lines import Goal
from schafkopf_tutor.learning.puzzles.solutions.contrast import Contrast, Motif
from schafkopf_tutor.learning.puzzles.solutions.line import Line
from schafkopf_tutor.learning.puzzles.solutions.open_trick import OpenTrick
from schafkopf_tutor.learning.puzzles.solutions.others_cards import OthersCards
from schafkopf_tutor.learning.puzzles.solutions.own_cards import OwnCards

_LEAST_WEIGHT, _LEAST_STAKE = 0.6, 1 / 3
"""Shares of the margin: what goes without a cause, and what its words account for."""
_NEARLY = 0.85
"""A plainer cause is told in place of the weightiest if it has this share of that weight."""
_LOST_NOW = ("out-of-reach", "wait", "foe-stuck", "friend-saves", "both-score")
"""These tell how the open trick is lost, so they may be tested with all that goes with that."""
VAGUE = ("lead", "keep-matters", "two-lines", "adds-up")
"""These say what comes of each card, but not by which steps."""


def cause_of(right: Line, wrong: Line, goal: Goal) -> Statement:
    """This needs the compiled search. `right` ends with more points than `wrong`."""
    from schafkopf_tutor.learning.puzzles.solutions.factors import Scales

    trick = OpenTrick(right, wrong)
    if plain := trick.trumps_first() or trick.enough(goal):
        return plain
    own, others = OwnCards(right, wrong), OthersCards(right, wrong)
    margin, weigh = trick.margin, cache(Scales(right, wrong).weigh)

    def holds(motif: Motif) -> bool:
        weight = weigh(motif.factors)
        # The vague ones say "with all else the same", which must be true of both lines.
        is_true = motif.told.id not in VAGUE or min(weight) > 0
        is_much = max(weight) >= _LEAST_WEIGHT * margin and motif.stake >= _LEAST_STAKE * margin
        return is_true and is_much

    def share(motif: Motif) -> int:
        return sum(min(max(it, 0), margin) for it in (*weigh(motif.factors), motif.stake))

    single = [*trick.motifs(), *own.motifs(), *others.motifs(), *trick.next_lead(at_once=True)]
    lost_now = (it for it in single if it.told.id in _LOST_NOW)
    whole = [it._replace(factors=(*it.factors, *trick.lost_now)) for it in lost_now]
    for motifs in (single, whole, [*own.bare_fact(), *trick.next_lead(at_once=False)]):
        if causes := list(filter(holds, motifs)):
            most = max(map(share, causes))
            return next(it.told for it in causes if share(it) >= _NEARLY * most)
    return _two_lines(trick)


def _two_lines(lines: Contrast) -> Statement:
    """Claims no cause, and says where the points go."""
    good, bad = lines.right.takings(), lines.wrong.takings()
    totals = lines.say("adds-up", good=good, bad=bad)
    if key := next(iter(lines.swung), None):
        return lines.say("two-lines", totals=totals, key=key, **lines.fates(key))
    return totals
