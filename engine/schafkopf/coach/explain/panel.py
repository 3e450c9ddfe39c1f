"""What a seat can know at any moment of the play."""

from collections.abc import Mapping
from dataclasses import dataclass

from schafkopf.cards import Cards
from schafkopf.knowledge.tracking import Tracker
from schafkopf.rules.facts import Statement
from schafkopf.rules.order import TRUMP, Group
from schafkopf.rules.view import View


@dataclass(frozen=True)
class Known:
    trumps_out: Cards = ()
    highest: Cards = ()
    lines: tuple[Statement, ...] = ()


def known(view: View, partners: Mapping[int, float] | None = None) -> Known:
    if view.game is None:
        return Known()
    tracker = Tracker(view)
    groups: list[Group] = [TRUMP, *view.order.side_suits]
    return Known(tracker.trumps_out, tuple(filter(None, map(tracker.highest_left, groups))))
