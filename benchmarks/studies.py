"""The CPU time of a study's slow answers, and how well a simulation agrees with the bid's figure.

uv run python -m benchmarks.studies [DEALS]
"""

import sys
from collections import defaultdict
from statistics import fmean, median
from time import process_time

import schafkopf
from schafkopf.coach.startup import load_kernels
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import shuffle
from schafkopf_tutor.learning.studies.calls import Style
from schafkopf_tutor.learning.studies.cells import DEAL_COUNTS, Question
from schafkopf_tutor.learning.studies.outputs import Output, question_output
from schafkopf_tutor.learning.studies.positions import deal_cell
from tests.support.studies import played, study_of

PRESETS = ("schafkopf", "sheepshead")
QUESTIONS = {
    **{ask: Question(ask=ask) for ask in ("bids", "odds", "advice", "values", "solve", "review")},
    **{f"simulate {count}": Question(ask="simulate", deals=count) for count in DEAL_COUNTS[1:]},
}


def times(deals):
    """At the first card, where they take longest; a review is of the whole deal."""
    found = defaultdict(list)
    for rules in map(load_rules, PRESETS):
        for seed in range(deals):
            for name, question in QUESTIONS.items():
                deal = played(rules, seed, len(rules.deck) if name == "review" else 0)
                study, started = study_of(deal_cell(deal, 0), question), process_time()
                if isinstance(question_output(study, 1, study.cells[1], Style("en")), Output):
                    found[name].append(process_time() - started)
    return found


def gaps(deals):
    """For the hands with which the coach plays: the simulated share of wins less the bid's."""
    for preset in PRESETS:
        for seed in range(deals):
            for seat, cards in enumerate(shuffle(load_rules(preset), seed).hands):
                codes = [card.code(load_rules(preset).pattern) for card in cards]
                hand = schafkopf.Table(preset).hand(codes, seat=seat)
                if (bids := hand.bids()).best != "pass":
                    yield 100 * (fmean(hand.simulate().won) - bids.wins[bids.best])


def main(deals=20):
    load_kernels()
    for name, seconds in times(deals).items():
        print(f"{name}: median {median(seconds):.2f} s, at most {max(seconds):.2f} s")
    found = list(gaps(deals))
    sizes = [abs(gap) for gap in found]
    print(
        f"simulation less bid in {len(found)} hands: mean {fmean(found):+.1f} points, "
        f"median size {median(sizes):.1f}, at most {max(sizes):.1f}"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
