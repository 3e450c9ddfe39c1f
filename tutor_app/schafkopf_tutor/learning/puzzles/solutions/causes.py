"""Why one line is better than another: the motifs without which the advantage goes."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from schafkopf.rules.facts import Statement
from schafkopf_tutor.learning.puzzles.lines import Goal
from schafkopf_tutor.learning.puzzles.solutions.contrast import Contrast, Motif
from schafkopf_tutor.learning.puzzles.solutions.line import Line
from schafkopf_tutor.learning.puzzles.solutions.next_lead import NextLead
from schafkopf_tutor.learning.puzzles.solutions.open_trick import OpenTrick
from schafkopf_tutor.learning.puzzles.solutions.others_cards import OthersCards
from schafkopf_tutor.learning.puzzles.solutions.own_cards import OwnCards

_LEAST_WEIGHT, _LEAST_STAKE = 0.6, 1 / 3
"""Shares of the margin: what goes without a cause, and what its words account for."""
_NEARLY = 0.85
"""A plainer cause is told in place of the clearest if it has this share of that clarity."""
_OF_THE_TRICK = (
    *("out-of-reach", "wait", "foe-stuck", "friend-saves", "both-score", "this-trick"),
    *("last-trump", "cleared-now", "friend-trumps-now", "now-or-never", "cash"),
    *("lets-trump", "catches-trump"),
)
"""These tell how the open trick goes, so they may be tested with all that goes with that."""
_BUNDLED = 0.8
"""The share of its clarity that is left to a motif which is tested in that way."""
_VAGUE = ("lead", "keep-matters")
"""These say what comes of each card, but not by which steps."""
_PLAINNESS = {
    **dict.fromkeys(("foe-stuck", "foe-void", "friend-void", "left-to-lead", "spends"), 0.8),
    **dict.fromkeys(("no-discard-left", "hand-over", "keep-to-follow", "keep-to-draw"), 0.8),
    **dict.fromkeys(("foe-attacks", "foe-gets-in", "foe-draws", "be-led-to"), 0.85),
    **dict.fromkeys(("lead-for-a-trump", "lead-for-a-winner"), 0.85),
    **dict.fromkeys(("friend-saves", "drives-out"), 0.85),
    **dict.fromkeys(("lets-trump", "catches-trump", "last-trump", "cash"), 1.3),
    "lead": 0.4,
    "keep-matters": 0.4,
}
"""Above 1 for what a player sees first, and below for what he takes for a detail of one line."""
_GRANTED = 0.8
"""The plainness of a motif with a trick that an opponent could have taken."""
_SEEN_AT_ONCE = 1.3
"""The clarity of what the open trick shows without a test."""


class Cause(NamedTuple):
    right: Line
    wrong: Line
    told: Statement
    clarity: float
    """0 for a mere comparison, and about 1 for a plain motif that accounts for the whole margin."""

    @property
    def is_vague(self) -> bool:
        return not self.clarity or self.told.id in _VAGUE


def causes_of(right: Line, wrong: Line, goal: Goal) -> list[Cause]:
    """The one to tell comes first. This needs the compiled search.

    `right` ends with more points than `wrong`.
    """
    trick = OpenTrick(right, wrong)
    causes = list(_tested(trick))
    if plain := trick.trumps_first() or trick.enough(goal):
        return [Cause(right, wrong, plain, _SEEN_AT_ONCE), *causes]
    if not causes:
        return [Cause(right, wrong, _two_lines(trick), 0)]
    most = max(it.clarity for it in causes)
    return sorted(causes, key=lambda it: it.clarity < _NEARLY * most)


def _tested(trick: OpenTrick) -> Iterator[Cause]:
    """The plainest come first."""
    from schafkopf_tutor.learning.puzzles.solutions.factors import Scales

    right, wrong, margin = trick.right, trick.wrong, trick.margin
    own, weigh = OwnCards(right, wrong), cache(Scales(right, wrong).weigh)

    def clarity(motif: Motif) -> float:
        weight = weigh(motif.factors)
        # The vague ones say "with all else the same", which must be true of both lines.
        is_true = motif.told.id not in _VAGUE or min(weight) > 0
        is_much = max(weight) >= _LEAST_WEIGHT * margin and motif.stake >= _LEAST_STAKE * margin
        share = sum(min(max(it / margin, 0), 1) for it in (*weight, motif.stake)) / 3
        plainness = _PLAINNESS.get(motif.told.id, 1) * (_GRANTED if _is_granted(motif.told) else 1)
        return share * plainness if is_true and is_much else 0

    for motif in (
        *trick.motifs(),
        *own.motifs(),
        *OthersCards(right, wrong).motifs(),
        *NextLead(right, wrong).motifs(),
        *own.bare_fact(),
    ):
        found = clarity(motif)
        if motif.told.id in _OF_THE_TRICK:
            bundle = motif._replace(factors=(*motif.factors, *trick.lost_now))
            found = max(found, _BUNDLED * clarity(bundle))
        if found:
            yield Cause(right, wrong, motif.told, found)


def _is_granted(told: Statement) -> bool:
    parts = (it for it in told.facts.values() if isinstance(it, Statement))
    return told.id == "declined" or any(map(_is_granted, parts))


def _two_lines(lines: Contrast) -> Statement:
    """Claims no cause, and says where the points go."""
    good, bad = lines.right.takings(), lines.wrong.takings()
    totals = lines.say("adds-up", good=good, bad=bad)
    if key := next(iter(lines.swung), None):
        return lines.say("two-lines", totals=totals, key=key, **lines.fates(key))
    return totals
