"""The solver against ``open-cards.jsonl``: agreement, nodes and CPU time at the opening lead."""

from time import process_time

import numpy as np

from schafkopf.search.solver import solve
from tests.support.games import deal_of, rows


def measure(records):
    """How many records the solver disagrees with, and its nodes and seconds at opening leads."""
    wrong, nodes, seconds = 0, [], []
    for row in records:
        deal, started = deal_of(row), process_time()
        solution = solve(deal)
        if not deal.played:
            nodes.append(solution.nodes)
            seconds.append(process_time() - started)
        wrong += {card.code(): v for card, v in solution.values.items()} != row["expect"]["values"]
    return wrong, nodes, seconds


if __name__ == "__main__":
    records = rows("open-cards.jsonl")
    measure(records[-1:])
    wrong, nodes, seconds = measure(records)
    print(f"{len(records) - wrong} of {len(records)} positions agree")
    for name, share in (("median", 50), ("95th percentile", 95)):
        time = 1000 * np.percentile(seconds, share)
        print(f"opening lead, {name}: {np.percentile(nodes, share):,.0f} nodes, {time:.0f} ms")
