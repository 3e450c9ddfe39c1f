"""CPU time for each unforced decision of the coach, and the peak memory of the process."""

import resource
from collections import defaultdict
from time import process_time

import numpy as np

from schafkopf.coach import advise
from schafkopf.coach.arena import Contest, shuffled_deal
from schafkopf.coach.startup import load_kernels
from schafkopf.rules.presets import PRESETS, load_rules


def measure(preset, deals):
    seconds = defaultdict(list)
    for number in range(deals):
        deal = shuffled_deal(load_rules(preset), Contest.ALL, f"speed {number}")
        while not deal.is_over:
            view, started = deal.view(deal.to_move), process_time()
            action = advise(view).action
            if len(view.legal_actions()) > 1:
                seconds[view.phase].append(process_time() - started)
            deal = deal.apply(action)
    return seconds


if __name__ == "__main__":
    load_kernels()
    print(f"start: {process_time():.1f} s")
    for preset in PRESETS:
        times = 1000 * np.concatenate(list(measure(preset, deals=10).values()))
        median, slow, slowest = np.percentile(times, (50, 95, 100))
        print(
            f"{preset}: {len(times)} decisions, median {median:.0f} ms, "
            f"95th percentile {slow:.0f} ms, slowest {slowest:.0f} ms"
        )
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
