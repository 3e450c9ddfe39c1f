"""The kinds that try several rules in one question."""

from random import Random

import pytest
from pydantic import ValidationError

from schafkopf.cards import parse_cards
from schafkopf_tutor.learning.exercises.check import question_faults
from schafkopf_tutor.learning.exercises.drills import deal_question
from schafkopf_tutor.learning.exercises.kinds import KINDS, parse_question
from schafkopf_tutor.learning.exercises.misconceptions import MISCONCEPTIONS
from schafkopf_tutor.learning.exercises.situation import Setting
from schafkopf_tutor.shared.scene import Answer

HANDS = [
    "SU H8 EK E9 GK G8 S8 S7",
    "GO EU HU HA H9 G7 SA SK",
    "EO HO GU HZ HK EA E8 SZ",
    "SO H7 EZ E7 GA GZ G9 S9",
]
SEVEN = ["10 -10 10 -10"] * 6 + ["30 -10 -10 -10"]
TRICK = {"ask": "most-points", "trick": "G7 GZ GK", "hand": "SU EA E9"}
CALL = {"ask": "call-or-else", "hand": "EO GO HU HZ HK H9 EA EK"}
RANGE = {"ask": "schneider-range"}
NEXT = {"ask": "what-next", "sheet": [*SEVEN, "passed"], "dealer": 3}
RIGHTS = {
    "ask": "kontra-rights",
    "contract": "sauspiel-G",
    "hands": HANDS,
    "declarer": 1,
    "play": "S8",
    "seat": 3,
}
TIE = {"ask": "who-plays", "wishes": ["pass", "solo-E", "solo-G", "solo-S"], "seat": 1}


@pytest.mark.parametrize(
    ("written", "right"),
    [
        (TRICK, "16"),
        ({**TRICK, "hand": "SU HA E9"}, "25"),
        ({**TRICK, "hand": "SU G8 E9"}, "0"),
        (CALL, "wenz"),
        ({**CALL, "rules": "wirtshaus"}, "bettel"),
        (RANGE, "31-90"),
        ({**RANGE, "rules": "wirtshaus"}, "30-90"),
        (NEXT, "0-1"),
        ({**NEXT, "sheet": [*SEVEN, "10 -10 10 -10"]}, "over"),
        ({**NEXT, "sheet": ["10 -10 10 -10"] * 8, "dealer": 2}, "3-0"),
        (RIGHTS, "retour-second"),
        ({**RIGHTS, "seat": 2}, "kontra-second"),
    ],
)
def test_the_answer(written, right):
    assert parse_question(written).solution == Answer(right)


def test_a_hand_that_can_call_must_name_its_sows():
    question = parse_question({**CALL, "hand": "EO GO HU HZ HK G9 EA S7"})
    assert question.judge(Answer(cards=parse_cards("SA GA"))).correct
    assert not question.judge(Answer("wenz")).correct
    assert not parse_question(CALL).judge(Answer()).correct


@pytest.mark.parametrize(
    ("written", "idea", "believed", "section"),
    [
        (TRICK, "highest-card-wins", "25", "misconception"),
        (TRICK, "led-suit-always-wins", "0", "ask-most-points"),
        (CALL, "volunteer-may-back-out", "pass", "misconception-talk"),
        (CALL, "wenz-beats-solo", "solo", "misconception-talk"),
        (RANGE, "defenders-need-31", "31-89", "misconception"),
        (NEXT, "same-dealer-again", "3-0", "misconception-talk"),
        (NEXT, "dealer-leads", "0-0", "misconception-talk"),
        (RIGHTS, "partner-may-say-kontra", "both-second", "misconception-talk"),
        (RIGHTS, "kontra-until-own-card", "retour-own", "ask-kontra-rights"),
        (TIE, "holding-needs-more", "seat-2", "misconception-talk"),
    ],
)
def test_a_misconception_gets_the_reply_that_is_true_here(written, idea, believed, section):
    question = parse_question({**written, "traps": idea})
    assert question.answer_by(MISCONCEPTIONS[idea]) == Answer(believed)
    assert question.reply_to(MISCONCEPTIONS[idea], Answer(believed)).key == f"{section}.{idea}"
    assert question.judge(Answer(believed)).misconception == idea


def test_only_the_earlier_player_is_told_that_he_may_hold():
    onlooker = parse_question({**TIE, "seat": 0})
    assert onlooker.trapped(MISCONCEPTIONS["holding-needs-more"]) is None


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        ({**TRICK, "trick": "GZ GK"}, "needs-points"),
        ({**CALL, "hand": "EO GO"}, "exact-count"),
        ({**RANGE, "contract": "wenz-tout"}, "no-schneider"),
        ({**NEXT, "dealer": 4}, "no-such-seat"),
        ({**RIGHTS, "seat": 1}, "needs-lead"),
        ({**RIGHTS, "options": {"max_kontras": 1}}, "needs-retour"),
    ],
)
def test_an_unsound_question_is_refused_with_its_cause(written, fault):
    with pytest.raises(ValidationError) as caught:
        parse_question(written)
    assert caught.value.errors()[0]["ctx"]["error"].why.id == fault


@pytest.mark.parametrize("written", [TRICK, CALL, RANGE, NEXT, RIGHTS], ids=lambda it: it["ask"])
def test_dealt_questions_are_sound_at_other_tables(written):
    kind, rng = written["ask"], Random(0)
    for rules in ("schafkopf", "wirtshaus", "kurz"):
        setting = Setting(rules=rules, contract=written.get("contract", "sauspiel"))
        question = deal_question(kind, [setting], None, rng)
        assert isinstance(question, KINDS[kind])
        assert list(question_faults(question)) == [], question.written()
