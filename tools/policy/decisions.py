"""The unforced cards that the policies learn to imitate, as a policy notices them."""

from random import Random

import numpy as np
from numba import njit

from schafkopf import maxims
from schafkopf.rules.actions import Phase, Play
from schafkopf.search.kernels.features import CARD_NOTES, SPOT_NOTES
from schafkopf.search.kernels.layout import MOST_CARDS, MOST_IN_HAND, THUMB
from schafkopf.search.kernels.mechanics import legal
from schafkopf.search.kernels.policy import MIND, advance, network_number, take_notes
from schafkopf.search.rollouts import openings, position_of, world_of
from schafkopf.search.translation import encode
from tools.policy.deals import opening

HELD_OUT = 5
"""Of the games that people played, the first of every so many is kept for measuring."""
STRAY = 0.08
"""How often a random card is played instead, so that the policy also meets odd positions."""

DECISION = np.dtype(
    [
        *((name, np.uint8) for name in ("network", "size", "choice")),
        ("spot", np.uint8, SPOT_NOTES),
        ("cards", np.uint8, (MOST_IN_HAND, CARD_NOTES)),
    ]
)
"""`network` is the one that plays it by the rules of thumb."""


@njit
def _note_down(game, pos, mind, played, wanted, rows):
    for ply in range(len(played)):
        cards, row = legal(game, pos), rows[ply]
        if cards & cards - 1:
            take_notes(game, mind, pos, cards)
            row.network, row.spot[:] = network_number(game, pos, THUMB), mind.spot
            for card in range(MOST_CARDS):
                if cards >> card & 1:
                    row.choice = row.size if card == wanted[ply] else row.choice
                    row.cards[row.size][:] = mind.cards[card]
                    row.size += 1
        advance(game, pos, played[ply])


def noted(game, pos, played, wanted):
    """A row for each unforced card from the opening position `pos` on."""
    rows = np.zeros(len(played), DECISION)
    _note_down(game, pos.copy()[0], np.zeros(1, MIND)[0], played, wanted, rows)
    return rows[rows["size"] > 1]


def thumb_game(shares, number):
    """One deal that the rules of thumb play, as the arguments of `noted`; None if thrown in."""
    rng = Random(f"policy fitting {number}")
    deal, played, wanted = opening(shares, rng), [], []
    while deal.phase not in (Phase.PLAYING, Phase.OVER):
        deal = deal.apply(maxims.advise(deal.view(deal.to_move)).action)
    if deal.is_over:
        return None
    code, pos = encode(deal.game), position_of(deal)
    while not deal.is_over:
        view = deal.view(deal.to_move)
        cards = view.legal_cards()
        action, reason = (Play(cards[0]), None) if len(cards) == 1 else maxims.advise(view)
        if reason and reason.id == "already-decided":
            break
        card = rng.choice(cards) if rng.random() < STRAY else action.card
        wanted.append(code.place(action.card))
        played.append(code.place(card))
        deal = deal.apply(Play(card)).without_kontra()
    return code.record, pos, np.array(played, np.int64), np.array(wanted, np.int64)


def human_game(deal):
    """A finished deal that people played, as the arguments of `noted`."""
    code = encode(deal.game)
    played, pos = code.history(deal), openings(code, world_of(deal)[None], deal.declarer)
    return code.record, pos, played, played
