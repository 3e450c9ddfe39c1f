"""What the bot benchmarks and tests share: players, and playing a deal out."""

from random import Random

from schafkopf.maxims import advise
from schafkopf.rules.actions import Phase
from schafkopf.rules.deal import Deal
from schafkopf.rules.dealing import shuffle
from schafkopf.rules.presets import PRESETS, load_rules

VARIANTS = {
    **{preset: load_rules(preset) for preset in PRESETS},
    "short-pub": load_rules("wirtshaus", {"deck": "short", "all_pass": "ramsch"}),
    "jack": load_rules("sheepshead", {"partner": "jack", "cracking": True, "all_pass": "doubler"}),
    "cracking": load_rules(
        "sheepshead", {"cracking": True, "under": "only-aces", "leaster_needs_trick": False}
    ),
}
"""The presets, and tables that bring in the options that no preset has."""


def bot(view):
    return advise(view).action


def random_player(seed):
    rng = Random(seed)
    return lambda view: rng.choice(view.legal_actions())


def positions(deal, player):
    """Every state of `deal` from here on, the last included, with `player` in all seats."""
    yield deal
    while not deal.is_over:
        deal = deal.apply(player(deal.view(deal.to_move)))
        yield deal


def play_out(deal, player):
    *_, last = positions(deal, player)
    return last


def fresh(rules, seed):
    return Deal.start(shuffle(rules, seed))


def at_first_card(deal):
    """`deal` as it stood before the opening lead."""
    return deal.rewind(next(n for n, move in enumerate(deal.moves) if move.phase is Phase.PLAYING))
