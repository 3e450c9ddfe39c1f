"""Where a deal stands, as far as its record lets anyone know."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from schafkopf.records.completion import completions
from schafkopf.rules.actions import Action
from schafkopf.rules.bill import Bill
from schafkopf.rules.deal import Deal

T = TypeVar("T")


@dataclass(frozen=True)
class Summary:
    """Each field is None where it does not apply or cannot be known."""

    points: tuple[int, ...] | None
    payout: tuple[int, ...] | None
    bill: Bill | None
    to_move: int | None
    legal: tuple[Action, ...] | None


def summarise(deal: Deal) -> Summary:
    deals = completions(deal) or [deal]
    bills = [each.bill for each in deals]
    return Summary(
        points=_agreed(map(_points, deals)),
        payout=_agreed(bill.payout if bill else None for bill in bills),
        bill=_agreed(bills),
        to_move=deal.to_move,
        legal=_agreed(map(_legal, deals)),
    )


def _agreed(values: Iterable[T | None]) -> T | None:
    first, *others = values
    return first if all(other == first for other in others) else None


def _points(deal: Deal) -> tuple[int, ...] | None:
    return deal.points if all(trick.is_all_seen for trick in deal.tricks) else None


def _legal(deal: Deal) -> tuple[Action, ...] | None:
    known = deal.to_move is not None and deal.hands[deal.to_move] is not None
    return deal.legal_actions() if known else None
