"""The players that can meet in the arena."""

from collections.abc import Callable, Mapping
from random import Random

from schafkopf import maxims
from schafkopf.coach.advice import Strength, advise
from schafkopf.coach.figures import assess
from schafkopf.rules.actions import Action, Play
from schafkopf.rules.view import View

Player = Callable[[View, int], Action]
"""Gives the move for a view and a seed."""

BASELINE_DEALS = 40


def at_random(view: View, seed: int) -> Action:
    return Random(seed).choice(view.legal_actions())


def reference(view: View, seed: int) -> Action:
    """The rules of thumb, single games included. A checksum test pins its moves."""
    return maxims.advise(view).action


def sampling(view: View, seed: int) -> Action:
    """The usual method of card programs: solve some deals, all alike, and take the best card."""
    cards = view.legal_cards()
    if len(cards) < 2 or not (view.contract and view.contract.has_sides):
        return reference(view, seed)
    import numpy as np

    from schafkopf.search.rollouts import catch_up
    from schafkopf.search.sampler import Sampler
    from schafkopf.search.solver import solve_positions

    sampler = Sampler(view)
    worlds, _ = sampler.draw(BASELINE_DEALS, np.random.default_rng(seed))
    payouts = solve_positions(sampler.code, catch_up(view, worlds)[0], cards)["payout"].sum(axis=1)
    best = [Play(card) for card, paid in zip(cards, payouts, strict=True) if paid == payouts.max()]
    return usual if (usual := reference(view, seed)) in best else best[0]


def human(view: View, seed: int) -> Action:
    """The card that people most often play here. Before the first card, as the reference."""
    if len(view.legal_cards()) < 2:
        return reference(view, seed)
    import numpy as np

    from schafkopf.search.kernels.layout import HUMAN
    from schafkopf.search.rollouts import catch_up, play_on
    from schafkopf.search.sampler import Sampler

    # A policy sees only its own cards, so any deal that fits the view will do.
    sampler = Sampler(view)
    position = catch_up(view, sampler.draw(1, np.random.default_rng(0))[0])[0]
    position["styles"] = HUMAN
    return Play(sampler.code.deck[play_on(sampler.code, position, view.seat)[1][0, 0]])


def hard(view: View, seed: int) -> Action:
    """The move of `advise`, without the time that it takes to find its reason."""
    actions = view.legal_actions()
    return assess(view).action if len(actions) > 1 else actions[0]


def _bot(level: Strength) -> Player:
    return lambda view, seed: advise(view, level, seed).action


PLAYERS: Mapping[str, Player] = {
    "random": at_random,
    "easy": _bot(Strength.EASY),
    "normal": _bot(Strength.NORMAL),
    "reference": reference,
    "human": human,
    "sampling": sampling,
    "hard": hard,
}
SEARCHERS = ("human", "sampling", "hard")
"""Those who need the kernels."""
