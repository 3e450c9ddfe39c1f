"""A whole deal from one seat: its decisions, those that mattered, and how much was luck."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from schafkopf.coach.figures import assess
from schafkopf.coach.review.decision import Decision
from schafkopf.coach.review.loose import Assessor, LooseCall, loose_call, unrecorded_bid
from schafkopf.records.summary import summarise
from schafkopf.rules.actions import Action, Phase
from schafkopf.rules.deal import Deal
from schafkopf.rules.view import View

MOST_MOMENTS = 3
_WORTH_PRAISE = 0.05
"""Of the stake."""


class Split(NamedTuple):
    """In tenths, so that the three add up to the payout exactly, even in print."""

    cards: Decimal
    """What the hand was worth at the seat's first turn, with the coach's moves."""
    decisions: Decimal
    """Never above 0."""
    luck: Decimal
    """The rest: how the cards lay, and how the others played them."""


@dataclass(frozen=True)
class Review:
    turns: Mapping[int, Decision]
    """All moves of the seat, forced ones too, by their number among the deal's moves."""
    payout: int | None
    """None if the deal is unfinished, or its bill depends on unknown cards."""
    loose: LooseCall | None = None

    @property
    def decisions(self) -> dict[int, Decision]:
        return {number: turn for number, turn in self.turns.items() if not turn.is_forced}

    @property
    def split(self) -> Split | None:
        if self.payout is None or not self.turns:
            return None
        cards, lost = _tenths(self._worth()), _tenths(-sum(it.loss for it in self.turns.values()))
        return Split(cards, lost, self.payout - cards - lost)

    @property
    def finest(self) -> int | None:
        """The best decision: one that beat the rule of thumb, else the card that gained most."""
        merits = {n: merit for n, it in self.decisions.items() if (merit := _merit(it))}
        return max(merits, key=merits.__getitem__, default=None)

    @property
    def moments(self) -> list[int]:
        """The costliest decisions and the best one, in the order of play."""
        finest = [self.finest] if self.finest is not None else []
        faults = [number for number, it in self.turns.items() if not it.is_good]
        faults.sort(key=lambda number: -self.turns[number].loss)
        return sorted((finest + faults)[:MOST_MOMENTS])

    def _worth(self) -> float:
        """A double is said on half a hand, so the worth is taken at the turn after it."""
        lost = 0.0
        for turn in self.turns.values():
            worth = turn.assessment.chosen.payout + lost
            if turn.view.phase is not Phase.DOUBLING:
                break
            lost += turn.loss
        return worth


def review(
    deal: Deal,
    seat: int,
    seed: int = 0,
    *,
    since: int | None = None,
    on_progress: Callable[[float], object] | None = None,
    assessor: Assessor | None = None,
) -> Review:
    """Grade the moves of `seat`, from move number `since`. The deal may stop anywhere.

    Raises `RuleError` if that hand is not known. `on_progress` gets the share that is done.
    An `assessor` stands in for `assess` with `seed`, so that a caller can reuse what it has.
    """
    deal.view(seat)
    assessor = assessor or partial(assess, seed=seed)
    own, turns = list(_own_moves(deal, seat, first_choice(deal) if since is None else since)), {}
    for number, view, action in own:
        turns[number] = Decision(assessor(view), action)
        if on_progress:
            on_progress(len(turns) / len(own))
    loose = unrecorded_bid(deal, seat, assessor) if since is None else None
    payouts = summarise(deal).payout
    payout = payouts[seat] if payouts else None
    return Review(turns, payout, loose or loose_call(deal, turns.values()))


def first_choice(deal: Deal) -> int:
    """The first move of a record that can be judged.

    Without its auction, nobody can tell which games were still open to the declarer.
    """
    is_given = deal.setup.assignment and deal.declarer is not None and not deal.rules.has_picking
    return 1 if is_given and deal.moves else 0


def _own_moves(deal: Deal, seat: int, since: int) -> Iterator[tuple[int, View, Action]]:
    stage = Deal.start(deal.setup)
    for number, move in enumerate(deal.moves):
        if move.seat == seat and number >= since and deal.is_seen_by(move, seat):
            yield number, stage.view(seat), move.action
        stage = stage.apply(move.action)


def _merit(decision: Decision) -> tuple[int, float] | None:
    # Only for the coach's own move is there a reason to tell.
    if decision.action != decision.best:
        return None
    assessment = decision.assessment
    beyond_habit = decision.instead(assessment.by_thumb.action).share
    if beyond_habit >= _WORTH_PRAISE:
        return 2, beyond_habit
    # To pass on a poor hand, or not to announce a hopeless Solo, is no feat.
    if decision.view.phase is not Phase.PLAYING:
        return None
    shares = [decision.instead(choice.action).share for choice in assessment.choices]
    gain = sum(shares) / len(shares)
    return (1, gain) if max(shares) >= _WORTH_PRAISE else None


def _tenths(amount: float) -> Decimal:
    return Decimal(round(10 * amount)).scaleb(-1)
