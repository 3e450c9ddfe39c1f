"""What the cards on the table show about the hands and the sides."""

from schafkopf.search.kernels.compiler import count, inlined
from schafkopf.search.kernels.layout import Record

_LED_TRUMP, _LED_SIDE_SUIT, _SMEARED, _HELD_BACK = 12.0, 0.15, 4.0, 0.7
"""How much likelier each sign makes it that a player is the partner."""


@inlined
def observe(game: Record, pos: Record, card: int) -> None:
    """Note what `card` shows the table. Call it before the card is played."""
    bit, seat = 1 << card, pos.turn
    if bit == pos.under:
        return
    pos.seen |= bit
    pos.shown[seat] |= bit
    is_off_suit = pos.led != 0 and not bit & pos.led
    if is_off_suit:
        pos.lacks[seat] |= pos.led
    if pos.odds[seat] == 0:
        return
    is_called_trick = pos.call_open and (pos.led if pos.led else game.group[card]) & game.called
    if bit == game.partner_card:
        for other in range(game.seats):
            pos.odds[other] = other == seat
    elif is_called_trick:
        may_keep = game.may_withhold and not is_off_suit if pos.led else game.may_run_away
        pos.odds[seat] *= 1e-3 if may_keep else 0.0
    elif pos.led == 0:
        pos.odds[seat] *= _LED_TRUMP if bit & game.trumps else _LED_SIDE_SUIT
    elif pos.holder == pos.declarer and (is_off_suit or pos.led == game.trumps):
        if bit & game.fat and not (bit & game.trumps and card < pos.best):
            pos.odds[seat] *= _SMEARED
        elif is_off_suit:
            pos.odds[seat] *= _HELD_BACK


@inlined
def guess_sides(game: Record, pos: Record) -> tuple[int, int, int]:
    """The seats that the mover takes for friends, those not proved, and those quite open."""
    me = pos.turn
    if pos.declarer < 0:
        return 0, 0, 0
    if pos.side >> me & 1 and (me != pos.declarer or pos.hands[me] & game.partner_card):
        return pos.side & ~(1 << me), 0, 0
    total, doubtful, unclear, likely = 0.0, 0, 0, 1 << pos.declarer
    for seat in range(game.seats):
        if seat != me and pos.odds[seat] > 0:
            total += pos.odds[seat]
            doubtful |= 1 << seat
    for seat in range(game.seats):
        if seat != me and 2 * pos.odds[seat] > total:
            likely |= 1 << seat
        if seat != me and 0.15 * total < pos.odds[seat] < 0.85 * total:
            unclear |= 1 << seat
    friends = likely if me == pos.declarer else ~likely & (1 << game.seats) - 1
    return friends & ~(1 << me), doubtful if count(doubtful) > 1 else 0, unclear
