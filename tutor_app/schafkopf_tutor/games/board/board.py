"""The state of the board: the cards, the lines tried, and the place that is shown."""

from dataclasses import dataclass, replace

from schafkopf.rules.actions import Move, action_code
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.setup import Setup
from schafkopf_tutor.games.board.moves import (
    IN_PLAY,
    is_silent,
    line_of,
    move_at,
    questions,
    replayed,
)
from schafkopf_tutor.games.board.tree import Line, Tree

MOST_MOVES = 400
"""In all lines together, so that a link stays short enough for a chat."""
LONGEST_LINE = 100
"""Only an endless exchange of Kontras gets there."""


def size_refusal(tree: Tree) -> Statement | None:
    is_full = tree.size > MOST_MOVES or max(map(len, tree.lines())) > LONGEST_LINE
    return Statement("board.full", most=MOST_MOVES, longest=LONGEST_LINE) if is_full else None


@dataclass(frozen=True)
class Board:
    setup: Setup
    """With all cards."""
    tree: Tree
    line: Line
    """The one that the arrows follow, to its end."""
    ply: int
    """How many of its moves are made."""
    seat: int
    """The learner's, at the bottom."""
    guessed: tuple[int, ...] = ()
    """The seats whose hands were not known, and were dealt by the board."""

    @staticmethod
    def of(deal: Deal, seat: int, guessed: tuple[int, ...] = ()) -> "Board":
        """At the end of `deal`, whose cards are all known. Raises `RuleError` if it is too long."""
        empty = Board(replace(deal.setup, seed=None), Tree(), (), 0, seat, guessed)
        return empty.at(line_of(deal))

    @property
    def made(self) -> Line:
        return self.line[: self.ply]

    @property
    def deal(self) -> Deal:
        return replayed(self.setup, self.made)

    def at(self, line: Line) -> "Board":
        """After `line`, which is added if it is new. Raises `RuleError` if it cannot be."""
        tree = self.tree.with_line(line[: LONGEST_LINE + 1])
        if refusal := size_refusal(tree):
            raise RuleError(refusal)
        replayed(self.setup, line)
        start = self.line if self.line[: len(line)] == line else line
        return replace(self, tree=tree, line=start + tree.after(start).main_line, ply=len(line))

    def play(self, move: Move) -> "Board":
        return self.at((*self.made, move))

    def with_move(self, code: str) -> "Board":
        """After the move that is written so. As it is, if that is not one of the next moves."""
        moves = (
            move_at(it, action) for it in questions(self.deal) for action in it.legal_actions()
        )
        named = (it for it in moves if action_code(it.action) == code and not is_silent(it))
        return next(map(self.play, named), self)

    def at_first_card(self) -> "Board":
        return self.step_to(sum(move.phase not in IN_PLAY for move in self.line))

    def step_to(self, ply: int) -> "Board":
        return replace(self, ply=min(max(ply, 0), len(self.line)))

    def pruned(self) -> "Board":
        """Without the last move that is made, and all that follows it."""
        rest = replace(self, tree=self.tree.without(self.made), line=())
        return rest.at(self.made[:-1])

    def promoted(self) -> "Board":
        return replace(self, tree=self.tree.promoted(self.line))
