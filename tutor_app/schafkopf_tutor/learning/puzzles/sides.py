"""The two sides of a deal whose cards are all known."""

from schafkopf.rules.deal import Deal


def side_of(deal: Deal, seat: int) -> frozenset[int]:
    is_declaring = seat in deal.declarers
    return frozenset(s for s in range(deal.rules.seats) if (s in deal.declarers) == is_declaring)


def declarers_tricks(deal: Deal) -> int:
    return sum(trick.winner in deal.declarers for trick in deal.tricks)
