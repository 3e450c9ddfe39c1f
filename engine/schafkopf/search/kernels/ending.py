"""The rest of a deal as the solver sees it: one small record, in which cards are laid and undone.

Its fields have the names of a `POSITION`'s, so that `legal` and `beating` work on it.
"""

from typing import Any

import numpy as np

from schafkopf.cards import TOTAL_POINTS
from schafkopf.search.kernels.compiler import count, highest, inlined, inner
from schafkopf.search.kernels.layout import MOST_IN_HAND, MOST_SEATS, NO_CARD, Record
from schafkopf.search.kernels.mechanics import beating, next_seat
from schafkopf.search.kernels.payouts import counted_seats, tally

POINT_BITS = 4
_NUMBERS = "held declarer side counted by_tricks under call_open bury led"
# Unsigned, which spares each index its check for a negative number.
_SMALL_NUMBERS = "tricks_left turn laid best holder trick_points"
ENDING: list[Any] = [
    ("hands", np.int64, MOST_SEATS),
    # `held` is all hands together. `bury` still waits for the declarers' first trick.
    *((name, np.int64) for name in _NUMBERS.split()),
    *((name, np.uint32) for name in _SMALL_NUMBERS.split()),
    # What each seat held at the start, and what the defenders and the declarers did.
    ("dealt", np.int64, MOST_SEATS),
    ("cards_of", np.int64, 2),
    # For each binary digit, the cards that have it in their points.
    ("point_bits", np.int64, POINT_BITS),
    # The cards in the group of the card before them: with its points, and with no more.
    ("like_previous", np.int64),
    ("within_previous", np.int64),
    # By tricks left, cards laid and side: the strongest card that can still come to the trick.
    ("threats", np.uint8, (MOST_IN_HAND + 1, MOST_SEATS + 1, 2)),
]

Mark = tuple[int, int, int, int, int, int, int, int, int, int]


@inlined
def side_of(end: Record, seat: int) -> int:
    """1 for a declarer, 0 for a defender."""
    side: int = end.side >> seat & 1
    return side


@inlined
def points_of(end: Record, cards: int) -> int:
    total = 0
    for digit in range(POINT_BITS):
        total += count(cards & end.point_bits[digit]) << digit
    return total


@inlined
def contenders(game: Record, end: Record, seat: int, led: int) -> int:
    """The cards with which `seat` might take a trick in the group `led`."""
    hand: int = end.hands[seat] & ~end.under
    trumps: int = game.trumps
    return hand & (led if hand & led else trumps)


@inlined
def _note_threats(game: Record, end: Record, leader: int) -> None:
    threats, seat, cards = end.threats[end.tricks_left], leader, 0
    for laid in range(game.seats - 1, 0, -1):
        seat = seat - 1 if seat else game.seats - 1
        cards |= contenders(game, end, seat, end.led)
        for side in range(2):
            threats[laid, side] = highest(cards & end.cards_of[side] | 1 << NO_CARD)


@inner
def note_deck(game: Record, end: Record) -> None:
    """Fill in, on a zeroed record, what is the same in every world."""
    for tricks in range(MOST_IN_HAND + 1):
        end.threats[tricks, game.seats, 0] = end.threats[tricks, game.seats, 1] = NO_CARD
    for card in range(count(game.deck)):
        for digit in range(POINT_BITS):
            end.point_bits[digit] |= (game.points[card] >> digit & 1) << card
        if card != highest(game.group[card]):
            end.like_previous |= (game.points[card] == game.points[card - 1]) << card
            end.within_previous |= (game.points[card] <= game.points[card - 1]) << card


@inner
def load(game: Record, end: Record, pos: Record) -> None:
    end.declarer, end.side, end.counted = pos.declarer, pos.side, counted_seats(game, pos)
    end.under, end.call_open, end.tricks_left = pos.under, pos.call_open, pos.tricks_left
    end.turn, end.laid, end.led = pos.turn, pos.laid, pos.led
    end.best, end.holder, end.trick_points = pos.best, pos.holder, pos.trick_points
    end.cards_of[0] = end.cards_of[1] = 0
    for seat in range(game.seats):
        end.hands[seat] = end.dealt[seat] = pos.hands[seat]
        end.cards_of[side_of(end, seat)] |= pos.hands[seat]
    end.held = end.cards_of[0] | end.cards_of[1]
    _note_threats(game, end, (pos.turn + game.seats - pos.laid) % game.seats)


@inner
def count_by(game: Record, end: Record, pos: Record, by_tricks: int) -> tuple[int, int]:
    """Play for tricks or for points. Returns what the counted seats have, and what is left."""
    end.by_tricks, end.bury = by_tricks, 0
    have = tally(game, pos, by_tricks)
    if by_tricks:
        return have, pos.tricks_left
    rest, has_trick = TOTAL_POINTS - have, False
    for seat in range(game.seats):
        if end.counted >> seat & 1:
            has_trick |= pos.won[seat] != 0
        else:
            rest -= pos.points[seat]
    if game.needs_trick and not has_trick:
        end.bury = pos.aside
    return have, rest


@inlined
def add(game: Record, end: Record, card: int) -> None:
    """Put `card` on the trick."""
    bit, seat, best, holder = 1 << card, end.turn, end.best, end.holder
    if end.laid == 0:
        end.led = game.called_suit if bit == end.under else game.group[card]
    takes = bit & beating(game, end) != 0
    end.best = card if takes else best
    end.holder = seat if takes else holder
    end.trick_points += game.points[card]
    end.laid += 1
    end.turn = next_seat(game, end.turn)


@inlined
def gather(game: Record, end: Record) -> tuple[int, int]:
    """Close a full trick. Returns what the counted seats gain, and what leaves the game."""
    taken = 1 if end.by_tricks else end.trick_points
    is_counted = end.counted >> end.holder & 1
    gain = taken + end.bury if is_counted else 0
    end.bury = 0 if is_counted else end.bury
    end.call_open = 0 if end.led == game.called_suit else end.call_open
    end.tricks_left -= 1
    end.turn, end.best = end.holder, NO_CARD
    end.laid = end.led = end.trick_points = 0
    return gain, max(gain, taken)


@inlined
def lay(game: Record, end: Record, card: int) -> tuple[int, int]:
    """Play `card`. Returns the same as `gather`."""
    seat = end.turn
    end.hands[seat] ^= 1 << card
    end.held ^= 1 << card
    add(game, end, card)
    if end.laid == game.seats:
        return gather(game, end)
    if end.laid == 1:
        _note_threats(game, end, seat)
    return 0, 0


@inlined
def mark(end: Record) -> Mark:
    """What `go_back` needs."""
    return (
        end.held, end.turn, end.laid, end.led, end.best, end.holder, end.trick_points,
        end.tricks_left, end.call_open, end.bury,
    )  # fmt: skip


@inlined
def go_back(end: Record, to: Mark) -> None:
    end.held, end.turn, end.laid, end.led, end.best, end.holder = to[:6]
    end.trick_points, end.tricks_left, end.call_open, end.bury = to[6:]
    for seat in range(MOST_SEATS):
        end.hands[seat] = end.dealt[seat] & to[0]


@inlined
def special_cards(game: Record, end: Record) -> int:
    """Those that the rules tell from their neighbours."""
    cards: int = end.under | (game.called | game.kept_ace if end.call_open else 0)
    return cards
