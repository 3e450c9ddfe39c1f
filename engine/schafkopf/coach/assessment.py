"""What the coach finds out about one decision."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from schafkopf.coach.gifts import Gift
from schafkopf.maxims import Advice
from schafkopf.maxims.conventions import Convention
from schafkopf.rules.actions import Action
from schafkopf.rules.contracts import Contract
from schafkopf.rules.deal import Deal
from schafkopf.rules.view import View

if TYPE_CHECKING:
    from schafkopf.search.belief import Belief


@dataclass(frozen=True)
class Choice:
    """One legal action. All figures are for the seat that decides, or for its side."""

    action: Action
    payout: float
    """Expected, with doubles, Kontras and the pot."""
    win: float
    """For a bid, if the seat gets its game; for a pass, in whatever game is played instead."""
    loss: float
    """How much less it pays than the best."""
    error: float
    """The standard error of `loss`, from the same deals for both."""
    is_close: bool
    """Too close to separate from the best. True of the best itself."""
    is_equal: bool
    """It paid the same as the best in every deal tried."""
    schneider: float
    """The chance of winning with Schneider."""
    schneidered: float
    points: float | None
    """Expected card points at the end; without sides, the seat's own."""
    trick: float | None = None
    """For a card: the chance that the open trick goes to the seat's side."""
    plan: Contract | None = None
    """For a bid: the game that the seat would announce."""


class Departure(NamedTuple):
    """Why the coach leaves a convention. The gains are in payout, from fresh samples."""

    convention: Convention
    usual: Action
    """The best move that keeps it."""
    among_people: float
    against_strong: float


class Edge(NamedTuple):
    """With open cards `other` pays as much as the coach's card, but not at a real table.

    The figures are from rollouts, in which every seat sees only its own cards.
    """

    other: Action
    gain: float
    """In payout."""
    win: float
    other_win: float


@dataclass(frozen=True)
class Assessment:
    view: View = field(repr=False)
    choices: tuple[Choice, ...]
    """Every legal action, the best paying first."""
    action: Action
    """The coach's move. It keeps the `conventions` unless there is an `exception`. Never a gift."""
    by_thumb: Advice = field(hash=False)
    """What the rules of thumb say."""
    is_exact: bool
    """Every deal that fits the view was solved, so there is no sampling error."""
    stake: float
    """What the seat typically wins or loses in this deal: a scale for `Choice.loss`."""
    belief: "Belief" = field(repr=False, compare=False)
    """The weighted deals behind the figures."""
    gifts: Mapping[Action, Gift] = field(default_factory=dict, compare=False)
    """The cards that throw points to the opponents."""
    dominated: frozenset[Action] = frozenset()
    """In a solved ending, the cards that pay less in some deals and more in none."""
    conventions: tuple[Convention, ...] = ()
    """Those of the course that bear on this move. Each allows more than the one before."""
    exception: Departure | None = None
    edges: tuple[Edge, ...] = ()
    """In a solved ending, the coach's card against each that only open cards make as good."""

    def __getitem__(self, action: Action) -> Choice:
        return {choice.action: choice for choice in self.choices}[action]

    def is_needless(self, action: Action) -> bool:
        """Whether it loses something and gains nothing for it."""
        return action in self.gifts or action in self.dominated

    def broken_by(self, action: Action) -> Convention | None:
        """The widest convention that the coach's move keeps and `action` does not."""
        kept = (it for it in reversed(self.conventions) if self.action in it.actions)
        return next((it for it in kept if action not in it.actions), None)

    @property
    def convention(self) -> Convention | None:
        """The one that says most about this move."""
        return self.conventions[0] if self.conventions else None

    @property
    def best(self) -> Choice:
        return self.choices[0]

    @property
    def chosen(self) -> Choice:
        return self[self.action]

    @property
    def is_by_thumb(self) -> bool:
        return self.action == self.by_thumb.action

    @property
    def samples(self) -> int:
        return len(self.belief.weights)

    @property
    def partners(self) -> dict[int, float]:
        """The chance of being the declarer's partner, for each seat that has any."""
        return self.belief.partners


class Counterexample(NamedTuple):
    """One likely way the cards can lie, in which a card does worse than the coach's."""

    deal: Deal
    """At the decision, with all hands."""
    wrong: Deal
    """Played to the end after the inferior card."""
    right: Deal
    """Played to the end after the coach's."""
    is_solved: bool
    """The lines are best play with open cards; otherwise, play as in the rollouts."""
