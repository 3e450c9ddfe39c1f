"""Stored deals for the tests of reviews."""

from random import Random

from schafkopf.coach import Strength, advise
from schafkopf_tutor.games.play.plan import Plan
from schafkopf_tutor.games.play.sitting import start_match
from schafkopf_tutor.store.games import DealKey


def carelessly_played(preset="schafkopf", seed=0, seat=0):
    """The first deal of a match that has a game: bid by the book, with cards at random."""
    rng = Random(seed)
    while True:
        sitting = start_match(Plan(mode="match", preset=preset, seat=seat), rng)
        while not sitting.deal.is_over:
            view = sitting.view
            usual = advise(view, Strength.NORMAL).action
            sitting = sitting.move(rng.choice(view.legal_actions()) if view.game else usual)
        if sitting.deal.game:
            return sitting


def stored(games, sitting, now):
    plan = sitting.plan.model_dump(mode="json")
    return DealKey(games.start(plan, sitting.current.to_json(), now), 0)
