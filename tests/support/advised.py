"""Positions of every kind with the advice for them, shared by the tests of the maxims."""

from dataclasses import replace
from functools import cache
from random import Random

from benchmarks.bot_contracts import DEALERS
from schafkopf.maxims import advise
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.setup import Assignment, shuffle
from tests.support.playouts import random_action, random_rules


def advised_stages(deal, rng, slips, single_games=True):
    """Each stage of `deal` with its advice, which is ignored in a share `slips` of moves."""
    while not deal.is_over:
        advice = advise(deal.view(deal.to_move), single_games=single_games)
        yield deal, advice
        deal = deal.apply(random_action(deal, rng) if rng.random() < slips else advice.action)


def _starts(deals):
    for seed in range(deals):
        setup = shuffle(random_rules(Random(seed)), seed)
        is_assigned = seed % 7 == 0
        yield Deal.start(replace(setup, assignment=Assignment(0)) if is_assigned else setup)
    for dealer in DEALERS.values():
        for seed in range(deals // 150):
            yield dealer(seed).rewind(0)


@cache
def sample(deals=450):
    rng = Random(0)
    return [
        stage
        for deal in _starts(deals)
        for stage in advised_stages(deal, rng, rng.choice((0, 0, 0.2, 1)), rng.random() < 0.9)
    ]


def parts(statement):
    """`statement` and all that are nested in it."""
    yield statement
    for fact in statement.facts.values():
        if isinstance(fact, Statement):
            yield from parts(fact)
