"""Where the rules of thumb draw the line for a bid, against what the bid pays.

For hands near the line it prints how often the game is won, what it pays, and what the other
choice pays. Arguments: the names of the cases, or none for all.
"""

import sys
from collections import defaultdict
from itertools import count
from math import floor
from statistics import fmean

import numpy as np

from schafkopf import maxims
from schafkopf.coach.values.games import try_aims
from schafkopf.coach.values.outcomes import mean
from schafkopf.maxims.bury import kept_cards
from schafkopf.maxims.offers import take_margin
from schafkopf.maxims.prospects import pick_margin, rate, rate_contracts
from schafkopf.rules.actions import Announce, Pass, Phase, Pick, Take
from schafkopf.rules.deal import Deal
from schafkopf.rules.game import Game
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import shuffle
from schafkopf.search.kernels.layout import HUMAN

HANDS, EFFORT = 20, 0.1
"""In each bin, and for each hand."""
STEP, LOWEST, HIGHEST = 0.5, -1.5, 1.0
MOST_DEALS = 800


def picking(view):
    if view.phase is Phase.AUCTION:
        return pick_margin(view.rules, view.hand, view.seat), Pick(), Pass()
    return None


def going_alone(view):
    alone = Announce(view.rules.lone_contract)
    if view.phase is not Phase.ANNOUNCING or len(view.legal_actions()) < 2:
        return None
    kept = kept_cards(Game(view.rules, alone.contract), view.hand)
    margin = rate(view.rules, kept, alone.contract, view.seat).margin
    return margin, alone, maxims.advise(view, single_games=False).action


def bidding(kind):
    def decision(view):
        if view.phase is not Phase.AUCTION or view.auction.volunteers:
            return None
        ratings = rate_contracts(view.rules, view.hand, view.seat)
        own = [it for it in ratings if it.contract.kind == kind and not it.contract.tout]
        if not own or any(it.is_worth and it.contract.kind != kind for it in ratings):
            return None
        return own[0].margin, Announce(own[0].contract), Pass()

    return decision


def taking(view):
    if view.phase is Phase.TAKING and Take() in view.legal_actions():
        return take_margin(view.rules, view.hand, view.seat), Take(), Pass()
    return None


def offering(view):
    """The margin is a quarter for each side ace, so that two bins tell poor hands from rich."""
    if view.phase is not Phase.OFFERING or len(view.legal_actions()) < 2:
        return None
    return sum(card.points > 10 for card in view.hand) / 4, view.legal_actions()[1], Pass()


CASES = {
    "sauspiel": (load_rules("schafkopf"), bidding("sauspiel")),
    "solo": (load_rules("schafkopf"), bidding("solo")),
    "wenz": (load_rules("schafkopf"), bidding("wenz")),
    "farbwenz": (load_rules("schafkopf", {"extra_games": ["farbwenz"]}), bidding("farbwenz")),
    "short-farbwenz": (load_rules("kurz", {"doubling": False}), bidding("farbwenz")),
    "bettel": (load_rules("schafkopf", {"extra_games": ["bettel"]}), bidding("bettel")),
    "offer": (load_rules("schafkopf", {"extra_games": ["hochzeit"]}), offering),
    "take": (load_rules("schafkopf", {"extra_games": ["hochzeit"]}), taking),
    "pick": (load_rules("sheepshead"), picking),
    "alone": (load_rules("sheepshead"), going_alone),
    "four-players": (load_rules("sheepshead", {"players": 4}), picking),
    "three-players": (load_rules("sheepshead", {"players": 3}), picking),
    **{preset: (load_rules(preset), picking) for preset in ("home-3", "home-4", "home-5")},
}


def views(rules):
    for seed in range(MOST_DEALS):
        deal = Deal.start(shuffle(rules, seed))
        while deal.phase not in (Phase.BURYING, Phase.KONTRA, Phase.PLAYING, Phase.OVER):
            yield (view := deal.view(deal.to_move))
            deal = deal.apply(maxims.advise(view).action)


def measure(name):
    """By the lower end of each bin: each hand's chance, the bid's payout and the other's."""
    (rules, decision), bins = CASES[name], defaultdict(list)
    for seed, view in zip(count(), views(rules), strict=False):
        if (found := decision(view)) is None:
            continue
        margin, bid, other = found
        edge = floor(margin / STEP) * STEP
        if LOWEST <= edge < HIGHEST and len(bins[edge]) < HANDS:
            study = try_aims(view, np.random.default_rng(seed), EFFORT, [bid, other], HUMAN)
            _, weights, outcomes = study.trials[0]
            win, payout = outcomes[bid]["win"], outcomes[bid]["payout"]
            bins[edge].append(
                [mean(it, weights) for it in (win, payout, outcomes[other]["payout"])]
            )
        if sum(map(len, bins.values())) == HANDS * (HIGHEST - LOWEST) / STEP:
            break
    return bins


if __name__ == "__main__":
    for name in sys.argv[1:] or CASES:
        print(name)
        for edge, hands in sorted(measure(name).items()):
            win, payout, other = map(fmean, zip(*hands, strict=True))
            print(f"  from {edge:+.1f}: {len(hands)} hands, {win:.0%} won, ", end="")
            better = fmean(own > rival for _, own, rival in hands)
            print(f"pays {payout:+.2f} against {other:+.2f}, more with {better:.0%} of them")
