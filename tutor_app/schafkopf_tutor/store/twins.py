"""When two stored states are of the same deal or match, and one makes the other needless."""

from collections.abc import Hashable

from schafkopf_tutor.store.archive import DealRow, Json, SittingRow


def own_hand(record: Json, seat: int) -> Hashable:
    """What all states of a brought deal have in common."""
    return seat, frozenset(record["hands"][seat].split())


def tells_all_of(record: Json, other: Json) -> bool:
    """Whether `record` has every card and word of `other`.

    Prices, doubles and Kontras do not tell deals apart: they depend on how a log was read.
    """
    return (
        _has_hands_of(record, other)
        and all(_goes_on(record, other, moves) for moves in ("auction", "play"))
        and all(record.get(it) == other[it] for it in ("contract", "declarer") if it in other)
    )


def is_lone_hand(record: Json) -> bool:
    """As in a deal that was entered from memory."""
    return sum(hand is not None for hand in record["hands"]) == 1


def includes(sitting: SittingRow, other: SittingRow) -> bool:
    """Whether `sitting` has every deal of `other`, and the finished ones move for move."""
    return all(_stands_for(sitting.deal(deal.number), deal) for deal in other.deals)


def _stands_for(deal: DealRow | None, other: DealRow) -> bool:
    if deal is None or deal.record.get("hands") != other.record.get("hands"):
        return False
    return deal.record == other.record or not other.is_over


def _has_hands_of(record: Json, other: Json) -> bool:
    hands, others = record["hands"], other["hands"]
    if len(hands) != len(others):
        return False
    played = set(record["play"].split())
    return all(
        set(theirs.split()) <= (played if hand is None else set(hand.split()))
        for hand, theirs in zip(hands, others, strict=True)
        if theirs is not None
    )


def _goes_on(record: Json, other: Json, field: str) -> bool:
    moves, start = (it.get(field, "").split() for it in (record, other))
    return bool(moves[: len(start)] == start)
