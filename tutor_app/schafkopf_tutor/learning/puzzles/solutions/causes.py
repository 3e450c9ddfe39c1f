"""Why one line is better than another: the motifs without which the advantage goes."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from schafkopf.rules.facts import Statement
from schafkopf_tutor.learning.puzzles.lines import Goal, final_points
from schafkopf_tutor.learning.puzzles.solutions.contrast import Factors, Motif
from schafkopf_tutor.learning.puzzles.solutions.ledger import Ledger
from schafkopf_tutor.learning.puzzles.solutions.line import Line, joined
from schafkopf_tutor.learning.puzzles.solutions.next_lead import NextLead
from schafkopf_tutor.learning.puzzles.solutions.open_trick import OpenTrick
from schafkopf_tutor.learning.puzzles.solutions.others_cards import OthersCards
from schafkopf_tutor.learning.puzzles.solutions.own_cards import OwnCards

_MOST = 0.5
"""The share of the margin that must go without a cause, and that its words must account for."""
_NEARLY = 0.85
"""A plainer cause is told in place of the clearest if it has this share of that clarity."""
_OF_THE_TRICK = (
    *("out-of-reach", "wait", "foe-stuck", "friend-saves", "both-score", "this-trick"),
    *("last-trump", "cleared-now", "friend-trumps-now", "now-or-never", "cash"),
    *("lets-trump", "catches-trump", "leave-to-friend"),
)
"""These tell how the open trick goes, so they may be tested with all that goes with that."""
_KEPT_WINNERS = ("keep", "keep-to-draw")
"""These say no more than that the wrong card takes a better trick later."""
_RIDDANCES = ("shed", "shed-loser", "own-void", "void-and-rid")
"""These say that the right card does harm if it stays in the hand."""
_BUNDLED = 0.8
"""The share of its clarity that is left to a motif which is tested in that way."""
_PLAINNESS = {
    **dict.fromkeys(("foe-stuck", "foe-void", "friend-void", "left-to-lead", "spends"), 0.8),
    **dict.fromkeys(("no-discard-left", "hand-over", "keep-to-follow", "keep-to-draw"), 0.8),
    **dict.fromkeys(("foe-gets-in", "foe-draws", "be-led-to", "throw-in"), 0.85),
    **dict.fromkeys(("lead-for-a-trump", "lead-for-a-winner", "trick-and-lead"), 0.85),
    **dict.fromkeys(("friend-saves", "drives-out", "apart"), 0.85),
    **dict.fromkeys(("lets-trump", "catches-trump", "last-trump", "cash"), 1.3),
    "unblock": 1.3,
}
"""Above 1 for what a player sees first, and below for what he takes for a detail of one line."""
_SPREAD = 0.5
"""The plainness of a motif whose points are spread, so that only the swap can measure them."""
_GRANTED = 0.8
"""The plainness of a motif with a trick that an opponent could have taken."""
_SEEN_AT_ONCE = 1.3
"""The clarity of what the open trick shows without a test."""
_LEDGER = 0.3
"""The most clarity of a ledger, which is told where no motif passes."""

_Weigh = Callable[[Factors], tuple[int, int]]


class Cause(NamedTuple):
    right: Line
    wrong: Line
    told: Statement
    clarity: float
    """About 1 for a plain motif that accounts for the whole margin."""
    factors: Factors = ()

    @property
    def name(self) -> str:
        return motif_of(self.told)

    @property
    def is_vague(self) -> bool:
        return self.told.id == "ledger"


def motif_of(told: Statement) -> str:
    """Its name, also where the cause is told together with what other wrong cards lack."""
    cause = told.facts.get("cause")
    return motif_of(cause) if isinstance(cause, Statement) else told.id


def causes_of(right: Line, wrong: Line, goal: Goal) -> list[Cause]:
    """The one to tell comes first. This needs the compiled search.

    `right` ends with more points than `wrong`.
    """
    from schafkopf_tutor.learning.puzzles.solutions.factors import Scales

    trick, weigh = OpenTrick(right, wrong), cache(Scales(right, wrong).weigh)
    least, spare = _limits(right, wrong, goal)
    causes = list(_tested(trick, weigh, least, spare))
    if any(it.told.id in _RIDDANCES for it in causes) and _is_no_burden(right, wrong, least):
        causes = [it for it in causes if it.told.id not in _RIDDANCES]
    if any(it.told.id in _KEPT_WINNERS for it in causes) and _is_kept_in_vain(right, wrong, goal):
        causes = [it for it in causes if it.told.id not in _KEPT_WINNERS]
    # A trick that an opponent could take proves nothing by itself.
    plain = trick.trumps_first() or trick.enough(goal)
    if plain and not right.is_granted:
        return [Cause(right, wrong, plain, _SEEN_AT_ONCE), *causes]
    if not causes:
        return [ledger_of(right, wrong, goal)]
    most = max(it.clarity for it in causes)
    return sorted(causes, key=lambda it: it.clarity < _NEARLY * most)


def _limits(right: Line, wrong: Line, goal: Goal) -> tuple[float, int]:
    """What a cause must be worth, and the points to spare: it is none if the goal is still met."""
    spare = (right.points - goal.need) * (wrong.points < goal.need)
    return max(_MOST * (right.points - wrong.points), spare + 1), spare


def _tested(trick: OpenTrick, weigh: _Weigh, least: float, spare: int) -> Iterator[Cause]:
    """The plainest come first. Each is worth at `least` so many points.

    The right line reaches its goal with some points to `spare`.
    """
    from schafkopf_tutor.learning.puzzles.solutions.timing import Timing
    from schafkopf_tutor.learning.puzzles.solutions.unwanted_lead import UnwantedLead

    right, wrong, margin = trick.right, trick.wrong, trick.margin

    def clarity(motif: Motif) -> float:
        if motif.stake is not None and trick.net(motif.stake) < _MOST * margin:
            return 0
        loss, gain = motif.weight or weigh(motif.factors)
        stake = loss if motif.stake is None else trick.net(motif.stake)
        share = sum(min(max(it / margin, 0), 1) for it in (loss, gain, stake)) / 3
        share *= _GRANTED if _is_granted(motif.told) else 1
        if motif.stake is None:
            return share * _SPREAD if loss >= least else 0
        # The own card is the choice itself, so it may also show by mending the wrong line alone.
        # That proves nothing for a kept winner, which the wrong line would then use twice.
        is_twice = motif.told.id in _KEPT_WINNERS and wrong.wins(wrong.card)
        is_choice = motif.factors == (right.seat,) and not is_twice
        is_enough = gain >= least and (is_choice or loss >= max(spare + 1, least / 2))
        return share * _PLAINNESS.get(motif.told.id, 1) if loss >= least or is_enough else 0

    for motif in (
        *trick.motifs(),
        *OwnCards(right, wrong).motifs(),
        *OthersCards(right, wrong).motifs(),
        *NextLead(right, wrong).motifs(),
        *Timing(right, wrong).motifs(),
        *UnwantedLead(right, wrong).motifs(),
    ):
        if not trick.sets_apart(list(_parts(motif.told))):
            continue
        found = clarity(motif)
        # With no stake to hold it to, a bundle would take the credit for the lead.
        is_the_lead = motif.stake is None and weigh(("leader",))[0] >= least
        is_bundled = motif.told.id in _OF_THE_TRICK and not is_the_lead
        if is_bundled and _has_a_part(weigh(motif.factors), least):
            bundle = motif._replace(factors=(*motif.factors, *trick.lost_now))
            found = max(found, _BUNDLED * clarity(bundle))
        if found:
            yield Cause(right, wrong, motif.told, found, motif.factors)


def _is_no_burden(right: Line, wrong: Line, least: float) -> bool:
    """The right card could stay as well, if a third one went in its place and the wrong one's."""
    from schafkopf_tutor.learning.puzzles.solutions.factors import points_without

    group = right.order.group
    thirds = (it for it in right.hand(right.seat, right.rounds[1]) if it != wrong.card)
    unlike = (it for it in thirds if group(it) is not group(right.card))
    return any(right.points - points_without(right, it) < least for it in unlike)


