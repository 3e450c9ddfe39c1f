"""Reading the play: how well the cards played so far fit each world, and who plays how."""

from math import exp

from schafkopf.search.kernels.compiler import count, highest, inner, kernel
from schafkopf.search.kernels.layout import EVERYONE, POINTS, UNSEEN_UNDER, Array, Record
from schafkopf.search.kernels.mechanics import legal, start
from schafkopf.search.kernels.policy import SCALE, advance, score_cards

HABIT = 0.4
"""How many players keep to the rules of thumb. The rest play half their cards as practised."""
WHIM = 0.1
"""How often anyone plays just any card."""
# How far each policy's scores are trusted.
_SHARPNESS, _PRACTISED_SHARPNESS = 0.35, 0.7
_GOLDEN = 0.6180339887
"""Its multiples spread evenly, and so stand in for lots."""


@inner
def _chance(
    game: Record, policy: Record, mind: Record, pos: Record, cards: int, card: int
) -> float:
    best = mind.scores[score_cards(game, policy, mind, pos, cards)]
    unit = (_PRACTISED_SHARPNESS if pos.practised else _SHARPNESS) / SCALE**2
    total, rest = 0.0, cards
    while rest:
        total += exp(unit * (mind.scores[highest(rest)] - best))
        rest &= rest - 1
    return (1 - WHIM) * exp(unit * (mind.scores[card] - best)) / total + WHIM / count(cards)


@inner
def _judge(game: Record, policy: Record, mind: Record, pos: Record, cards: int, card: int) -> None:
    usual = practised = _chance(game, policy, mind, pos, cards, card)
    if game.aim == POINTS:
        pos.practised = EVERYONE
        practised = _chance(game, policy, mind, pos, cards, card)
        pos.practised = 0
    mind.by_habit[pos.turn] *= usual
    mind.freely[pos.turn] *= (usual + practised) / 2


@kernel
def replay(
    game: Record,
    policy: Record,
    mind: Record,
    worlds: Array,
    declarers: Array,
    offerer: int,
    history: Array,
    odds: Array,
    judged: int,
    positions: Array,
    chances: Array,
) -> None:
    """Play `history` in each world, and say how likely the `judged` seats were to play so.

    Each of them is marked as practised in as many worlds as its cards make that likely.
    """
    for world in range(len(worlds)):
        pos, chance = positions[world], 1.0
        start(game, pos, worlds[world], declarers[world], offerer)
        for seat in range(game.seats):
            pos.odds[seat] *= odds[seat]
            mind.by_habit[seat], mind.freely[seat] = HABIT, 1 - HABIT
        for ply in range(len(history)):
            card = highest(pos.under) if history[ply] == UNSEEN_UNDER else history[ply]
            cards = legal(game, pos)
            if not cards >> card & 1:
                chance = 0.0
            elif judged >> pos.turn & 1 and count(cards) > 1:
                _judge(game, policy, mind, pos, cards, card)
            advance(game, pos, card)
        for seat in range(game.seats):
            if judged >> seat & 1:
                either = mind.by_habit[seat] + mind.freely[seat]
                chance *= either
                pos.practised |= (world * _GOLDEN % 1 * either < mind.freely[seat]) << seat
        chances[world] = chance
