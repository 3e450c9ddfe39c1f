"""Which card the solver tries first: the one whose cues have the highest sum of weights.

A cue is a few facts about a card, packed into one number. `tools/ordering` fits the weights.
They and the merits of `history` decide how long a search takes, never what it finds.
"""

from schafkopf.search.kernels.compiler import count, highest, inlined, inner
from schafkopf.search.kernels.ending import contenders, side_of
from schafkopf.search.kernels.history import CARD_BITS, keep_order, kept_order, merit
from schafkopf.search.kernels.layout import MOST_CARDS, NO_CARD, Array, Record
from schafkopf.search.kernels.mechanics import beating, next_seat

CUES, CUE_VALUES = 6, 1024
Cues = tuple[int, int, int, int, int, int]
Top = tuple[int, int, int]
"""The three highest ranks. A rank ends in the bits of its card."""
_NO_RANK = -1 << 62
_CARD = (1 << CARD_BITS) - 1
_WORTHS = 0x5400_0003_2100
"""A hexadecimal digit for each number of points."""


@inlined
def wanted(end: Record, need: int, rest: int) -> int:
    """What the side to move must still win."""
    return need if side_of(end, end.turn) else rest - need + 1


@inlined
def _control(game: Record, end: Record) -> int:
    trumps = end.held & game.trumps
    foes = trumps & end.cards_of[1 - side_of(end, end.turn)]
    has_more, has_top = 2 * count(foes) < count(trumps), trumps & -trumps & foes == 0
    return int(has_more) + int(has_top) + int(foes == 0)


@inlined
def outlook(game: Record, end: Record, want: int, rest: int) -> tuple[int, int]:
    """How much of the rest the side to move needs, and how its trumps compare: each 0 to 3."""
    urgency = int(4 * want > rest) + int(2 * want > rest) + int(5 * want > 4 * rest)
    return urgency, _control(game, end)


@inlined
def _worth(game: Record, card: int) -> int:
    """The points of a card, from 0 to 5."""
    worth: int = _WORTHS >> 4 * game.points[card] & 7
    return worth


@inlined
def replies(game: Record, end: Record, group: int) -> tuple[int, int, int, int, int]:
    """To a lead in `group`: the foes' and the friends' best card, the foes' number of choices,
    who can or must give a fat card, and whether the last seat holds the best card."""
    seat, side = end.turn, side_of(end, end.turn)
    foe = friend = top = NO_CARD
    choices = fat = 0
    for _ in range(game.seats - 1):
        seat = next_seat(game, seat)
        hand, top = end.hands[seat], highest(contenders(game, end, seat, group))
        cards = hand & group if hand & group else hand
        if side_of(end, seat) == side:
            friend = min(friend, top)
            fat |= cards & game.fat != 0
        else:
            foe = min(foe, top)
            choices += count(cards)
            fat |= (cards & ~game.fat == 0) << 1
    return foe, friend, choices, fat, int(top == min(foe, friend))


@inlined
def lead_cues(
    game: Record, end: Record, card: int, answers: tuple[int, ...], urgency: int, control: int
) -> Cues:
    foe, friend, choices, fat, is_last = answers
    group, higher = game.group[card], (1 << card) - 1
    own = end.hands[end.turn] & group
    foes = end.held & group & end.cards_of[1 - side_of(end, end.turn)]
    winner = min(card, foe, friend)
    is_ruffed = group >> winner & 1 ^ 1
    fate = int(winner == foe) * 4 + int(friend < card) * 2 + is_ruffed
    kind = fate * 2 + (game.trumps >> card & 1)
    place = int(own & higher == 0) * 2 + int(own >> card == 1)
    is_call = int(end.call_open != 0 and group == game.called_suit)
    friends = end.held & group & ~own & ~foes
    return (
        (kind * 6 + _worth(game, card)) * 4 + urgency,
        (kind * 16 + min(choices, 15)) * 2 + is_call,
        ((kind * 4 + control) * 4 + urgency) * 2 + int(end.tricks_left > 4),
        ((kind * 4 + place) * 4 + min(count(own) - 1, 3)) * 4 + min(count(friends), 3),
        ((kind * 4 + fat) * 2 + is_last) * 6 + _worth(game, card),
        ((kind * 4 + min(count(foes & higher), 3)) * 4 + min(count(foes >> card), 3)) * 4 + place,
    )


