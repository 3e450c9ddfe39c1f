"""Legal cards and tricks."""

from schafkopf.rules.duties import RUNNING_AWAY_LENGTH
from schafkopf.search.kernels.compiler import count, highest, inlined, inner
from schafkopf.search.kernels.layout import ASIDE_PLACE, NO_CARD, UNDER_PLACE, Array, Record


@inner
def points_in(game: Record, cards: int) -> int:
    total = 0
    while cards:
        total += game.points[highest(cards)]
        cards &= cards - 1
    return total


@inlined
def next_seat(game: Record, seat: int) -> int:
    return seat + 1 if seat + 1 < game.seats else 0


@inlined
def _open_trick(pos: Record, leader: int) -> None:
    pos.turn = pos.holder = leader
    pos.laid = pos.led = pos.trick = pos.trick_points = 0
    pos.best = NO_CARD


@inner
def start(game: Record, pos: Record, world: Array, declarer: int, offerer: int) -> None:
    """Fill a zeroed position for the opening lead. `declarer` is -1 in a game without sides.

    `offerer` is the open partner of a Hochzeit, who has no trump, or else -1.
    """
    pos.declarer, pos.under = declarer, world[UNDER_PLACE]
    pos.aside = points_in(game, world[ASIDE_PLACE])
    pos.call_open, pos.tricks_left = game.called != 0, game.hand_size
    theirs = 0
    for seat in range(game.seats):
        hand = world[seat] | (pos.under if seat == declarer else 0)
        pos.hands[seat] = hand
        if seat in (declarer, offerer) or hand & game.partner_card:
            pos.side |= 1 << seat
            theirs |= hand
        pos.odds[seat] = seat == offerer or (seat != declarer and game.partner_card != 0)
        pos.lacks[seat] = game.trumps if seat == offerer else 0
    pos.run = min(highest(~theirs if theirs & 1 else theirs), game.runners)
    _open_trick(pos, pos.turn)


@inlined
def legal(game: Record, pos: Record) -> int:
    hand: int = pos.hands[pos.turn]
    followers: int = hand & pos.led & ~pos.under
    if not pos.call_open:
        return followers if followers else hand
    suit: int = hand & game.called_suit
    is_long = count(suit) >= RUNNING_AWAY_LENGTH
    due: int = hand & (game.called | game.kept_ace)
    if pos.led == 0:
        is_free = not due or (is_long and game.may_run_away)
        return hand if is_free else hand & ~suit | due
    due |= hand & pos.under
    if pos.led == game.called_suit:
        if due and not (is_long and game.may_withhold):
            return int(due)
        return followers if followers else hand
    if followers:
        return followers
    if game.has_hold_card and pos.turn == pos.declarer and count(suit) == 1:
        due |= suit
    return hand if pos.tricks_left == 1 else hand & ~due


@inlined
def beating(game: Record, pos: Record) -> int:
    """The cards that would take over the open trick."""
    able = game.trumps | pos.led if pos.led else game.deck
    cards: int = able & ~pos.under & ~(-1 << pos.best)
    return cards


@inlined
def play(game: Record, pos: Record, card: int) -> None:
    bit, seat = 1 << card, pos.turn
    pos.hands[seat] ^= bit
    if pos.led == 0:
        pos.led = game.called_suit if bit == pos.under else game.group[card]
    if bit & beating(game, pos):
        pos.best, pos.holder = card, seat
    pos.trick |= bit
    pos.trick_points += game.points[card]
    pos.laid += 1
    pos.turn = next_seat(game, seat)
    if pos.laid == game.seats:
        winner = pos.holder
        pos.won[winner] |= pos.trick
        pos.points[winner] += pos.trick_points
        pos.tricks_left -= 1
        pos.latest[winner] = game.hand_size - pos.tricks_left
        if pos.led == game.called_suit:
            pos.call_open = 0
        _open_trick(pos, winner)
