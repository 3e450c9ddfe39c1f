"""What a finished deal pays."""

import numpy as np

from schafkopf.cards import TOTAL_POINTS
from schafkopf.search.kernels.compiler import count, highest, inner
from schafkopf.search.kernels.layout import (
    BETTEL,
    LEASTER,
    LOST,
    NO_CARD,
    RAMSCH,
    WON,
    Record,
)


@inner
def counted_seats(game: Record, pos: Record) -> int:
    """Whose tricks the declarers are after: in a Bettel, the others'."""
    seats: int = ~pos.side if game.aim == BETTEL else pos.side
    return seats


@inner
def tally(game: Record, pos: Record, by_tricks: int | np.int64) -> int:
    """What the counted seats have so far: tricks, or points with the bury."""
    seats, cards, points = counted_seats(game, pos), 0, 0
    for seat in range(game.seats):
        if seats >> seat & 1:
            cards |= pos.won[seat]
            points += pos.points[seat]
    if by_tricks:
        tricks: int = count(cards) // game.seats
        return tricks
    return points + (pos.aside if cards or not game.needs_trick else 0)


@inner
def pay(game: Record, pos: Record, seat: int, grade: int, outcome: Record) -> None:
    """Write down what `grade` means for `seat`."""
    value = game.prices[grade, pos.run] * (1 if grade >= WON else -1)
    is_declaring = pos.side >> seat & 1 == 1
    if seat == pos.declarer:
        outcome.payout = value * (game.seats + 1 - 2 * count(pos.side))
    else:
        outcome.payout = value if is_declaring else -value
    has_won, is_high = is_declaring == (grade >= WON), grade > WON or grade < LOST
    outcome.win = has_won
    outcome.schneider = is_high and has_won
    outcome.schneidered = is_high and not has_won


@inner
def _ramsch(game: Record, pos: Record, seat: int, outcome: Record) -> None:
    most, loser, jungfrauen = -1, 0, 0
    for other in range(game.seats):
        won = pos.won[other]
        top = min(highest(won & game.trumps), NO_CARD)
        burden = pos.points[other] << 6 | count(won)
        burden = ((burden << 6 | count(won & game.trumps)) << 6 | NO_CARD - top) << 6
        burden |= pos.latest[other]
        jungfrauen += won == 0
        if burden > most:
            most, loser = burden, other
    value = game.price if jungfrauen == game.seats - 1 else -(game.price << jungfrauen)
    outcome.payout = value * (game.seats - 1) if seat == loser else -value
    outcome.win, outcome.points = outcome.payout > 0, pos.points[seat]


@inner
def _leaster(game: Record, pos: Record, seat: int, outcome: Record) -> None:
    fewest, winner = TOTAL_POINTS + 1, -1
    for other in range(game.seats):
        points = pos.points[other] + (pos.aside if other == pos.turn else 0)
        if other == seat:
            outcome.points = points
        if points <= fewest and (pos.won[other] or not game.needs_trick):
            fewest, winner = points, other if points < fewest else -1
    outcome.win = winner == seat
    outcome.payout = game.price * (game.seats - 1 if winner == seat else -1) * (winner >= 0)


@inner
def settle(game: Record, pos: Record, seat: int, outcome: Record) -> None:
    if game.aim == RAMSCH:
        _ramsch(game, pos, seat, outcome)
    elif game.aim == LEASTER:
        _leaster(game, pos, seat, outcome)
    else:
        grade = game.worst_grade
        while grade < game.best_grade:
            if tally(game, pos, game.by_tricks[grade + 1]) < game.needs[grade + 1]:
                break
            grade += 1
        pay(game, pos, seat, grade, outcome)
        points = tally(game, pos, np.int64(0))
        is_counted = counted_seats(game, pos) >> seat & 1
        outcome.points = points if is_counted else TOTAL_POINTS - points
