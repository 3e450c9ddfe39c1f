"""What the benchmarks of the bots share: players, and playing a deal out."""

from math import sqrt
from random import Random
from statistics import fmean, stdev

from schafkopf.maxims import advise
from schafkopf.rules.actions import Pass, Phase


def bot(view):
    return advise(view).action


def random_player(seed):
    rng = Random(seed)
    return lambda view: rng.choice(view.legal_actions())


def play_out(deal, player):
    while not deal.is_over:
        deal = deal.apply(player(deal.view(deal.to_move)))
    return deal


def play_cards(deal, seats, player, others):
    """The bill when `player` holds `seats` against `others`, and nobody says Kontra."""

    def move(view):
        if view.phase is Phase.KONTRA:
            return Pass()
        return (player if view.seat in seats else others)(view)

    return play_out(deal, move).bill


def duplicate(deal, player, rival):
    """Two bills for `deal`: with `player` on the declaring side, then with `rival` there."""
    side = deal.declarers
    return play_cards(deal, side, player, rival), play_cards(deal, side, rival, player)


def mean_and_error(values):
    return fmean(values), stdev(values) / sqrt(len(values))
