"""The test of an answer that rests on hidden cards."""

import pytest

from schafkopf_tutor.learning.exercises import trials
from schafkopf_tutor.learning.exercises.kinds import parse_question
from schafkopf_tutor.learning.exercises.proof import Proof
from schafkopf_tutor.learning.exercises.soundness import AHEAD, CLEARLY_AHEAD, NOT_BEHIND, examine
from schafkopf_tutor.learning.exercises.trials import Lead

# No trumps are left, and the Gras sow takes the trick that wins the game.
QUESTION = parse_question(
    {
        "ask": "best-card",
        "contract": "sauspiel-S",
        "hands": [
            "EO SO HA HZ GA G8 SZ S9",
            "SU H9 H7 E8 GZ G9 SK S7",
            "HO EU GU HK EZ E7 GK SA",
            "GO HU H8 EA EK E9 G7 S8",
        ],
        "declarer": 0,
        "play": "EO H7 HK H8 SO H9 HO HU EU GO HZ SU S8 SZ S7 SA GU G7 HA E8 GK EK",
    }
)
TRUE, FALSE = Proof(good={"GA": 100}, poor={"G8": 47}), Proof(good={"G8": 47}, poor={"GA": 100})


def verdict(proof, demand=CLEARLY_AHEAD):
    return examine(QUESTION.seen, QUESTION.candidates, proof, demand, effort=0.3)


def test_a_sure_win_passes_all_four_trials():
    flaw, leads = verdict(TRUE)
    assert (flaw, list(leads)) == (None, ["people", "strong", "any", "solved"])


def test_an_answer_that_the_hint_contradicts_needs_no_trial():
    flaw, leads = verdict(FALSE)
    assert (flaw.id, leads) == ("other-hint", {})


@pytest.mark.parametrize(
    ("blind", "demand", "reasoned", "flaw"),
    [
        (Lead(5, 1), CLEARLY_AHEAD, False, "fails-any"),
        (Lead(5, 1), AHEAD, False, None),
        (Lead(-4, 1), AHEAD, False, "fails-any"),
        (Lead(-4, 1), NOT_BEHIND, False, None),
        (Lead(-20, 1), NOT_BEHIND, False, "fails-any"),
        (Lead(-20, 1), NOT_BEHIND, True, None),
    ],
)
def test_what_a_blind_trial_must_show(monkeypatch, blind, demand, reasoned, flaw):
    found = [("people", Lead(30, 1)), ("strong", Lead(30, 1)), ("any", blind)]
    monkeypatch.setattr(trials, "leads", lambda *_: iter(found))
    result = verdict(TRUE.model_copy(update={"reasoned": reasoned}), demand).flaw
    assert (result and result.id) == flaw
