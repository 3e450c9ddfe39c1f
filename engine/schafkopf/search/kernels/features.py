"""What the policy notices: the things that the rules of thumb ask about, as small numbers.

All of it comes from the mover's own hand and from what the whole table has seen.
Each feature takes four bits of one integer.
"""

from schafkopf.rules.results import WINNING_POINTS
from schafkopf.search.kernels.compiler import count, highest, inlined, inner, lowest
from schafkopf.search.kernels.layout import LEASTER, RAMSCH, Record
from schafkopf.search.kernels.mechanics import beating, next_seat

SPOT_FEATURES = 14
CARD_FEATURES = 11
_FEW_TRUMPS = 4
_LED_TRUMP, _LED_SIDE_SUIT, _SMEARED = 8.0, 0.2, 4.0
"""How much likelier each sign makes it that a player is the partner."""


@inlined
def observe(game: Record, pos: Record, card: int) -> None:
    """Note what `card` shows the table. Call it before the card is played."""
    bit, seat = 1 << card, pos.turn
    if bit == pos.under:
        return
    pos.seen |= bit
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
    elif is_off_suit and bit & game.fat and pos.holder == pos.declarer:
        pos.odds[seat] *= _SMEARED


@inlined
def _sides(game: Record, pos: Record) -> tuple[int, int]:
    """The seats that the mover takes for friends, and those of whose side he is not sure."""
    me = pos.turn
    if pos.declarer < 0:
        return 0, 0
    total, doubtful, likely = 0.0, 0, 1 << pos.declarer
    if pos.side >> me & 1 and (me != pos.declarer or pos.hands[me] & game.partner_card):
        return pos.side & ~(1 << me), 0
    for seat in range(game.seats):
        if seat != me and pos.odds[seat] > 0:
            total += pos.odds[seat]
            doubtful |= 1 << seat
    for seat in range(game.seats):
        if seat != me and 2 * pos.odds[seat] > total:
            likely |= 1 << seat
    friends = likely if me == pos.declarer else ~likely & (1 << game.seats) - 1
    return friends & ~(1 << me), doubtful if count(doubtful) > 1 else 0


@inlined
def _danger(game: Record, out: int, reach: tuple[int, int, int], led: int, best: int) -> int:
    """How many cards of some later players may beat `best`, and how likely they are to trump."""
    cards, voids, players = reach
    higher = cards & ~(-1 << best)
    is_trumped = game.trumps >> best & 1
    above = min(count(higher & (game.trumps if is_trumped else led)), 3)
    if led == game.trumps or not higher & game.trumps:
        return above
    if voids & led:
        return above + 12
    return above + (8 if count(out & led) <= players + 1 else 4)


@inlined
def _pack(features: int, value: int) -> int:
    return features << 4 | min(value, 15)


Outlook = tuple[int, int, int, int, tuple[int, int, int], tuple[int, int, int]]


