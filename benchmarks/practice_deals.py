"""How long finding a practice deal takes, and how often the hand is worth its game.

python -m benchmarks.practice_deals [SEEDS]
"""

import sys
from collections import Counter
from random import Random
from statistics import median
from time import process_time

from schafkopf.maxims.prospects import rate
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf_tutor.games.practice.form import Form, arrange
from schafkopf_tutor.games.practice.games import games_at
from schafkopf_tutor.games.practice.situations import situations_at


def measure(seeds, presets=PRESETS):
    """Seconds of each search by its request, and the requests whose hand fell short."""
    times, weak = {}, Counter()
    for rules in map(load_rules, presets):
        forms = [Form(game=game) for game in games_at(rules)]
        forms += [Form(situation=situation) for situation in situations_at(rules)]
        for form, seed in ((form, seed) for form in forms for seed in range(seeds)):
            request, start = (rules.preset, form.situation or form.game), process_time()
            deal = arrange(form, rules, seed % rules.seats, Random(seed))
            times.setdefault(request, []).append(process_time() - start)
            if deal.contract and deal.declarer is not None:
                hand = deal.setup.hands[deal.declarer]
                weak[request] += not rate(rules, hand, deal.contract, deal.declarer).is_worth
    return times, +weak


if __name__ == "__main__":
    times, weak = measure(int(sys.argv[1]) if sys.argv[1:] else 20)
    every = [seconds for found in times.values() for seconds in found]
    slowest = max(times, key=lambda request: max(times[request]))
    print(f"{len(every)} deals, median {1000 * median(every):.1f} ms")
    print(f"slowest {1000 * max(every):.0f} ms: {slowest}")
    print(f"hands not worth their game: {weak.total()} {dict(weak)}")
