"""Reading the play: how well the cards played so far fit each world, and who plays how."""

from math import exp

from schafkopf.search.kernels.compiler import count, highest, inner, kernel
from schafkopf.search.kernels.layout import STYLES, UNSEEN_UNDER, Array, Record
from schafkopf.search.kernels.mechanics import legal, start
from schafkopf.search.kernels.policy import SCALE, advance, network_number, score_cards, take_notes

# By style: how far its scores are trusted, and how often such a player plays just any card.
_SHARPNESS = 0.6, 1.0, 0.8
_WHIM = 0.03, 0.03, 0.05


@inner
def _chance(network: Record, mind: Record, style: int, cards: int, card: int) -> float:
    best = mind.scores[score_cards(network, mind, cards)]
    unit, whim = _SHARPNESS[style] / SCALE**2, _WHIM[style]
    total, rest = 0.0, cards
    while rest:
        total += exp(unit * (mind.scores[highest(rest)] - best))
        rest &= rest - 1
    return (1 - whim) * exp(unit * (mind.scores[card] - best)) / total + whim / count(cards)


@kernel
def replay(
    game: Record,
    networks: Array,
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
    """Play `history` in each world, and say for each style how likely seat `judged` plays so."""
    for world in range(len(worlds)):
        pos, fits = positions[world], chances[world]
        start(game, pos, worlds[world], declarers[world], offerer)
        for seat in range(game.seats):
            pos.odds[seat] *= odds[seat]
        for ply in range(len(history)):
            card = highest(pos.under) if history[ply] == UNSEEN_UNDER else history[ply]
            cards = legal(game, pos)
            if not cards >> card & 1:
                for style in range(STYLES):
                    fits[style] = 0.0
            elif pos.turn == judged and count(cards) > 1:
                take_notes(game, mind, pos, cards)
                for style in range(STYLES):
                    network = networks[network_number(game, pos, style)]
                    fits[style] *= _chance(network, mind, style, cards, card)
            advance(game, pos, card)
