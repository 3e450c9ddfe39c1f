"""What each card is worth when all hands lie open. It plays no part in a hint or a grade."""

from collections.abc import Callable
from typing import NamedTuple

from schafkopf import maxims
from schafkopf.cards import TOTAL_POINTS, Card, Cards
from schafkopf.rules.actions import Play
from schafkopf.rules.contracts import Goal
from schafkopf.rules.deal import Deal


class OpenValue(NamedTuple):
    figure: int
    """The final card points of the mover's side. In a Tout or Bettel, the declarer's tricks.

    In a game without sides, the mover's own points.
    """
    merit: tuple[float, ...]
    """The higher, the better for the player to move."""


Values = dict[Card, OpenValue]


def open_values(deal: Deal) -> Values:
    """For each legal card. Raises `RuleError` unless all cards are known and one is to be played.

    With two sides the values are exact. Without sides there is no best play, since each player
    may choose whom to harm: there the hard bots play these very cards to the end.
    """
    deal = deal.without_kontra()
    is_playable = deal.setup.is_complete and not deal.is_over
    if is_playable and deal.contract and not deal.contract.has_sides:
        return _played_out(deal)
    return _solved(deal)


def best_cards(values: Values) -> Cards:
    top = max(value.merit for value in values.values())
    return tuple(card for card, value in values.items() if value.merit == top)


def open_line(deal: Deal, values_of: Callable[[Deal], Values] = open_values) -> Cards:
    """The rest of the deal, each card one of the best. Among equals, the rule of thumb's.

    `values_of` stands in for `open_values`, so that a caller can reuse what it has.
    """
    deal, line = deal.without_kontra(), []
    while deal.to_move is not None:
        view = deal.view(deal.to_move)
        cards = view.legal_cards()
        if len(cards) != 1:
            cards = best_cards(values_of(deal))
        usual = maxims.advise(view).action if len(cards) > 1 else None
        line.append(next((card for card in cards if Play(card) == usual), cards[-1]))
        deal = deal.apply(Play(line[-1])).without_kontra()
    return tuple(line)


def _solved(deal: Deal) -> Values:
    from schafkopf.search.solver import at_next_card, solve

    contract, declares = at_next_card(deal).contract, deal.to_move in deal.declarers
    assert contract is not None

    def value(declarers: int) -> OpenValue:
        if not contract.is_by_tricks:
            points = declarers if declares else TOTAL_POINTS - declarers
            return OpenValue(points, (points,))
        wanted = 0 if contract.goal is Goal.NO_TRICK else deal.rules.hand_size
        short = abs(wanted - declarers)
        return OpenValue(declarers, (-short if declares else short,))

    found = solve(deal, tricks=contract.is_by_tricks).values
    return {card: value(declarers) for card, declarers in found.items()}


def _played_out(deal: Deal) -> Values:
    from schafkopf.search.kernels.layout import STRONG
    from schafkopf.search.rollouts import position_of, roll_out
    from schafkopf.search.translation import encode

    assert deal.game is not None and deal.to_move is not None
    code, position, values = encode(deal.game), position_of(deal), {}
    position["styles"] = STRONG
    for card in deal.view(deal.to_move).legal_cards():
        outcome = roll_out(code, position, deal.to_move, card)[0]
        points = int(outcome["points"])
        values[card] = OpenValue(points, (float(outcome["payout"]), -points))
    return values
