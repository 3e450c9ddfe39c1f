"""The guard, the note at the table, a drill's proof and the review agree on every move."""

from dataclasses import replace

import pytest

from schafkopf.coach import assess
from schafkopf.coach.review import Decision, Grade, review
from schafkopf.rules.actions import Pass, action_code
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.hints import HintState
from schafkopf_tutor.games.play.slips import mistake
from schafkopf_tutor.learning.exercises.kinds import parse_question
from schafkopf_tutor.learning.exercises.proof import prove
from schafkopf_tutor.shared.i18n import CATALOGUE
from tests.support.games import deal_of, rows


@pytest.fixture(scope="module")
def bid():
    return assess(parse_question({"ask": "best-bid", "hand": "EO HO GU HK H8 EA G9 G7"}).seen)


@pytest.mark.parametrize(
    ("loss", "error", "grade"),
    [
        (4, 0, Grade.GOOD),
        (8, 1, Grade.INACCURACY),
        (30, 5, Grade.MISTAKE),
        (42, 5, Grade.BLUNDER),
    ],
)
def test_one_loss_gets_one_grade(bid, loss, error, grade, monkeypatch):
    worse = replace(bid[Pass()], loss=loss, error=error, is_close=False)
    found = replace(bid, choices=(bid.chosen, worse), stake=100)
    assert Decision(found, Pass()).grade is grade
    assert HintState(found.view, found).objects_to(Pass()) == (grade is Grade.BLUNDER)
    slip = mistake(found, Pass())
    assert (slip.why.id if slip else None) == (grade if grade.is_mistake else None)
    for name in ("assess", "as_in_a_review"):
        monkeypatch.setattr(f"schafkopf_tutor.learning.exercises.proof.{name}", lambda *_: found)
    proof = prove(found.view, {"play": found.action, "pass": Pass()})
    assert proof.accepts("pass") == (grade is Grade.GOOD)


def test_the_guard_and_a_drill_refuse_each_reference_gift():
    for row in rows("gifts.jsonl"):
        *_, last = review(deal_of(row), row["expect"]["seat"]).decisions.values()
        view, gift, hint_state = last.view, last.action, HintState(last.view, last.assessment)
        assert hint_state.objects_to(gift) and not hint_state.objects_to(last.best)
        for language in ("en", "de"):
            words = Wording(language, family=view.rules.family, catalogue=CATALOGUE)
            assert words.say(last.objection()) in words.say(hint_state.warning(gift))
        offered = {action_code(action): action for action in view.legal_actions()}
        assert action_code(gift) in prove(view, offered).poor