def _is_kept_in_vain(right: Line, wrong: Line, goal: Goal) -> bool:
    """The wrong lead takes a trick anyway, and half of the leads that keep it fail as well."""
    if right.now.lead != right.card or not wrong.wins(wrong.card):
        return False
    ends = [it for card, it in final_points(right.start, goal).items() if card != wrong.card]
    return 2 * sum(it < min(goal.need, right.points) for it in ends) >= len(ends)


def _has_a_part(weight: tuple[int, int], least: float) -> bool:
    """A bundle holds nearly all differences, so it passes even with a motif that does nothing."""
    loss, gain = weight
    return loss > 0 or (loss == 0 and gain >= least)


def _parts(told: Statement) -> Iterator[Statement]:
    yield told
    for fact in told.facts.values():
        yield from _parts(fact) if isinstance(fact, Statement) else ()


def _is_granted(told: Statement) -> bool:
    return any(it.id == "declined" for it in _parts(told))


def ledger_of(right: Line, wrong: Line, goal: Goal) -> Cause:
    """Where the points go, and what in the open trick is needed for that."""
    from schafkopf_tutor.learning.puzzles.solutions.factors import Scales

    ledger, weigh = Ledger(right, wrong), cache(Scales(right, wrong).weigh)
    least = _limits(right, wrong, goal)[0]
    needed = [it for it in ledger.openings() if weigh(it[1])[0] >= least]
    opening = max(needed, key=lambda it: sum(weigh(it[1])))[0] if needed else None
    totals = ledger.totals() if ledger.share < _MOST else None
    parts = [totals, ledger.account()]
    if opening:
        parts = [opening, ledger.account() if ledger.key else totals]
    clarity = _LEDGER * (ledger.share + bool(opening)) / 2
    return Cause(right, wrong, ledger.say("ledger", told=joined(*filter(None, parts))), clarity)
