"""What a policy notices about the seats, the game, its hand and the open trick."""

from schafkopf.search.kernels.compiler import count, highest, inlined
from schafkopf.search.kernels.features import danger, top_four
from schafkopf.search.kernels.layout import LEASTER, MOST_SEATS, RAMSCH, Array, Record
from schafkopf.search.kernels.mechanics import beating, next_seat
from schafkopf.search.kernels.signs import guess_sides

_FEW_TRUMPS = 4


@inlined
def _look_at_seats(game: Record, pos: Record, seen: Record, notes: Array) -> None:
    me, out, friends, doubtful = pos.turn, seen.out, seen.friends, seen.doubtful
    seen.against.cards = seen.against.voids = seen.against.players = 0
    seen.helping.cards = seen.helping.voids = seen.helping.players = 0
    seen.ours, seen.theirs, seen.foes_trump, seen.friends_trump = pos.points[me], 0, 0, 0
    seat, declarer_at, rival_trumps, unsure = me, 0, 0, 0
    for slot in range(MOST_SEATS - 1):
        notes[slot] = 0
    for step in range(1, game.seats):
        seat = next_seat(game, seat)
        may_hold, is_friend = out & ~pos.lacks[seat], friends >> seat & 1
        is_unclear, has_trump = seen.unclear >> seat & 1, may_hold & game.trumps != 0
        voids = pos.lacks[seat] if has_trump else 0
        who = 3 if seat == pos.declarer else (doubtful >> seat & 1) + is_unclear
        # The seat before the mover has the same note at every size of table.
        notes[step % (game.seats - 1)] = who + 4 * is_friend + 8 * has_trump
        if not (is_friend and not doubtful >> seat & 1):
            rival_trumps |= may_hold & game.trumps
        if is_friend:
            seen.ours += 0 if is_unclear else pos.points[seat]
            seen.friends_trump |= voids
        else:
            seen.theirs += 0 if is_unclear else pos.points[seat]
            seen.foes_trump |= voids
        if step + pos.laid < game.seats:
            unsure += doubtful >> seat & 1
            if seat == pos.declarer:
                declarer_at = 2 if step + pos.laid == game.seats - 1 else 1
            reach = seen.helping if is_friend else seen.against
            reach.cards |= may_hold
            reach.voids |= voids
            reach.players += 1
    foes, helpers = seen.against.players, seen.helping.players
    notes[4] = foes + helpers + 5 * declarer_at
    notes[5] = min(foes, 3) + 4 * min(helpers, 3)
    notes[6] = min(count(rival_trumps), 15)
    notes[7] = min(unsure, 3) + 4 * pos.call_open + 8 * (seen.hand & game.called != 0)