@inner
def describe_spot(game: Record, pos: Record, cards: int) -> tuple[int, Outlook]:
    """The features that all of the mover's `cards` share, and what `describe_card` builds on."""
    me, hand = pos.turn, pos.hands[pos.turn] & ~pos.under
    out = game.deck & ~pos.seen & ~pos.hands[me]
    friends, doubtful = _sides(game, pos)
    foe_cards = foe_voids = foes = friend_cards = friend_voids = helpers = 0
    seat, declarer_at, rival_trumps, points, unsure = me, 0, 0, pos.points[me], 0
    for step in range(1, game.seats):
        seat = next_seat(game, seat)
        may_hold, is_friend = out & ~pos.lacks[seat], friends >> seat & 1
        if is_friend and not doubtful >> seat & 1:
            points += pos.points[seat]
        else:
            rival_trumps |= may_hold & game.trumps
        if step + pos.laid >= game.seats:
            continue
        unsure += doubtful >> seat & 1
        voids = pos.lacks[seat] if may_hold & game.trumps else 0
        if seat == pos.declarer:
            declarer_at = 2 if step + pos.laid == game.seats - 1 else 1
        if is_friend:
            friend_cards, friend_voids = friend_cards | may_hold, friend_voids | voids
            helpers += 1
        else:
            foe_cards, foe_voids, foes = foe_cards | may_hold, foe_voids | voids, foes + 1
    against, helping = (foe_cards, foe_voids, foes), (friend_cards, friend_voids, helpers)

    if game.aim >= RAMSCH:
        role = 0 if game.aim != LEASTER else 2 if game.needs_trick and not pos.won[me] else 1
    else:
        role = 0 if me == pos.declarer else 1 if pos.side >> me & 1 else 2
        has_partner = game.partner_card != 0 or count(pos.side) > 1
        kind = 0 if has_partner else 1 if count(game.trumps) > _FEW_TRUMPS else 2
        role += 3 * (kind + 3 * game.has_blind)
        points += pos.aside if me == pos.declarer else 0
    takers, trumps = cards & beating(game, pos), hand & game.trumps
    spot = _pack(role, pos.tricks_left)
    spot = _pack(spot, foes + helpers + 5 * declarer_at)
    spot = _pack(spot, min(foes, 3) + 4 * min(helpers, 3))
    spot = _pack(spot, count(trumps))
    spot = _pack(spot, count(rival_trumps))
    spot = _pack(spot, min(unsure, 3) + 4 * pos.call_open + 8 * (hand & game.called != 0))
    if pos.laid:
        stake = pos.trick_points - (points_under(game, pos) if me != pos.declarer else 0)
        is_called = pos.call_open and pos.led == game.called_suit
        led = 0 if pos.led == game.trumps else 2 if is_called else 1
        holder = (friends >> pos.holder & 1) + 2 * (doubtful >> pos.holder & 1)
        holder += 4 * (pos.holder == pos.declarer) + 8 * (game.trumps >> pos.best & 1)
        missing = WINNING_POINTS - points
        spot = _pack(spot, led + 4 * (cards & pos.led != 0) + 8 * (takers != 0))
        spot = _pack(spot, (stake + 1) // 3)
        spot = _pack(spot, holder)
        spot = _pack(spot, _danger(game, out, against, pos.led, pos.best))
        spot = _pack(spot, _danger(game, out, helping, pos.led, pos.best))
        spot = _pack(spot, count(out & pos.led))
        spot = _pack(spot, 0 if missing <= 0 else 1 + max(missing - stake + 3, 0) // 4)
    else:
        above = out & game.trumps & (trumps & -trumps) - 1
        second = trumps & trumps - 1
        between = out & game.trumps & (second & -second) - 1 & ~above
        winners, rest = 0, hand & ~game.trumps
        while rest:
            top = highest(rest)
            rest &= ~game.group[top]
            winners |= 0 if out & game.group[top] & (1 << top) - 1 else 1 << top
        spot = _pack(spot, min(count(above), 7) + 8 * (between == 0))
        spot = _pack(spot, min(count(trumps & game.courts), 3) + 4 * count(trumps & game.fat))
        spot = _pack(spot, count(winners & game.fat) + 4 * count(winners & ~game.fat))
        spot = _pack(spot, count(hand & game.called_suit) if pos.call_open else 8)
        spot = _pack(spot, count(hand & ~game.trumps & ~game.fat))
        lacks = pos.lacks[pos.declarer] if pos.declarer >= 0 else 0
        spot = _pack(spot, (lacks & game.trumps != 0) + 2 * (lacks & hand & ~game.trumps != 0))
        spot = _pack(spot, game.seats)

    lengths, rest = 0, cards & ~game.trumps & ~pos.under
    while rest:
        suit = game.group[highest(rest)]
        lengths |= 1 << count(hand & suit)
        rest &= ~suit
    return spot, (hand, out, takers, lengths, against, helping)


@inlined
def points_under(game: Record, pos: Record) -> int:
    """What the face-down card adds to the open trick."""
    points: int = game.points[highest(pos.under)] if pos.trick & pos.under else 0
    return points


@inlined
def describe_card(game: Record, pos: Record, outlook: Outlook, card: int) -> int:
    hand, out, takers, lengths, against, helping = outlook
    bit, group, points = 1 << card, game.group[card], game.points[card]
    if bit == pos.under:
        return 15
    own, theirs, higher = hand & group, out & group, bit - 1
    is_trump, takes, length = group == game.trumps, takers >> card & 1, count(own)
    led = pos.led if pos.led else group
    top = own & -own
    has_top = not theirs & top - 1
    lean = own & ~game.fat
    is_called = pos.call_open and group == game.called_suit
    declarer_lacks = pos.declarer >= 0 and pos.lacks[pos.declarer] & bit != 0

    kind = points - 6 if points > 4 else max(points - 1, 0)
    features = _pack(kind + 6 * is_trump, min(count(theirs & higher), 7) + 8 * takes)
    features = _pack(features, min(count(own & higher), 3) + 4 * min(count(own >> card) - 1, 3))
    features = _pack(features, min(length, 7) + 8 * is_called)
    features = _pack(features, min(count(theirs), 7) + 8 * is_trump)
    features = _pack(features, _danger(game, out, against, led, card) if takes else 0)
    features = _pack(features, _danger(game, out, helping, led, card) if takes else 0)
    ranks = (card == lowest(takers)) + 2 * (card == highest(lean)) + 4 * (card == lowest(lean))
    features = _pack(features, ranks + 8 * (card == lowest(own & game.courts)))
    suit = has_top + 2 * min(count(own & game.fat), 1) + 4 * declarer_lacks
    features = _pack(features, suit + 8 * (length == 2 and top != bit and top & game.fat != 0))
    features = _pack(features, min(count(theirs >> card), 7) + 8 * (points > 0))
    shape = (length == highest(lengths)) + 2 * (length == lowest(lengths))
    return _pack(features, 4 + min(card, 10) if is_trump else shape)
