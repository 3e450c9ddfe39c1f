"""Stored deals for the tests of reviews."""

from functools import cache
from random import Random

from schafkopf import maxims
from schafkopf.coach import Strength, advise, assess
from schafkopf.rules.actions import Pass, Volunteer
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.sitting import start_match
from schafkopf_tutor.store.games import DealKey
from tests.support.games import deal_of
from tests.support.positions import dealt


def carelessly_played(preset="schafkopf", seed=0, seat=0):
    """The first deal of a match that has a game: bid by the book, with cards at random."""
    rng = Random(seed)
    while True:
        sitting = start_match(Agreement(mode="match", preset=preset, seat=seat), rng)
        while not sitting.deal.is_over:
            view = sitting.view
            usual = advise(view, Strength.NORMAL).action
            sitting = sitting.move(rng.choice(view.legal_actions()) if view.game else usual)
        if sitting.deal.game:
            return sitting


def stored(games, sitting, now):
    agreement = sitting.agreement.model_dump(mode="json")
    return DealKey(games.start(agreement, sitting.current.to_json(), now), 0)


LOOSE_HANDS = [
    "GO HU HZ E8 G9 G8 SZ S9",
    "EO HO EU HA EA EZ SA S7",
    "H7 H8 GA GK E9 E7 SK S8",
    "SO GU SU HK H9 EK GZ G7",
]


@cache
def quickly(view):
    return assess(view, effort=0.3)


def loose_sauspiel(with_auction):
    """Forehand calls the Gras sow with three trumps and no ace, and loses."""
    deal = deal_of(hands=LOOSE_HANDS, contract="sauspiel-G", declarer=0)
    if with_auction:
        deal = dealt(LOOSE_HANDS).apply_all([Volunteer(), Pass(), Pass(), Pass(), *deal.actions])
    while not deal.is_over:
        deal = deal.without_kontra()
        deal = deal.apply(maxims.advise(deal.view(deal.to_move)).action)
    return deal
