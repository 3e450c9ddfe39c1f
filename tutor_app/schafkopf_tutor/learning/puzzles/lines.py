"""An ending with open cards as a tree: the learner's choices, and the solver's replies."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from schafkopf.cards import TOTAL_POINTS, Card, Cards, count_points
from schafkopf.rules.actions import Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.view import View
from schafkopf_tutor.learning.puzzles.sides import declarers_tricks, side_of
from schafkopf_tutor.learning.puzzles.temptation import obvious_card
from schafkopf_tutor.shared.content.faults import content_error


class Goal(NamedTuple):
    seat: int
    side: frozenset[int]
    need: int
    """The points with which the learner's side must end."""

    @staticmethod
    def of(deal: Deal, target: int) -> "Goal":
        """For the seat to move. The declarers must reach `target`, or be kept under it."""
        seat = deal.to_move or 0
        need = target if seat in deal.declarers else TOTAL_POINTS + 1 - target
        return Goal(seat, side_of(deal, seat), need)

    def points(self, deal: Deal) -> int:
        """What the side has so far. A bury is the picker's once that side has taken a trick."""
        own = sum(deal.points[seat] for seat in self.side)
        is_pickers = declarers_tricks(deal) > 0 or not deal.rules.bury_needs_trick
        gets_bury = is_pickers if deal.declarer in self.side else deal.is_over and not is_pickers
        return own + count_points(deal.bury) * gets_bury


@dataclass(frozen=True, eq=False)
class Node:
    """A choice of the learner's, or the end of the deal."""

    deal: Deal
    goal: Goal
    branches: Mapping[Card, "Node"]

    @cached_property
    def is_won(self) -> bool:
        return bool(self.winners) if self.branches else self.points >= self.goal.need

    @cached_property
    def winners(self) -> Cards:
        """The one that leads to most points comes first."""
        won = (card for card, node in self.branches.items() if node.is_won)
        return tuple(sorted(won, key=lambda card: -self.branches[card].end.points))

    @property
    def losers(self) -> Cards:
        return tuple(card for card in self.branches if card not in self.winners)

    @property
    def points(self) -> int:
        return self.goal.points(self.deal)

    @cached_property
    def view(self) -> View:
        return self.deal.view(self.goal.seat)

    def onward(self) -> Iterator["Node"]:
        """This node, and those that follow when the first winning card is played each time."""
        yield self
        if self.branches:
            yield from self.branches[(self.winners or self.losers)[0]].onward()

    @property
    def end(self) -> "Node":
        return list(self.onward())[-1]


def grow(deal: Deal, goal: Goal, lines: Sequence[Cards]) -> Node:
    """Raises `RuleError` or `ContentError` unless `lines` part only over all of his cards."""
    at = 0
    while len(nexts := {line[at : at + 1] for line in lines}) == 1 and (card := nexts.pop()):
        deal, at = deal.apply(Play(card[0])), at + 1
    if deal.is_over and not nexts:
        return Node(deal, goal, {})
    legal = deal.view(goal.seat).legal_cards()
    if not legal or nexts != {(card,) for card in legal}:
        raise content_error("scenario.lines-incomplete", "proof")

    def branch(card: Card) -> Node:
        rests = [line[at + 1 :] for line in lines if line[at] == card]
        return grow(deal.apply(Play(card)), goal, rests)

    return Node(deal, goal, {card: branch(card) for card in legal})


def solved_lines(deal: Deal, goal: Goal) -> list[Cards]:
    """From a turn of the learner's: a line for each card, and more where he can go wrong again."""
    return [line for line, _ in _lines(deal, goal)]


def best_end(deal: Deal, card: Card, like: Deal | None = None) -> Deal:
    """`deal` played out after `card`, with each side playing for the most points.

    Among equal cards each seat takes the one that it plays to the same trick in `like`.
    """
    goal = Goal.of(deal, TOTAL_POINTS)
    deal = deal.apply(Play(card)).without_kontra()
    while not deal.is_over:
        same = like.tricks[len(deal.tricks)].cards if like else ()
        legal = deal.view(deal.to_move or 0).legal_cards()
        card = _best(deal, goal, final_points(deal, goal), same) if legal[1:] else legal[0]
        deal = deal.apply(Play(card)).without_kontra()
    return deal


def _lines(deal: Deal, goal: Goal) -> list[tuple[Cards, bool]]:
    """Each with whether it reaches the goal."""
    if deal.is_over:
        return [((), goal.points(deal) >= goal.need)]
    values = final_points(deal, goal)
    if deal.to_move == goal.seat and goal.points(deal) < goal.need <= max(values.values()):
        found = {card: _after(deal, goal, card) for card in values}
        lines = [line for each in found.values() for line in each]
        is_idle = all(is_won for _, is_won in lines)
        return found[_best(deal, goal, values)] if is_idle else lines
    return _after(deal, goal, _best(deal, goal, values))


def _after(deal: Deal, goal: Goal, card: Card) -> list[tuple[Cards, bool]]:
    return [((card, *rest), is_won) for rest, is_won in _lines(deal.apply(Play(card)), goal)]


def final_points(deal: Deal, goal: Goal) -> dict[Card, int]:
    """What the learner's side ends with after each card."""
    from schafkopf.search.solver import solve

    values = solve(deal).values
    is_declaring = deal.declarer in goal.side
    return {card: it if is_declaring else TOTAL_POINTS - it for card, it in values.items()}


def _best(deal: Deal, goal: Goal, values: Mapping[Card, int], liked: Cards = ()) -> Card:
    """Among equals a `liked` card, or else the natural one, as it would be played at a table."""
    assert deal.to_move is not None
    aim = max if deal.to_move in goal.side else min
    best = [card for card, value in values.items() if value == aim(values.values())]
    best = [card for card in best if card in liked] or best
    usual = obvious_card(deal.view(deal.to_move)) if best[1:] else None
    return usual if usual in best and usual else best[-1]
