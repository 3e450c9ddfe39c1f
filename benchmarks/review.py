"""The grades that the coach and random play get, and the time for one seat's review."""

import sys
from collections import Counter
from random import Random
from time import process_time

import numpy as np

from schafkopf.coach import assess
from schafkopf.coach.players import PLAYERS
from schafkopf.coach.review import Grade, hindsight, review
from schafkopf.coach.startup import load_kernels
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.rules.setup import shuffle


def second_opinion(view, seed):
    """The coach's move on other samples than a hint's."""
    return assess(view, seed).action if len(view.legal_actions()) > 1 else view.legal_actions()[0]


def played(preset, number, player):
    """A deal and the seat that `player` had, among normal bots. No move uses the review's seed."""
    rules, rng = load_rules(preset), Random(f"review {preset} {number}")
    deal, seat = Deal.start(shuffle(rules, rng.getrandbits(32))), number % rules.seats
    while not deal.is_over:
        mover = player if deal.to_move == seat else PLAYERS["normal"]
        deal = deal.apply(mover(deal.view(deal.to_move), 1 + rng.getrandbits(32)))
    return deal, seat


def measure(preset, deals, player):
    """The grades, and the seconds for each review with all its texts and its hindsight."""
    grades, seconds = Counter(), []
    for number in range(deals):
        deal, seat = played(preset, number, player)
        started = process_time()
        for move, decision in review(deal, seat).decisions.items():
            grades[decision.grade] += 1
            decision.objection()
            hindsight(deal, move)
        seconds.append(process_time() - started)
    return grades, seconds


def share_of_mistakes(grades):
    return (grades[Grade.MISTAKE] + grades[Grade.BLUNDER]) / grades.total()


if __name__ == "__main__":
    load_kernels()
    deals = int(sys.argv[1]) if sys.argv[1:] else 40
    for player in (second_opinion, PLAYERS["random"]):
        total, times = Counter(), []
        for preset in PRESETS:
            grades, seconds = measure(preset, deals, player)
            total, times = total + grades, times + seconds
            print(
                f"{player.__name__}, {preset}: {share_of_mistakes(grades):.1%} of {grades.total()}"
            )
        median, slowest = np.percentile(times, (50, 100))
        print(
            f"{player.__name__}: {share_of_mistakes(total):.2%} mistakes or blunders "
            f"in {total.total()} decisions; a review takes {median:.2f} s, at most {slowest:.2f} s",
            flush=True,
        )