@inlined
def follow_cues(
    game: Record, end: Record, card: int, want: int, rest: int, urgency: int, control: int
) -> Cues:
    side = side_of(end, end.turn)
    threats = end.threats[end.tricks_left, end.laid + 1]
    foe, friend = threats[1 - side], threats[side]
    group, higher, takers = game.group[card], (1 << card) - 1, beating(game, end)
    own, foes = end.hands[end.turn] & group, end.held & group & end.cards_of[1 - side]
    takes, was_ours = takers >> card & 1, int(side_of(end, end.holder) == side)
    best = card if takes else end.best
    is_safe = (takes | was_ours) & int(best <= foe)
    is_ours = is_safe | int(friend < min(best, foe))
    # Lost, open to a foe, for a friend to take, or safe.
    fate = 2 + is_safe if is_ours else int(foe < best)
    role = (game.trumps >> card & 1) * 2 + (end.led >> card & 1)
    kind = (fate * 2 + takes) * 4 + role
    is_last, points = int(end.laid + 1 == game.seats), end.trick_points + game.points[card]
    decides = int(points >= (want if is_ours else rest - want + 1))
    # The own cards of the group that do the same to this trick.
    peers = own & (takers if takes else ~takers) & (-1 << foe if card > foe else ~(-1 << foe))
    place = int(peers & higher == 0) * 2 + int(peers >> card == 1)
    above, below = min(count(foes & higher), 3), min(count(foes >> card), 3)
    shape = (role * 3 + min(count(own) - 1, 2)) * 2 + int(end.hands[end.turn] & game.trumps != 0)
    keeps_fat = int(own & game.fat & ~(1 << card) != 0)
    friends_follow = int(end.held & group & ~own & ~foes != 0)
    return (
        (kind * 6 + _worth(game, card)) * 4 + urgency,
        ((kind * 4 + above) * 4 + below) * 2 + is_last,
        ((kind * 4 + place) * 2 + was_ours) * 4 + min(end.laid - 1, 1) * 2 + is_last,
        ((kind * 4 + min(end.trick_points // 6, 3)) * 4 + control) * 2 + decides,
        (shape * 4 + min(count(foes), 3)) * 8 + keeps_fat * 4 + friends_follow * 2 + is_ours,
        ((kind * 6 + _worth(game, card)) * 2 + int(above == 0)) * 2 + int(control > 1),
    )


@inlined
def _rank(weights: Array, cues: Cues, bonus: int, card: int) -> int:
    total = bonus
    for cue in range(CUES):
        total += weights[cue, cues[cue] & CUE_VALUES - 1]
    return total << CARD_BITS | card


@inlined
def _with(top: Top, rank: int) -> Top:
    first, second, third = top
    return max(first, rank), max(second, min(first, rank)), max(third, min(second, rank))


@inlined
def _order(top: Top) -> int:
    return ((top[2] & _CARD) << CARD_BITS | top[1] & _CARD) << CARD_BITS | top[0] & _CARD


@inner
def _order_leads(game: Record, end: Record, cards: int, need: int, rest: int) -> int:
    urgency, control = outlook(game, end, wanted(end, need, rest), rest)
    top = _NO_RANK, _NO_RANK, _NO_RANK
    while cards:
        group = game.group[highest(cards)]
        answers = replies(game, end, group)
        while cards & group:
            card = highest(cards)
            cards &= cards - 1
            cues = lead_cues(game, end, card, answers, urgency, control)
            top = _with(top, _rank(end.weights[0], cues, merit(end, card), card))
    return _order(top)


@inner
def _order_follows(game: Record, end: Record, cards: int, need: int, rest: int) -> int:
    want, top = wanted(end, need, rest), (_NO_RANK, _NO_RANK, _NO_RANK)
    urgency, control = outlook(game, end, want, rest)
    while cards:
        card = highest(cards)
        cards &= cards - 1
        cues = follow_cues(game, end, card, want, rest, urgency, control)
        top = _with(top, _rank(end.weights[1], cues, merit(end, card), card))
    return _order(top)


@inlined
def choice_key(game: Record, end: Record, cards: int) -> int:
    """The same for choices among `cards` that are alike enough to share their order."""
    if end.laid:
        side, threats = side_of(end, end.turn), end.threats[end.tricks_left, end.laid + 1]
        foe, friend = threats[1 - side], threats[side]
        prospect = int(foe < end.best) * 2 + int(friend < min(end.best, foe))
    else:
        prospect = _control(game, end)
    trick = (end.laid << CARD_BITS | end.best) * 2 + side_of(end, end.holder)
    key: int = (trick * 4 + prospect) << MOST_CARDS | cards
    return key


@inlined
def order_of(game: Record, end: Record, key: int, cards: int, need: int, rest: int) -> int:
    """The first three of `cards` to try, as kept for the choice `key`, or else ranked anew."""
    order = kept_order(end, key)
    if not order:
        if end.laid:
            order = _order_follows(game, end, cards, need, rest)
        else:
            order = _order_leads(game, end, cards, need, rest)
        keep_order(end, key, order)
    return order


@inlined
def next_in(order: int, cards: int) -> tuple[int, int]:
    """One of `cards`, even if `order` is used up or that of another choice, and the order left."""
    card = order & _CARD
    return card if cards >> card & 1 else highest(cards), order >> CARD_BITS