@inlined
def _look_at_game(game: Record, pos: Record, seen: Record, notes: Array) -> None:
    me = pos.turn
    if game.aim >= RAMSCH:
        role = 0 if game.aim != LEASTER else 2 if game.needs_trick and not pos.won[me] else 1
        kind, shown = 0, 0
    else:
        role = 0 if me == pos.declarer else 1 if pos.side >> me & 1 else 2
        has_partner = game.partner_card != 0 or count(pos.side) > 1
        kind = 0 if has_partner else 1 if count(game.trumps) > _FEW_TRUMPS else 2
        seen.ours += pos.aside if me == pos.declarer else 0
        shown = pos.shown[pos.declarer]
    notes[8] = role + 3 * kind
    notes[9] = role + 3 * (game.seats - 3 + 2 * game.has_blind)
    notes[10] = pos.tricks_left
    notes[11] = min(seen.ours // 6, 15)
    notes[12] = min(seen.theirs // 6, 15)
    notes[13] = min(count(shown & game.trumps), 5) + 5 * min(count(shown & ~game.trumps), 2)
    notes[14] = 0


@inlined
def _look_at_hand(game: Record, pos: Record, seen: Record, cards: int, notes: Array) -> None:
    hand, out = seen.hand, seen.out
    trumps, winners, suits, singles, rest = hand & game.trumps, 0, 0, 0, hand & ~game.trumps
    seen.lengths = 0
    while rest:
        top = highest(rest)
        suit = game.group[top]
        rest &= ~suit
        winners |= 0 if out & suit & (1 << top) - 1 else 1 << top
        suits += 1
        singles += count(hand & suit) == 1
        seen.lengths |= (cards & suit != 0) << count(hand & suit)
    notes[15] = count(trumps)
    notes[16], lower = top_four((hand | out) & game.trumps, hand)
    notes[17] = top_four(lower, hand)[0]
    notes[18] = count(trumps & game.fat) + 3 * count(out & game.trumps & game.fat)
    notes[19] = min(count(winners & game.fat), 3) + 4 * min(count(winners & ~game.fat), 3)
    notes[20] = min(suits, 3) + 4 * min(singles, 3)
    spare, loose = hand & game.fat & ~game.trumps & ~winners, out & game.fat & ~game.trumps
    notes[21] = min(count(spare), 2) + 3 * min(count(loose), 4)
    called = min(count(hand & game.called_suit), 3) + 4 * min(count(out & game.called_suit) // 2, 2)
    notes[22] = called if pos.call_open else 15


@inlined
def _look_at_choice(game: Record, pos: Record, seen: Record, cards: int, notes: Array) -> None:
    """What else could be played, since each card is scored by itself."""
    threats = seen.against.cards & (game.trumps | pos.led)
    seen.sure = seen.takers & (threats & -threats) - 1
    seen.least, seen.most, rest = 11, 0, cards
    while rest:
        seen.least = min(seen.least, game.points[highest(rest)])
        seen.most = max(seen.most, game.points[highest(rest)])
        rest &= rest - 1
    cheapest = (seen.least > 0) + (seen.least > 3) + (seen.least > 4)
    notes[30] = cheapest + 4 * (seen.most > 4) + 8 * (seen.sure != 0)
    courts = seen.hand & game.courts
    notes[31] = min(count(courts & 15), 3) + 4 * min(count(courts >> 4), 3)
    takers = seen.takers
    notes[32] = min(count(takers), 3) + 4 * (takers & game.fat != 0) + 8 * (takers & ~courts != 0)


@inlined
def _look_at_trick(game: Record, pos: Record, seen: Record, cards: int, notes: Array) -> None:
    out, holder, stake = seen.out, pos.holder, seen.stake
    is_called = pos.call_open and pos.led == game.called_suit
    led = 0 if pos.led == game.trumps else 2 if is_called else 1
    whose = (seen.friends >> holder & 1) + 2 * (seen.doubtful >> holder & 1)
    notes[23] = led + 4 * (cards & pos.led != 0) + 8 * (seen.takers != 0)
    notes[24] = min((stake + 1) // 3, 15)
    notes[25] = whose + 4 * (holder == pos.declarer) + 8 * (game.trumps >> pos.best & 1)
    notes[26] = danger(game, out, seen.against, pos.led, pos.best)
    notes[27] = danger(game, out, seen.helping, pos.led, pos.best)
    notes[28] = min(count(out & pos.led), 7) + 8 * (out & pos.led & game.fat != 0)
    notes[29] = (
        min(pos.best, 13) if game.trumps >> pos.best & 1 else 14 + (game.fat >> pos.best & 1)
    )


@inlined
def _look_at_lead(game: Record, pos: Record, seen: Record, notes: Array) -> None:
    hand, out = seen.hand, seen.out
    trumps = hand & game.trumps
    lacks = pos.lacks[pos.declarer] if pos.declarer >= 0 else 0
    notes[23] = min(count(out & game.trumps & (trumps & -trumps) - 1), 15)
    notes[24] = min(count(trumps & game.courts), 3) + 4 * min(count(out & game.courts), 3)
    notes[25] = count(hand & ~game.trumps & ~game.fat)
    notes[26] = (lacks & game.trumps != 0) + 2 * (lacks & hand & ~game.trumps != 0)
    notes[27] = game.hand_size - pos.tricks_left
    notes[28] = max(0, min(count(out & game.trumps) - count(trumps) + 5, 15))
    notes[29] = min(count(pos.shown[pos.turn] & game.trumps), 7)


@inlined
def describe_spot(game: Record, pos: Record, cards: int, seen: Record, notes: Array) -> None:
    """Write the notes that all of the mover's `cards` share, and fill the outlook `seen`."""
    me = pos.turn
    seen.hand, seen.out = pos.hands[me] & ~pos.under, game.deck & ~pos.seen & ~pos.hands[me]
    seen.friends, seen.doubtful, seen.unclear = guess_sides(game, pos)
    seen.takers, seen.stake = cards & beating(game, pos), pos.trick_points
    if pos.trick & pos.under and me != pos.declarer:
        seen.stake -= game.points[highest(pos.under)]
    _look_at_seats(game, pos, seen, notes)
    _look_at_game(game, pos, seen, notes)
    _look_at_hand(game, pos, seen, cards, notes)
    _look_at_choice(game, pos, seen, cards, notes)
    if pos.laid:
        _look_at_trick(game, pos, seen, cards, notes)
    else:
        _look_at_lead(game, pos, seen, notes)
