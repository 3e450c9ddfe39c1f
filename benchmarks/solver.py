"""The solver against ``open-cards.jsonl``, and its CPU time beside that of the frozen commit.

The two take turns at each position, so that the load of the machine falls on both alike.
"""

from time import process_time

import numpy as np

from benchmarks import frozen
from schafkopf.search.rollouts import position_of
from schafkopf.search.solver import solve, solve_positions
from schafkopf.search.translation import encode
from tests.support.games import deal_of, rows

COPIES = 5
"""Of a position that is solved for the payout: the coach solves many in one call."""


def measure(records):
    """How many records the solver disagrees with, and its nodes at opening leads."""
    wrong, nodes = 0, []
    for row in records:
        deal = deal_of(row)
        solution = solve(deal)
        if not deal.played:
            nodes.append(solution.nodes)
        wrong += {card.code(): v for card, v in solution.values.items()} != row["expect"]["values"]
    return wrong, nodes


def solving_time(deal):
    started = process_time()
    solve(deal)
    return process_time() - started


def payout_time(deal, copies):
    code, cards = encode(deal.game), deal.view(deal.to_move).legal_cards()
    positions, started = position_of(deal).repeat(copies), process_time()
    solve_positions(code, positions, cards)
    return (process_time() - started) / copies


def race(title, timer, deals, *arguments):
    """The first deal is also run once beforehand, to load the kernels."""
    seconds = [
        (timer(deal, *arguments), frozen.ask(timer.__name__, deal, *arguments))
        for deal in (deals[0], *deals)
    ]
    times = 1000 * np.array(seconds[1:])
    print(f"{title}, {len(deals)} positions:")
    for name, (own, other) in {
        "median": np.median(times, axis=0),
        "mean": times.mean(axis=0),
        "95th percentile": np.percentile(times, 95, axis=0),
    }.items():
        print(f"  {name}: {own:.3f} ms, frozen {other:.3f} ms, ratio {own / other:.2f}")


if __name__ == "__main__":
    records = rows("open-cards.jsonl")
    wrong, nodes = measure(records)
    print(f"{len(records) - wrong} of {len(records)} positions agree")
    print(f"median nodes for an opening lead: {np.median(nodes):,.0f}")
    deals = [deal_of(row).without_kontra() for row in records]
    race("points after every opening lead", solving_time, [d for d in deals if not d.played])
    endings = [deal for deal in deals if len(deal.played) >= 8]
    race("payouts with at most 24 cards", payout_time, endings, COPIES)
