"""Exact play with open cards, for every game with two sides."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from schafkopf.cards import TOTAL_POINTS, Card, Cards
from schafkopf.rules.actions import Phase, Play
from schafkopf.rules.contracts import Goal
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import Rule, RuleError
from schafkopf.search.kernels.alphabeta import SEARCH, solve_cards, solve_worlds
from schafkopf.search.kernels.layout import OUTCOME, Array, Record
from schafkopf.search.kernels.transpositions import TABLE
from schafkopf.search.rollouts import position_of
from schafkopf.search.translation import Encoding, encode

NO_LIMIT = 1 << 62
ORDERING = files("schafkopf.search") / "ordering.npz"


class Solution(NamedTuple):
    values: dict[Card, int]
    """For each legal card, what the declaring side ends with when all play best."""
    nodes: int


def at_next_card(deal: Deal) -> Deal:
    """`deal` without an open Kontra question. Raises `RuleError` if it cannot be solved."""
    deal = deal.without_kontra()
    if deal.is_over:
        raise RuleError(Rule.DEAL_IS_OVER.refuse())
    if deal.phase is not Phase.PLAYING or deal.contract is None:
        raise RuleError(Statement("search.play-not-begun"))
    if not deal.contract.has_sides:
        raise RuleError(Statement("search.no-sides", game=deal.contract))
    hides_bury = deal.contract.definition.has_picker and not deal.bury
    if not deal.setup.is_complete or hides_bury or (deal.went_under and not deal.under):
        raise RuleError(Statement("search.cards-unknown"))
    return deal


def solve(deal: Deal, *, tricks: bool = False) -> Solution:
    """The declaring side's final card points (bury included), or its tricks, after each card.

    It plays for as many as it can get; in a Bettel, for as few. Raises `RuleError` unless the
    game has two sides, is being played, and all its cards are known.
    """
    return _solve(at_next_card(deal), tricks, target=0)


def reaches(deal: Deal, target: int, *, tricks: bool = False) -> dict[Card, bool]:
    """Whether the value of each card is at least `target`. Much faster than `solve`."""
    deal = at_next_card(deal)
    turned = _everything(deal, tricks) + 1 - target if _avoids_tricks(deal) else target
    bounds = _solve(deal, tricks, max(turned, 1)).values
    return {card: bound >= target for card, bound in bounds.items()}


def solve_positions(
    code: Encoding, positions: Array, cards: Cards, budget: int = NO_LIMIT
) -> Array:
    """`OUTCOME` records by card and position, for as many positions as `budget` nodes allow.

    All play for the payout. `points` and `trick` are not filled in.
    """
    outcomes = np.zeros((len(cards), len(positions)), OUTCOME)
    solved = solve_worlds(
        code.record, *workspace(), positions, code.places(cards), budget, outcomes
    )
    return outcomes[:, :solved]


def points_after(code: Encoding, position: Record, cards: Cards) -> list[int]:
    """What the counted seats end with after each card: the declarers, except in a Bettel."""
    values = np.zeros(len(cards), np.int64)
    solve_cards(code.record, *workspace(), position, code.places(cards), 0, 0, values)
    return [int(value) for value in values]


def best_line(deal: Deal) -> Cards:
    """The rest of the deal when all play for the best payout, and then for points."""
    deal, line = at_next_card(deal), []
    assert deal.game is not None
    code = encode(deal.game)
    while not deal.is_over:
        points = solve(deal).values
        cards = tuple(points)
        payouts = solve_positions(code, position_of(deal), cards)["payout"][:, 0]
        sign = 1 if (deal.to_move in deal.declarers) != _avoids_tricks(deal) else -1
        ranked = zip(payouts, (sign * points[card] for card in cards), cards, strict=True)
        line.append(max(ranked)[-1])
        deal = deal.apply(Play(line[-1])).without_kontra()
    return tuple(line)


def workspace() -> tuple[Record, Record]:
    """A search's own state, and its table, which the search clears as far as it uses it."""
    search = np.zeros(1, SEARCH)[0]
    search["weights"] = ordering_weights()
    return search, np.empty(1, TABLE)[0]


@cache
def ordering_weights() -> Array:
    with ORDERING.open("rb") as file, np.load(file) as stored:
        weights: Array = stored["weights"]
    return weights


def _avoids_tricks(deal: Deal) -> bool:
    return deal.contract is not None and deal.contract.goal is Goal.NO_TRICK


def _everything(deal: Deal, tricks: bool) -> int:
    return deal.rules.hand_size if tricks else TOTAL_POINTS


def _solve(deal: Deal, tricks: bool, target: int) -> Solution:
    assert deal.game is not None and deal.to_move is not None
    code, cards = encode(deal.game), deal.view(deal.to_move).legal_cards()
    values, position = np.zeros(len(cards), np.int64), position_of(deal)[0]
    search, table = workspace()
    places = code.places(cards)
    solve_cards(code.record, search, table, position, places, int(tricks), target, values)
    if _avoids_tricks(deal):
        values = _everything(deal, tricks) - values
    return Solution(dict(zip(cards, values.tolist(), strict=True)), int(search["nodes"]))
