"""Each wrong idea about Sheepshead draws its own reply, and no other game's."""

# ruff: noqa: E501 (a table reads best with one line to a row)

import pytest

from schafkopf_tutor.learning.exercises.check import wordings
from schafkopf_tutor.learning.exercises.kinds import parse_question
from schafkopf_tutor.learning.exercises.misconceptions import MISCONCEPTIONS
from tests.support.questions import answer_of
from tests.support.sheepshead import BLIND_DECIDES, CRACKABLE, ONE_DUCKED, ask

SPADE, UNDER = {"contract": "call-AS"}, {"contract": "call-AH", "declarer": 0, "under": "8D"}
SAUSPIEL = {"contract": "sauspiel-E", "hand": "EO HO GU HA H9 H7 E8 SK", "partner": "GO SU H8 EA EK G9 G7 S9"}  # fmt: skip

# The question, the wrong answer, the right one, and words from the reply.
# fmt: off
EXAMPLES = {
    "jacks-on-top": (ask("trick-winner", trick="QD JC 7D 8D 9D"), "JC", "QD", "Euchre"),
    "only-diamonds-are-trump": (ask("trumps", cards="QS 7D AC"), "7D", "QS 7D", "queen of spades"),
    "hearts-are-trump": (ask("trick-winner", trick="AS 10H 7D KS AH"), "AH", "7D", "Sauspiel"),
    "ace-beats-the-called-ten": (ask("trick-winner", contract="call-10S", trick="AS 8S KS 10S 9H"), "AS", "10S", "was called"),
    "partner-may-run-away": (ask("legal-cards", **SPADE, hand="JS AS KS 9S 7S"), "JS AS KS 9S 7S", "JS AS", "with 4 spade"),
    "called-card-is-free": (ask("legal-cards", **SPADE, trick="9S", hand="JH AS KS"), "AS KS", "AS", "first spade lead"),
    "jack-has-duties": (ask("legal-cards", options={"partner": "jack"}, contract="jack", trick="QC", hand="JD 9D 9H"), "JD", "JD 9D", "binds you to nothing"),
    "under-card-keeps-its-suit": (ask("legal-cards", **UNDER, trick="JC", hand="QC 8D 7C"), "QC 8D", "QC", "counts as hearts"),
    "no-hold-card": (ask("bury", contract="call-AC", hand="QC QD JC 8D 10C KS 9S AH"), "10C AH", "KS AH", "one club card"),
    "call-any-missing-ace": (ask("callable-cards", hand="QC QH JS 10D 8D 9C KS 7S"), "AC AS AH", "AC AS", "ace of hearts"),
    "no-ace-means-alone": (ask("callable-cards", hand="QC QS JH JD 10D 8D AC 7C"), "", "AS AH", "still a way"),
    "partners-share-equally": (ask("share", **SPADE, points=74, tricks=4), "+1", "+2", "two shares"),
    "no-points-is-a-no-tricker": (ask("share", **SPADE, points=120, tricks=5), "+6", "+4", "did take a trick"),
    "losing-costs-single": (ask("share", rules="home-3", contract="alone", points=59, tricks=5), "-2", "-4", "counts double"),
    "no-trick-wins-the-leaster": (ask("leaster-winner", **ONE_DUCKED), "seat-3", "seat-2", "Xaver took no trick"),
    "blind-stays-out": (ask("leaster-winner", **BLIND_DECIDES), "seat-2", "seat-3", "13 more"),
    "any-opponent-may-crack": (ask("may-crack", **CRACKABLE, seat=0), "yes", "no", "before Sepp"),
    "diamonds-are-trump": (ask("trick-winner", rules="schafkopf", trick="GA SA H7 GZ", traps="diamonds-are-trump"), "SA", "H7", "In Sheepshead"),
    "declarer-takes-two-shares": (ask("payout", rules="schafkopf", **SAUSPIEL, points=72, traps="declarer-takes-two-shares"), "80", "40", "two against two"),
}
# fmt: on


@pytest.mark.parametrize(
    "name", [name for name, it in MISCONCEPTIONS.items() if it.section.endswith("-sheepshead")]
)
def test_the_mistake_gets_its_own_reply(name):
    fields, wrong, right, expected = EXAMPLES[name]
    question = parse_question({**fields, "traps": name})
    assert question.judge(answer_of(question, right)).correct
    judgement = question.judge(answer_of(question, wrong))
    assert (judgement.correct, judgement.misconception) == (False, name)
    assert question.shape != "choice" or wrong in question.choices()
    assert expected in wordings(question)[1].say(judgement.reply)


@pytest.mark.parametrize(
    ("fields", "wrong"),
    [
        # Schafkopf's replies would say that four cards help on lead, or that he can follow suit.
        (ask("legal-cards", **SPADE, trick="8S", hand="AS KS 9S 7S"), "KS"),
        (ask("legal-cards", rules="home-4", contract="call-7D", trick="AS", hand="7D 9C 8H"), "7D"),
        (ask("trumps", cards="QS JH 7D AC"), "JH 7D"),
        (ask("trumps", rules="schafkopf", cards="GO HU H7 S7"), "GO HU S7"),
    ],
)
def test_no_reply_comes_from_the_other_game(fields, wrong):
    question = parse_question(fields)
    judgement = question.judge(answer_of(question, wrong))
    assert (judgement.correct, judgement.misconception) == (False, None)
