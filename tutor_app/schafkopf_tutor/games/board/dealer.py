"""From a position to a board: the cards that it does not name are dealt to fit it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random

import numpy as np

from schafkopf.cards import Cards
from schafkopf.records.completion import completions
from schafkopf.rules.actions import Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.setup import Setup, shuffled
from schafkopf.rules.view import View
from schafkopf_tutor.games.analysis.position import Moment, Position
from schafkopf_tutor.games.board.board import Board
from schafkopf_tutor.games.board.edits import swapped_move, swapped_setup
from schafkopf_tutor.games.board.moves import line_of, replayed, settled
from schafkopf_tutor.games.board.sketches import deal_around
from schafkopf_tutor.shared.search_pool import POOL

_WORLDS = 200


def needs_search(position: Position) -> bool:
    return isinstance(position, Moment) and not position.deal.setup.is_complete


def board_of(position: Position, rng: Random) -> Board:
    """Raises `RuleError` if no deal fits."""
    if not isinstance(position, Moment):
        deal, seat = deal_around(position, rng)
        is_whole = len(position.hand) >= deal.rules.hand_size
        seats = range(deal.rules.seats)
        return Board.of(deal, seat, tuple(it for it in seats if it != seat or not is_whole))
    deal, seat = position.deal, position.seat
    if fitting := completions(deal):
        return Board.of(fitting[0], seat)
    unknown = tuple(at for at, hand in enumerate(deal.hands) if hand is None)
    known = [at for at in (seat, *range(deal.rules.seats)) if at not in unknown]
    for guess in likely_deals(settled(deal).view(known[0] if known else seat), rng):
        with suppress(RuleError):
            return Board.of(_with_known_cards(guess, deal, rng), seat, unknown)
    raise RuleError(Statement("search.no-deal-fits"))


def likely_deals(view: View, rng: Random) -> Iterator[Deal]:
    """Deals that fit `view`, drawn by how well they explain what was said and played."""
    from schafkopf.search.belief import believe

    with POOL.place():
        belief = believe(view, _WORLDS, np.random.default_rng(rng.getrandbits(32)))
    weights = belief.weights.tolist()
    for number in rng.choices(range(len(weights)), weights, k=_WORLDS):
        yield belief.deal(number)


def _with_known_cards(guess: Deal, known: Deal, rng: Random) -> Deal:
    """`guess` is right about one hand. Its cards are swapped until it is right about all."""
    setup, line = guess.setup, line_of(guess)
    played = {move.action.card for move in line if isinstance(move.action, Play)}
    for place, cards in enumerate((*known.setup.hands, known.setup.blind)):
        while missing := [it for it in cards or () if it not in _at(setup, place)]:
            spare = [it for it in _at(setup, place) if it not in (cards or ())]
            given = min(shuffled(tuple(spare), rng), key=played.__contains__)
            swaps = {missing[0]: given, given: missing[0]}
            setup, line = swapped_setup(setup, swaps), tuple(swapped_move(m, swaps) for m in line)
    pairs = zip(known.setup.hands, setup.hands, strict=True)
    # As they were dealt, for the first cards decide a double.
    return replayed(replace(setup, hands=tuple(real or hand for real, hand in pairs)), line)


def _at(setup: Setup, place: int) -> Cards:
    return (*setup.hands, setup.blind)[place] or ()
