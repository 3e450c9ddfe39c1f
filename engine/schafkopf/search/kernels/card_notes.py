"""What a policy notices about one card that it may play."""

from schafkopf.rules.results import WINNING_POINTS
from schafkopf.search.kernels.compiler import count, highest, inlined, lowest
from schafkopf.search.kernels.features import CARD_NOTES, danger, top_four
from schafkopf.search.kernels.layout import Array, Record
from schafkopf.search.kernels.mechanics import next_seat

_SCHNEIDER_FREE = 30


@inlined
def _crossed(points: int, gain: int, is_declaring: int) -> int:
    """Whether `gain` brings a side out of Schneider (1), the game (2), or Schneider (3)."""
    before, after = points + 1 - is_declaring, points + gain + 1 - is_declaring
    if before < WINNING_POINTS <= after:
        return 2
    if before <= _SCHNEIDER_FREE < after:
        return 1
    return 3 if before <= 3 * _SCHNEIDER_FREE < after else 0


@inlined
def describe_card(game: Record, pos: Record, seen: Record, card: int, notes: Array) -> None:
    bit, group, points = 1 << card, game.group[card], game.points[card]
    if bit == pos.under:
        for slot in range(CARD_NOTES):
            notes[slot] = 15
        return
    own, theirs, higher = seen.hand & group, seen.out & group, bit - 1
    is_trump, takes, length = group == game.trumps, seen.takers >> card & 1, count(own)
    led, top, lean = pos.led if pos.led else group, own & -own, own & ~game.fat
    lower = own & ~higher & ~bit
    declarer = pos.declarer if pos.declarer >= 0 else pos.turn

    # The card itself.
    notes[0] = (points - 6 if points > 4 else max(points - 1, 0)) + 6 * is_trump
    notes[1] = min(card, 7) + 8 if is_trump and bit & game.courts else count(group & higher) % 8
    notes[2] = min(count(theirs & higher), 7) + 8 * takes
    notes[3] = min(count(theirs >> card), 7) + 8 * (points > 0)
    notes[4] = min(count(own & higher), 3) + 4 * min(count(lower), 3)
    ranks = (card == lowest(seen.takers)) + 2 * (card == highest(lean)) + 4 * (card == lowest(lean))
    notes[5] = ranks + 8 * (card == lowest(own & game.courts))
    above = count(theirs & higher & -1 << lowest(own & higher) + 1)
    notes[6] = min(above, 3) + 4 * min(count((theirs & (lower & -lower) - 1) >> card), 3)

    # What it does to the open trick.
    notes[7] = danger(game, seen.out, seen.against, led, card) if takes else 1
    notes[8] = danger(game, seen.out, seen.helping, led, card) if takes else 1
    gain, is_declaring = seen.stake + points, pos.side >> pos.turn & 1
    ours = _crossed(seen.ours, gain, is_declaring)
    notes[9] = ours + 4 * _crossed(seen.theirs, gain, 1 - is_declaring)

    # Its suit.
    notes[10] = min(length, 7) + 8 * (pos.call_open and group == game.called_suit)
    notes[11] = min(count(theirs), 7) + 8 * is_trump
    notes[12] = top_four(own | theirs, own)[0]
    fat = group & game.fat
    ace, ten = fat & -fat, fat & fat - 1
    ace_at, ten_at = (
        (own & ace != 0) + 2 * (theirs & ace != 0),
        (own & ten != 0) + 2 * (theirs & ten != 0),
    )
    is_guard = length == 2 and top != bit and top & game.fat != 0
    notes[13] = 9 + ace_at if is_guard else ace_at + 3 * ten_at
    voids = (seen.foes_trump & bit != 0) + 2 * (seen.friends_trump & bit != 0)
    voids += 4 * (pos.lacks[declarer] & bit != 0)
    notes[14] = voids + 8 * (pos.lacks[next_seat(game, pos.turn)] & bit != 0)
    gone = min(count(pos.seen & group), 4) + 5 * min(count(pos.shown[declarer] & group), 2)
    notes[15] = 15 if is_trump else gone
    shape = (length == highest(seen.lengths)) + 2 * (length == lowest(seen.lengths))
    notes[16] = 4 + min(count(own & game.courts), 4) if is_trump else shape
    is_twin = lower != 0 and notes[6] < 4 and game.points[highest(lower)] == points
    notes[17] = min(highest(group) // 7, 3) + 4 * is_twin + 8 * (group & pos.shown[pos.turn] != 0)

    # Its place among the choices.
    extremes = (points == seen.least) + 2 * (points == seen.most) + 4 * (card == lowest(seen.sure))
    notes[18] = extremes + 8 * (card == lowest(seen.takers & ~game.fat))
    rank = 15 << (card & 4) if bit & game.courts else ~game.courts
    ends = (card == highest(own & rank)) + 2 * (card == lowest(own & rank))
    notes[19] = ends + 4 * (1 + (card > 3) if bit & game.courts else 3 * is_trump)
