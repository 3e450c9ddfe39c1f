"""What other choices of a card would gain over the hint's, in games won of 100.

Hints play whole deals. Where another choice differs, both cards are valued in fresh samples, and
one side's differences in the chance of winning are added up. This trusts the coach's model of the
table, but needs far fewer deals than a match.
"""

from argparse import ArgumentParser

import numpy as np

from schafkopf.coach import assess
from schafkopf.coach.arena import Contest, estimate, shuffled_deal
from schafkopf.coach.values.cards import value_cards
from schafkopf.coach.values.outcomes import compare
from schafkopf.rules.actions import Play
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.search.kernels.layout import STRONG
from schafkopf.search.rollouts import likely_line

MORE = 4
"""Times the samples of a hint."""
SIDES = 2


def choices_in(deal, found):
    """The card of each other way to choose."""
    return {
        "heeding no convention": found.best.action,
        f"the same with {MORE} times the samples": assess(found.view, 1, MORE).best.action,
        "the strong policy, without search": Play(likely_line(deal, styles=STRONG)[0]),
    }


def gains_over(hint, choices, view, rng):
    cards = tuple(it for it in view.legal_cards() if Play(it) in (hint, *choices.values()))
    if len(cards) == 1:
        return dict.fromkeys(choices, 0.0)
    valued, _ = compare(value_cards(view, rng, MORE, cards=cards))
    wins = {choice.action: choice.win for choice in valued}
    return {name: wins[action] - wins[hint] for name, action in choices.items()}


def gains_in(deal, rng):
    """For each unforced card."""
    while not (deal := deal.without_kontra()).is_over:
        view = deal.view(deal.to_move)
        action, *others = view.legal_actions()
        if others:
            found = assess(view)
            action = found.action
            yield gains_over(action, choices_in(deal, found), view, rng)
        deal = deal.apply(action)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=list(PRESETS), default="schafkopf")
    parser.add_argument("--deals", type=int, default=100)
    given = parser.parse_args()
    rules, rng = load_rules(given.rules), np.random.default_rng([2, 0, 2])
    deals = (shuffled_deal(rules, Contest.CARDS, f"regret {n}") for n in range(given.deals))
    games = [list(gains_in(deal, rng)) for deal in deals]
    for name in games[0][0]:
        gain = estimate([100 * sum(card[name] for card in game) / SIDES for game in games])
        print(f"{name}: {gain.mean:+.2f} ± {gain.error:.2f}")


if __name__ == "__main__":
    main()
