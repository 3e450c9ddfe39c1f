"""A tree of variations. It never changes: each method gives a new one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce

from schafkopf.rules.actions import Move

Line = tuple[Move, ...]
"""The moves from the root of a tree."""


@dataclass(frozen=True)
class Tree:
    variations: tuple[tuple[Move, "Tree"], ...] = ()
    """Each move that has been tried here, with what follows it. The first is the main line's."""

    @staticmethod
    def of(lines: Iterable[Line]) -> "Tree":
        return reduce(Tree.with_line, lines, Tree())

    @property
    def size(self) -> int:
        """How many moves it holds."""
        return sum(1 + rest.size for _, rest in self.variations)

    @property
    def main_line(self) -> Line:
        return next(self.lines())

    def lines(self) -> Iterator[Line]:
        """Each to its end, the main line first. An empty tree has the empty line."""
        if not self.variations:
            yield ()
        for move, rest in self.variations:
            yield from ((move, *line) for line in rest.lines())

    def after(self, line: Line) -> "Tree":
        """What follows `line`. Raises `KeyError` if that is not in the tree."""
        return reduce(lambda tree, move: dict(tree.variations)[move], line, self)

    def with_line(self, line: Line) -> "Tree":
        """Where `line` leaves the tree, it becomes the last variation."""
        if not line:
            return self
        variations = dict(self.variations)
        variations[line[0]] = variations.get(line[0], Tree()).with_line(line[1:])
        return Tree(tuple(variations.items()))

    def without(self, line: Line) -> "Tree":
        """Without the last move of `line`, and all that follows it."""
        variations = dict(self.variations)
        if len(line) == 1:
            del variations[line[0]]
        else:
            variations[line[0]] = variations[line[0]].without(line[1:])
        return Tree(tuple(variations.items()))

    def promoted(self, line: Line) -> "Tree":
        """With `line` as the start of the main line."""
        if not line:
            return self
        others = dict(self.variations)
        first = others.pop(line[0]).promoted(line[1:])
        return Tree(((line[0], first), *others.items()))
