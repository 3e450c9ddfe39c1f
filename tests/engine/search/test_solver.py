from dataclasses import replace
from statistics import median

import numpy as np
import pytest

from benchmarks.solver import measure
from schafkopf.rules.actions import Announce, Play
from schafkopf.rules.contracts import Contract, Kind
from schafkopf.rules.deal import Deal
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.setup import Assignment
from schafkopf.search import solver
from schafkopf.search.kernels.alphabeta import solve_worlds
from schafkopf.search.kernels.layout import OUTCOME
from schafkopf.search.rollouts import position_of
from schafkopf.search.solver import best_line, reaches, solve, solve_positions
from schafkopf.search.translation import encode
from tests.support.games import deal_of, rows
from tests.support.positions import HANDS, dealt
from tests.support.situations import NAMES, in_play

TWO_SIDED = [name for name in NAMES if name not in ("ramsch", "leaster")]


def minimax(deal):
    """The declarers' best points, tricks and payout, each played for on its own."""
    if deal.is_over:
        sign = -1 if deal.contract.kind is Kind.BETTEL else 1
        tricks = sum(trick.winner in deal.declarers for trick in deal.tricks)
        bill = deal.bill
        return sign * bill.points, sign * tricks, bill.payout[deal.declarer]
    results = [minimax(deal.apply(action)) for action in deal.legal_actions()]
    return tuple(map(max if deal.to_move in deal.declarers else min, zip(*results, strict=True)))


def endings(name):
    for seed in range(6):
        deals = in_play(name, seed)
        if deals[0].declarers:
            yield deals[-11 - seed % 2]


@pytest.mark.parametrize("name", TWO_SIDED)
def test_endings_match_minimax_over_the_rules(name):
    deals = list(endings(name))
    assert deals
    for deal in deals:
        truth = {move.card: minimax(deal.apply(move)) for move in deal.legal_actions()}
        assert solve(deal).values == {card: abs(best[0]) for card, best in truth.items()}
        tricks = solve(deal, tricks=True).values
        assert tricks == {card: abs(best[1]) for card, best in truth.items()}
        outcomes = solve_positions(encode(deal.game), position_of(deal), tuple(truth))[:, 0]
        is_declaring = deal.to_move in deal.declarers
        assert list(outcomes["win"]) == [(best[2] > 0) == is_declaring for best in truth.values()]
        end = deal.apply_all(map(Play, best_line(deal)))
        pick = max if is_declaring else min
        assert end.bill.payout[deal.declarer] == pick(best[2] for best in truth.values())


@pytest.mark.parametrize("name", TWO_SIDED)
def test_a_null_window_agrees_with_the_exact_values(name):
    for deal in (deals[-18] for seed in range(3) if (deals := in_play(name, seed))[0].declarers):
        values = solve(deal).values
        for target in {0, 61, 121, *values.values(), *(value + 1 for value in values.values())}:
            assert reaches(deal, target) == {card: v >= target for card, v in values.items()}


def test_the_reference_positions_are_solved_in_few_nodes():
    records = rows("open-cards.jsonl")
    wrong, nodes = measure(records[:100:8] + records[100:])
    assert wrong == 0
    assert median(nodes) < 1_000_000


def test_the_order_of_cards_changes_the_nodes_but_no_value(monkeypatch):
    deals = [deal_of(row) for row in rows("open-cards.jsonl")[:3]]
    good, backwards = [solve(deal) for deal in deals], -solver.ordering_weights()
    monkeypatch.setattr(solver, "ordering_weights", lambda: backwards)
    for deal, solution in zip(deals, good, strict=True):
        values, nodes = solve(deal)
        assert values == solution.values and nodes > solution.nodes


def test_a_position_inherits_no_history_from_the_one_before():
    deal = deal_of(rows("open-cards.jsonl")[0]).without_kontra()
    code = encode(deal.game)
    cards = code.places(deal.view(deal.to_move).legal_cards())

    def nodes(copies):
        search, table = solver.workspace()
        positions = position_of(deal).repeat(copies)
        outcomes = np.zeros((len(cards), copies), OUTCOME)
        solve_worlds(code.record, search, table, positions, cards, solver.NO_LIMIT, outcomes)
        return search["nodes"]

    # The first copy differs: the others take their first guess from the one before.
    assert nodes(3) - nodes(2) == nodes(2) - nodes(1) > 1000


def test_a_bury_counts_only_with_a_trick():
    hands = ["7C 8C 9C 7S 8S 9S", "QC QS QH QD JC JS", "JH JD AD 10D KD 9D", "8D 7D AC 10C KC KS"]
    hands.append("AS 10S KH 9H 8H 7H")
    deal = deal_of(
        rules="sheepshead", hands=hands, blind="AH 10H", bury="AH 10H", contract="alone", declarer=0
    )
    assert set(solve(deal).values.values()) == {0}


@pytest.mark.parametrize(
    ("deal", "code"),
    [
        (dealt(), "play-not-begun"),
        (deal_of(hands=[HANDS[0], None, None, None], contract="wenz", declarer=0), "cards-unknown"),
        (deal_of(hands=list(HANDS), contract="ramsch", options={"all_pass": "ramsch"}), "no-sides"),
    ],
)
def test_what_cannot_be_solved_is_refused_by_name(deal, code):
    with pytest.raises(RuleError) as caught:
        solve(deal)
    assert caught.value.code == code


def test_a_close_wenz_does_not_overflow_the_table():
    hands = (
        "SZ HU SO SA SK EU H7 S7", "H8 HA E7 GA EZ G9 GO H9",
        "E9 EO HO GU S9 G8 EK SU", "GZ EA HZ HK E8 GK G7 S8",
    )  # fmt: skip
    setup = replace(dealt(hands).setup, assignment=Assignment(0))
    values, nodes = solve(Deal.start(setup).apply(Announce(Contract(Kind.WENZ))))
    assert max(values.values()) == 62 and nodes < 50_000_000


@pytest.mark.parametrize("name", TWO_SIDED)
def test_a_value_is_the_best_of_the_values_one_card_later(name):
    """Too long for minimax. Each search has its own table, and other cards that stand for each."""
    for deal in (deals[-22] for seed in range(2) if (deals := in_play(name, seed))[0].declarers):
        for card, value in solve(deal).values.items():
            later = deal.apply(Play(card)).without_kontra()
            wants_more = (later.to_move in deal.declarers) != (deal.contract.kind is Kind.BETTEL)
            assert value == (max if wants_more else min)(solve(later).values.values())
