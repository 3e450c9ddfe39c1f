"""What the counted seats win at least and at most, as far as that shows between tricks."""

from schafkopf.search.kernels.compiler import count, highest, inlined, inner
from schafkopf.search.kernels.ending import add, gather, points_of, side_of
from schafkopf.search.kernels.layout import BETTEL, MOST_SEATS, Record
from schafkopf.search.kernels.mechanics import next_seat


@inner
def last_trick(game: Record, end: Record) -> int:
    """What the counted seats gain in it. The cards stay in the hands."""
    for _ in range(game.seats):
        add(game, end, highest(end.hands[end.turn]))
    return gather(game, end)[0]


@inlined
def _above(cards: int) -> int:
    """Every place before the first of `cards`."""
    return (cards & -cards) - 1


@inlined
def _longest(end: Record, cards: int) -> int:
    most = 0
    for seat in range(MOST_SEATS):
        most = max(most, count(cards & end.hands[seat]))
    return most


@inlined
def _cheapest(end: Record, cards: int, number: int) -> int:
    """The points of the `number` cheapest `cards`, counting an ace as a ten."""
    ones, twos = end.point_bits[0], end.point_bits[1]
    fours, eights = end.point_bits[2], end.point_bits[3]
    fat = cards & eights
    from_king = fat | cards & fours
    from_ober = from_king | cards & ones
    from_unter = from_king | cards & twos
    # With the dearest cards kept back, each step in points counts for the rest that reach it.
    kept = count(cards) - number
    return (
        2 * max(count(from_unter) - kept, 0)
        + max(count(from_ober) - kept, 0)
        + max(count(from_king) - kept, 0)
        + 6 * max(count(fat) - kept, 0)
    )


@inlined
def _top_trump_points(end: Record, run: int) -> int:
    """The trumps of `run` win tricks, into which every seat gives at least its cheapest cards."""
    total, tricks, seat = points_of(end, run), _longest(end, run), 0
    while seat < MOST_SEATS and end.hands[seat]:
        hand = end.hands[seat]
        total += _cheapest(end, hand & ~run, tricks - count(hand & run))
        seat += 1
    return total


@inlined
def _quick_points(game: Record, end: Record, run: int) -> int:
    """What the leader's side gets if he plays his winners from the top. It holds all of `run`."""
    if end.call_open and game.called_suit & game.trumps:
        return 0
    hand = end.hands[end.turn] & ~end.under
    others = end.held & ~hand
    winners = hand & game.trumps & _above(others & game.trumps)
    rounds = count(winners)
    if _longest(end, others & game.trumps) <= rounds and not end.call_open:
        winners, suits = hand & game.trumps, hand & ~game.trumps
        while suits:
            group = game.group[highest(suits)]
            winners |= suits & group & _above(others & group)
            suits &= ~group
    if not winners:
        return 0
    total, seat = points_of(end, winners | run & hand), next_seat(game, end.turn)
    while seat != end.turn:
        trumps = end.hands[seat] & game.trumps & ~end.under
        if count(trumps) > rounds:
            total += max(_cheapest(end, trumps, rounds), points_of(end, trumps & run))
        else:
            discards = count(winners) - count(trumps)
            total += points_of(end, trumps) + _cheapest(end, end.hands[seat] ^ trumps, discards)
        seat = next_seat(game, seat)
    return total


@inner
def sure_bounds(game: Record, end: Record, need: int, rest: int) -> tuple[int, int]:
    """From the unbroken run of top trumps that one side holds, and from the leader's winners."""
    trumps = end.held & game.trumps & ~end.under
    side = int(trumps & -trumps & end.cards_of[1] != 0)
    run = trumps & _above(trumps & end.cards_of[1 - side])
    sure = _longest(end, run) if end.by_tricks else _top_trump_points(end, run)
    low, high = (sure, rest) if side ^ (game.aim == BETTEL) else (0, rest - sure)
    if end.by_tricks or game.aim == BETTEL or not low < need <= high:
        return low, high
    leaders = side_of(end, end.turn)
    quick = _quick_points(game, end, run if side == leaders else 0)
    return (max(low, quick), high) if leaders else (low, min(high, rest - quick))
