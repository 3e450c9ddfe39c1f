"""The coach before the first card, against the games of ``human.jsonl``.

Arguments: the parts to run, or none for all.

- ``model``: how well the declarer's sampled hands match the real ones, in the held-out games.
- ``chances``: the chance stated for each real declarer's game, against its outcome.
- ``kontras``: how the Kontras that the hint advises would have ended.
- ``conventions``: how often people and the hint keep each convention.
"""

import sys
from collections import defaultdict
from itertools import chain, islice
from statistics import fmean

import numpy as np

from benchmarks.arena import mean_and_error
from benchmarks.bid_bars import views
from schafkopf import maxims
from schafkopf.coach import assess
from schafkopf.coach.values.games import try_aims
from schafkopf.coach.values.outcomes import mean
from schafkopf.maxims.bid_conventions import NAMES, bid_conventions
from schafkopf.maxims.prospects import holding_in
from schafkopf.rules.actions import Announce, Kontra, Pass, Phase, Volunteer
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import Setup
from schafkopf.search.belief import believe
from schafkopf.search.kernels.layout import HUMAN
from tests.support.games import deal_of, rows
from tools.bidders.fit import HELD_OUT

GAMES = rows("human.jsonl")
BINS = (0.6, 0.7, 0.8, 0.9)
EFFORT = 0.15
CASES = 100
"""For each convention."""


def auction(game):
    """Each seat's view up to the declarer's, if all before it passed, and what it aimed for."""
    deal = Deal.start(Setup(game.rules, game.setup.hands))
    for seat in range(game.declarer):
        yield deal.view(seat), Pass()
        deal = deal.apply(Pass())
    yield deal.view(game.declarer), Announce(game.contract)
    deal = deal.apply(Volunteer())
    while deal.phase is Phase.AUCTION:
        deal = deal.apply(Pass())
    yield deal.view(game.declarer), Announce(game.contract)


def model():
    found = defaultdict(list)
    for seed, row in enumerate(GAMES[::HELD_OUT]):
        game = deal_of(row, play="")
        belief = believe(game.view((game.declarer + 1) % 4), 200, np.random.default_rng(seed))
        code, real = belief.code, belief.code.mask(game.setup.hands[game.declarer])
        aces = code.mask(suit[0] for suit in game.order.side_suits.values())
        masks = {"trumps": game.order.trumps, "top four": game.order.trumps[:4]}
        for name, mask in {**{k: code.mask(v) for k, v in masks.items()}, "aces": aces}.items():
            sampled = belief.weights @ np.bitwise_count(belief.worlds[:, game.declarer] & mask)
            found[game.contract.kind.value, name].append((sampled, (real & mask).bit_count()))
    for (kind, name), pairs in sorted(found.items()):
        sampled, real = zip(*pairs, strict=True)
        print(f"{kind}, {name}: sampled {fmean(sampled):.2f}, real ", end="")
        print("{:.2f} ± {:.2f}".format(*mean_and_error(real)))


def stated_chances(games):
    for seed, row in enumerate(games):
        game = deal_of(row)
        view, aim = list(auction(game))[-1]
        trial = try_aims(view, np.random.default_rng(seed), EFFORT, [aim], HUMAN).trials[0]
        stated = mean(trial.outcomes[aim]["win"], trial.weights)
        yield game.contract.kind.value, stated, game.declarer in game.bill.winners


def chances():
    groups = defaultdict(list)
    for number, (kind, stated, won) in enumerate(stated_chances(GAMES)):
        place = sum(stated >= edge for edge in BINS)
        for group in (kind, f"bin {place}", "trained on" if number % HELD_OUT else "held out"):
            groups[group].append((stated, won))
    for group, games in sorted(groups.items()):
        stated, won = zip(*games, strict=True)
        print(f"{group}: {len(games)} games, stated {fmean(stated):.1%}, won ", end="")
        print("{:.1%} ± {:.1%}".format(*mean_and_error(won)))


def _asked(row, seat):
    """The view in which a defender is asked for a Kontra."""
    return deal_of(row, play=row["play"].split()[0], asking=seat).view(seat)


def kontras():
    """Only defenders with four trumps are asked, or with two against a Wenz."""
    said = defaultdict(list)
    for row in GAMES:
        game = deal_of(row)
        for seat in set(range(4)) - set(game.declarers):
            trumps = holding_in(game.rules, game.setup.hands[seat], game.contract).trumps
            if len(trumps) < min(4, len(game.order.trumps) // 2):
                continue
            view = _asked(row, seat)
            found, won = assess(view, effort=EFFORT), seat in game.bill.winners
            for name, move in (("hint", found.action), ("thumb", maxims.advise(view).action)):
                if move == Kontra():
                    said[name].append((found.chosen.win, won))
    for name, calls in said.items():
        stated, won = zip(*calls, strict=True)
        print(f"{name}: {len(calls)} Kontras, stated {fmean(stated):.1%}, won ", end="")
        print("{:.1%} ± {:.1%}".format(*mean_and_error(won)))


def _real_decisions():
    """Before a single game, it is not known who passed."""
    for game in map(deal_of, GAMES):
        decisions = list(auction(game))
        yield from decisions if game.contract.called else decisions[-2:]


def _bots_decisions():
    picks = islice(views(load_rules("sheepshead")), 6 * CASES)
    games = ((row, deal_of(row).declarers) for row in GAMES[: 4 * CASES])
    asked = (_asked(row, min(set(range(4)) - set(declarers))) for row, declarers in games)
    return ((view, None) for view in chain(picks, asked))


def conventions():
    people, hints = defaultdict(list), defaultdict(list)
    for view, aim in chain(_real_decisions(), _bots_decisions()):
        found = None
        for name, kept in bid_conventions(view):
            if aim:
                people[name].append(aim in kept)
            if found or len(hints[name]) < CASES:
                found = found or assess(view)
                hints[name].append(found.aim in kept)
    for name in NAMES:
        known = f"{fmean(people[name]):.1%} of {len(people[name])}" if people[name] else "unknown"
        print(f"{name}: people {known}, hint {fmean(hints[name]):.1%} of {len(hints[name])}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (model, chances, kontras, conventions)}
    for name in sys.argv[1:] or parts:
        parts[name]()
