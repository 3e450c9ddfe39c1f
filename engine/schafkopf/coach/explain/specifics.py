"""Rules of thumb whose own words are too general for a hint, said of this position."""

from schafkopf.cards import Card
from schafkopf.coach.comparison.trial import Bench
from schafkopf.rules.facts import Fact, Seat, Statement

_GIVING_LITTLE = ("give-no-points", "give-few-points")
_TRUSTING_A_FRIEND = ("no-need-to-overtake", "keep-for-later")
_EVEN = 0.5


def restated(maxim: Statement, bench: Bench, card: Card, worse: list[Card]) -> Statement | None:
    """`maxim` as a hint gives it; None if the coach's deals speak against it."""
    if maxim.id in _TRUSTING_A_FRIEND and worse and bench.event(card, "ours", card).chance <= _EVEN:
        return None
    if maxim.id not in _GIVING_LITTLE:
        return maxim
    spot = bench.spot
    dearer = [other for other in worse or spot.cards if other.points > card.points + 1]
    lost, who = bench.event(card, "theirs", card), Seat(spot.trick.winner)
    if lost.chance <= _EVEN:
        return None
    if not dearer or spot.best is None:
        return maxim
    other = max(dearer, key=lambda each: each.points)
    is_foe = who in spot.sides.foes(spot.view.seat)
    holder = Statement("hint.foe-holds" if is_foe else "hint.holds", who=who, best=spot.best)
    facts: dict[str, Fact] = {"card": card, "other": other, "holder": holder, "risk": lost.odds}
    return Statement(f"finding.{maxim.id}", points=card.points, dear=other.points, **facts)
