from random import Random
from types import SimpleNamespace

from schafkopf import maxims
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.controller import Controller
from schafkopf_tutor.games.play.sitting import Sitting, start_match
from schafkopf_tutor.learning.exam.rehearsal import Mark, add_mark, exam_key
from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.ui.review.withheld import asked_in_exam
from tests.support.games import deal_of
from tests.support.positions import HANDS


def test_an_exams_deal_is_withheld_until_its_points_and_price_are_said(database, learner, now):
    games, progress = Games(database, learner), Progress(database, learner)
    visit = SimpleNamespace(games=games, progress=progress, now=lambda: now)
    assert asked_in_exam(visit) == set()
    deal = deal_of(hands=HANDS, contract="sauspiel-G", declarer=0, seed=1)
    sitting = Sitting.start(Agreement(mode="exam", preset="schafkopf", seat=1), deal)
    while not sitting.deal.is_over:
        sitting = sitting.move(maxims.advise(sitting.view).action)
    exam = Controller.begin(games, sitting, visit.now)
    # A newer exam does not release the older one's figures.
    Controller.begin(games, start_match(sitting.agreement, Random(0)), visit.now)
    for task in ("points", "price"):
        assert asked_in_exam(visit) == {(exam.id, 0)}
        add_mark(progress, exam_key(games, exam.id), Mark(deal=0, task=task, right=True))
    assert asked_in_exam(visit) == set()
