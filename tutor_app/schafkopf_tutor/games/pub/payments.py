"""Who pays whom at the end, in as few payments as possible."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple


class Payment(NamedTuple):
    payer: int
    receiver: int
    amount: int


def payments(totals: Sequence[int]) -> list[Payment]:
    """For `totals` that add up to zero."""
    players = [player for player, total in enumerate(totals) if total]
    return [it for circle in _circles(totals, players) for it in _within(totals, circle)]


def _circles(totals: Sequence[int], players: list[int]) -> list[list[int]]:
    """The most groups that are even among themselves. Each saves one payment."""
    if not players:
        return []
    first, *others = players
    groups = ([first, *it] for size in range(len(players)) for it in combinations(others, size))
    splits = (
        [group, *_circles(totals, [it for it in others if it not in group])]
        for group in groups
        if sum(totals[it] for it in group) == 0
    )
    return max(splits, key=len)


def _within(totals: Sequence[int], circle: list[int]) -> list[Payment]:
    open_amounts, paid = {player: totals[player] for player in circle}, []
    while any(open_amounts.values()):
        payer, *_, receiver = sorted(open_amounts, key=open_amounts.__getitem__)
        amount = min(-open_amounts[payer], open_amounts[receiver])
        open_amounts[payer] += amount
        open_amounts[receiver] -= amount
        paid.append(Payment(payer, receiver, amount))
    return paid
