"""Playing deals on with the compiled policy."""

from functools import cache
from importlib.resources import files

import numpy as np

from schafkopf.cards import Card, Cards
from schafkopf.rules.deal import Deal
from schafkopf.rules.table import Table
from schafkopf.search.kernels import policy
from schafkopf.search.kernels.inference import replay
from schafkopf.search.kernels.layout import (
    ASIDE_PLACE,
    MOST_CARDS,
    MOST_SEATS,
    OUTCOME,
    PLACES,
    POSITION,
    STYLES,
    THUMB,
    UNDER_PLACE,
    Array,
    Record,
)
from schafkopf.search.translation import Encoding, encode

WEIGHTS = files("schafkopf.search") / "policy.npz"
NOBODY = -1


@cache
def networks() -> Array:
    found = np.zeros(policy.NETWORKS, policy.NETWORK)
    with WEIGHTS.open("rb") as file, np.load(file) as stored:
        found["spot"], found["card"] = stored["spot"], stored["card"]
    return found


def player_of(code: Encoding) -> tuple[Record, Array, Record]:
    return code.record, networks(), np.zeros(1, policy.MIND)[0]


def _replay(
    code: Encoding,
    worlds: Array,
    declarers: Array | int,
    offerer: int | None,
    history: Array,
    odds: Array,
    judged: int,
) -> tuple[Array, Array]:
    positions, chances = np.zeros(len(worlds), POSITION), np.ones((len(worlds), STYLES))
    seats = np.full(len(worlds), declarers, np.int64)
    partner = offerer if offerer is not None and code.game.contract.definition.is_offered else -1
    replay(*player_of(code), worlds, seats, partner, history, odds, judged, positions, chances)
    return positions, chances


def openings(
    code: Encoding,
    worlds: Array,
    declarers: Array | int,
    offerer: int | None = None,
    style: int = THUMB,
) -> Array:
    """Each world before its first card, with all seats in `style`. A declarer of -1 means none."""
    no_cards, odds = np.empty(0, np.int64), np.ones(MOST_SEATS)
    positions = _replay(code, worlds, declarers, offerer, no_cards, odds, NOBODY)[0]
    positions["styles"] = style
    return positions


def catch_up(table: Table, worlds: Array, judged: int = NOBODY) -> tuple[Array, Array]:
    """Each world after the cards on `table`, and by style the chance that `judged` plays so."""
    assert table.game is not None
    code, odds = encode(table.game), np.ones(MOST_SEATS)
    odds[list(table.kontras[::2])] = 0
    for seat in set(table.kontras[1::2]) - {table.declarer}:
        odds = np.eye(MOST_SEATS)[seat]
    declarer = -1 if table.declarer is None else table.declarer
    return _replay(code, worlds, declarer, table.offerer, code.history(table), odds, judged)


def world_of(deal: Deal) -> Array:
    """How the cards of a fully known deal lay before the first lead."""
    assert deal.game is not None
    code, world = encode(deal.game), np.zeros(PLACES, np.int64)
    for seat, hand in enumerate(deal.opening_hands):
        world[seat] = code.mask(card for card in hand or () if card != deal.under)
    world[ASIDE_PLACE] = code.mask(deal.setup.blind if deal.declarer is None else deal.bury)
    world[UNDER_PLACE] = code.mask([deal.under])
    return world


def position_of(deal: Deal) -> Array:
    """A fully known deal as an array of one position."""
    return catch_up(deal, world_of(deal)[None])[0]


def play_on(
    code: Encoding, positions: Array, seat: int, first: Card | None = None
) -> tuple[Array, Array]:
    """How each position ends for `seat` if `first` is played next, and its cards, then -1."""
    outcomes = np.zeros(len(positions), OUTCOME)
    lines, scratch = np.full((len(positions), MOST_CARDS), -1, np.int8), np.zeros(1, POSITION)
    place = code.place(first) if first else -1
    policy.roll_out(*player_of(code), positions, place, seat, scratch, lines, outcomes)
    return outcomes, lines


def roll_out(code: Encoding, positions: Array, seat: int, first: Card | None = None) -> Array:
    """The `OUTCOME` records of `play_on`."""
    return play_on(code, positions, seat, first)[0]


def likely_line(deal: Deal, first: Card | None = None, styles: Array | int = THUMB) -> Cards:
    """The rest of a fully known deal as seats in these `styles` play it, starting with `first`."""
    assert deal.game is not None
    code, position = encode(deal.game), position_of(deal)
    position["styles"] = styles
    return tuple(code.deck[p] for p in play_on(code, position, 0, first)[1][0] if p >= 0)
