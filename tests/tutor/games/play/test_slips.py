"""A mistake at the table names the lesson on such decisions."""

from random import Random

from schafkopf.cards import parse_card
from schafkopf.coach import assess
from schafkopf.rules.actions import Play
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.sitting import start_match
from schafkopf_tutor.games.play.slips import mistake
from schafkopf_tutor.learning.course import all_lessons
from tests.support.games import deal_of

HANDS = [
    "EO GO HO SO HA HZ GZ S7",
    "GK G7 EA EZ EK E9 E8 E7",
    "EU GU HU SU GA G8 SZ SK",
    "HK H9 H8 H7 G9 SA S9 S8",
]


def test_smearing_the_soloist_is_a_mistake_and_shedding_is_none():
    deal = deal_of(hands=HANDS, contract="solo-H", declarer=0, play="EO")
    found = assess(deal.view(1), effort=4)
    assert mistake(found, Play(parse_card("EA"))).lesson == "defending-a-solo"
    assert mistake(found, found.action) is None


def test_every_mistake_of_random_play_names_a_lesson_of_its_game():
    lessons, named = {lesson.id: lesson for lesson in all_lessons()}, set()
    for seed, preset in enumerate(("wirtshaus", "sheepshead", "schafkopf") * 4):
        rng = Random(seed)
        sitting = start_match(Agreement(mode="match", preset=preset), rng)
        while not sitting.deal.is_over:
            actions = sitting.view.legal_actions()
            found = assess(sitting.view, effort=0.2) if actions[1:] else None
            for slip in filter(None, (found and mistake(found, each) for each in actions)):
                assert lessons[slip.lesson].table.family == sitting.agreement.rules.family
                named.add(slip.lesson)
            sitting = sitting.move(found.action if found else actions[0])
    assert len(named) >= 6
