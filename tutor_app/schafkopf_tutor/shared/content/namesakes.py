"""An own file with the id of a shipped one. Both stay, unless it says that it `replaces` it.

The own file keeps the id: a class has links to it and progress under it, which no later release
may take away. The shipped one steps aside to another id.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Generic, NamedTuple

from schafkopf.rules.facts import Statement
from schafkopf_tutor.shared.content.faults import Fault
from schafkopf_tutor.shared.content.files import M, Shelf, is_shipped

MOVED_PREFIX = "shipped-"


class Namesakes(NamedTuple, Generic[M]):
    own: Shelf[M]
    moved: Mapping[str, M]
    """The shipped ones under their new ids, by the ids that they had."""
    absent: frozenset[str]
    """The own ids that nothing shipped has."""

    def notes(self) -> Iterator[Fault]:
        for each in self.own.loaded:
            id = each.content.id
            if id in self.moved:
                why = Statement("content.namesake", name=id, moved=self.moved[id].id)
                yield each.fault(why, "id")
            elif each.content.replaces and id in self.absent:
                yield each.fault(Statement("content.replaces-nothing", name=id), "replaces")


def find_namesakes(own: Shelf[M], shipped: Callable[[str], M | None]) -> Namesakes[M]:
    """An unchanged copy of a shipped file is that file, and no namesake."""
    taken, moved, absent = {each.content.id for each in own.loaded}, {}, set()
    for mine in (each.content for each in own.loaded if not is_shipped(each.file)):
        theirs = shipped(mine.id)
        if theirs is None:
            absent.add(mine.id)
        elif not mine.replaces and mine.model_dump() != theirs.model_dump():
            id = MOVED_PREFIX + mine.id
            while id in taken:
                id = MOVED_PREFIX + id
            moved[mine.id] = theirs.model_copy(update={"id": id})
    return Namesakes(own, moved, frozenset(absent))
