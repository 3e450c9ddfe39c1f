"""Against which wrong card, and with which of its refutations, an ending is best explained."""

from collections.abc import Iterator
from functools import lru_cache

from schafkopf.cards import Card
from schafkopf.maxims.guesses import FAT
from schafkopf_tutor.learning.puzzles.lines import Node, best_end
from schafkopf_tutor.learning.puzzles.solutions.also_needed import OF_THE_RIVAL, AlsoNeeded
from schafkopf_tutor.learning.puzzles.solutions.causes import Cause, causes_of, ledger_of
from schafkopf_tutor.learning.puzzles.solutions.ledger import Ledger
from schafkopf_tutor.learning.puzzles.solutions.line import Line

_TEMPTING, _PLAINEST = 0.3, 0.1
"""What a cause gains if its rival tempts most, and if it is the first for its two lines."""
_NARROW = 0.65
"""The share of its clarity that is left to a cause which tells the right card from no other."""


@lru_cache(maxsize=64)
def best_cause(node: Node, end: Node, tempting: Card) -> Cause:
    """Why the line from `node` to `end` wins. This needs the compiled search."""
    right = Line(node.deal, end.deal)
    found = {
        card: [causes_of(right, wrong, node.goal) for wrong in _refutations(node, card, right)]
        for card in node.losers
    }
    against = {card: [it for causes in each for it in causes] for card, each in found.items()}
    ideas = [set(map(_idea, each)) for each in against.values()]
    rest = AlsoNeeded(right, node.goal, against)

    def worth(cause: Cause, is_first: bool) -> float:
        reach = sum(_idea(cause) in each for each in ideas) / len(ideas)
        is_tempting = cause.wrong.card == tempting
        # Nobody needs to be told to keep a card that he did not think of playing.
        is_idle = cause.told.id in OF_THE_RIVAL and not is_tempting
        share = (_NARROW + (1 - _NARROW) * reach) * (_NARROW if is_idle else 1)
        clarity = cause.clarity * (1 if rest.is_complete(cause) else _NARROW)
        return clarity * (share + _TEMPTING * is_tempting + _PLAINEST * is_first)

    causes = [(it, it is both[0]) for each in found.values() for both in each for it in both]
    if all(rest.is_beside_the_point(it, tempting) for it in against[tempting]):
        causes.append((ledger_of(right, against[tempting][0].wrong, node.goal), True))

    def is_telling(cause: Cause) -> bool:
        if cause.is_vague:
            return Ledger(right, cause.wrong).key is not None
        return not rest.is_beside_the_point(cause, tempting)

    best, _ = max(
        causes, key=lambda it: (is_telling(it[0]), worth(*it), it[0].wrong.card == tempting)
    )
    return best._replace(told=rest.told(best))


def is_unlike(tempting: Line, rival: Line) -> bool:
    """Whether the line of the `rival` leaves a learner wondering about the card that tempts him."""
    group = rival.order.group
    return (group(tempting.card), tempting.points) != (group(rival.card), rival.points)


def _refutations(node: Node, card: Card, right: Line) -> Iterator[Line]:
    """First one that stays close to the right line, so that little differs by chance."""
    close, stored = best_end(node.deal, card, like=right.end), node.branches[card].deal
    yield Line(node.deal, close)
    if close.played != stored.played:
        yield Line(node.deal, stored)


def _idea(cause: Cause) -> tuple[object, ...]:
    """The same for two causes that say the same about different rivals."""
    told, other = cause.told, cause.wrong.card
    kind = (cause.wrong.order.is_trump(other), other.points >= FAT)
    return told.id, told.facts.get("key"), told.id in OF_THE_RIVAL and kind
