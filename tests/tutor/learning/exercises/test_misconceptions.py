"""Each misconception has an example whose wrong answer gets that very reply."""

# ruff: noqa: E501 (a table reads best with one line to a row)

import pytest

from schafkopf_tutor.learning.exercises.check import wordings
from schafkopf_tutor.learning.exercises.kinds import parse_question
from schafkopf_tutor.learning.exercises.misconceptions import MISCONCEPTIONS
from tests.support.questions import HANDS, SOLO, answer_of, ask, legal

STRONG = {"hand": "EO HO EU HU H9 H7 G8 SK", "partner": "GO SO GU EZ E7 GA S9 S7"}


def partner(play, seat):
    return ask("partner", hands=HANDS, declarer=2, seat=seat, play=play)


# fmt: off
EXAMPLES = {
    # The question, the wrong answer, the right answer, and words of the reply.
    "numbers-count-their-pips": (ask("points", cards="EA G9"), "20", "11", "Gras nine"),
    "pictures-count-ten": (ask("points", cards="EA GK"), "21", "15", "Gras king"),
    "ten-counts-nothing": (ask("points", cards="EA GZ"), "11", "21", "Gras ten"),
    "unter-counts-more": (ask("points", cards="EA GU"), "14", "13", "Gras Unter"),
    "unter-is-a-plain-card": (ask("trumps", cards="EO GU S7"), "EO", "EO GU", "Gras Unter"),
    "ober-is-a-plain-card": (ask("trumps", cards="EO GU S7"), "GU", "EO GU", "Eichel Ober"),
    "no-trump-suit": (ask("trumps", cards="EO H7 S7"), "EO", "EO H7", "Herz seven"),
    "herz-is-always-trump": (ask("trumps", cards="EO H7", contract="solo-S"), "EO H7", "EO", "Herz seven"),
    "ober-is-always-trump": (ask("trumps", cards="EO SU", contract="wenz"), "EO SU", "SU", "Eichel Ober"),
    "king-above-ten": (ask("order", cards="SK SZ"), "SK SZ", "SZ SK", "ten beats the Schellen king"),
    "unter-above-ober": (ask("highest-trump", cards="SO EU"), "EU", "SO", "Ober beats the Eichel Unter"),
    "sow-is-the-top-trump": (ask("highest-trump", cards="SU HA"), "HA", "SU", "Herz sow"),
    "trump-suit-goes-first": (ask("highest-trump", cards="GO HO"), "HO", "GO", "beats the Herz Ober"),
    "suit-before-rank": (ask("order", cards="EO GO EU"), "EO EU GO", "EO GO EU", "Gras Ober beats"),
    "led-suit-always-wins": (ask("trick-winner", trick="EA H7 EK E9"), "EA", "H7", "Eichel sow"),
    "highest-card-wins": (ask("trick-winner", trick="E9 SA EK E7"), "SA", "EK", "Schellen sow"),
    "trump-follows-its-suit": (legal("EO E7 S9", "EK"), "EO E7", "E7", "Eichel Ober"),
    "must-trump": (legal("H7 S9", "EK"), "H7", "H7 S9", "Schellen nine"),
    "must-overtake": (legal("EA E7 S9", "EK"), "EA", "EA E7", "Eichel seven"),
    "may-always-trump": (legal("H7 E7 S9", "EK"), "H7 E7", "E7", "Herz seven"),
    "four-let-you-withhold": (legal("GA GK G9 G8 S7", "G7"), "GA GK G9 G8", "GA", "Your 4 Gras"),
    "sow-may-hide": (legal("GA GK S7", "G7"), "GA GK", "GA", "Gras sow must"),
    "sow-may-be-discarded": (legal("GA S7", "E7"), "GA S7", "S7", "Gras sow is called"),
    "trumps-count-for-running": (ask("may-run-away", hand="GU GA GK G7"), "yes", "no", "Gras Unter"),
    "run-away-with-fewer": (ask("may-run-away", hand="GA GK G7"), "yes", "no", "you have 3"),
    "no-running-away": (ask("may-run-away", hand="GA GK G8 G7"), "no", "yes", "lead the Gras king"),
    "sow-may-not-be-led": (legal("GA G7 S7"), "S7", "GA S7", "Gras sow"),
    "sow-stays-bound": (legal("GA G7", "GZ", called_suit_led=True), "GA", "GA G7", "Gras seven"),
    "herz-sow-can-be-called": (ask("callable-sows", hand="EO GO SO HZ H7 E7 G7 S7"), "EA GA HA SA", "EA GA SA", "Herz sow"),
    "trump-counts-for-the-call": (ask("callable-sows", hand="GO HO HU HA H7 E7 E8 SA"), "EA GA", "EA", "Gras Ober"),
    "call-without-the-suit": (ask("callable-sows", hand="EO HO HU HA H7 E7 E8 SA"), "EA GA", "EA", "Gras sow"),
    "own-sow-can-be-called": (ask("callable-sows", hand="EO HO HU HA H7 E7 E8 SA"), "EA SA", "EA", "Schellen sow"),
    "partner-sits-opposite": (partner("E9", 1), "seat-0", "unknown", "Gras sow"),
    "seeker-is-the-partner": (partner("E9 EK EA E7 EO GU H7 H8 EU HO SU HU GZ GA", 2), "seat-3", "seat-0", "Gras sow"),
    "only-the-sow-shows-the-partner": (partner("G7 S7 G8 GZ", 3), "unknown", "seat-0", "Gras sow"),
    "sixty-wins": (ask("result", points=60), "won", "lost", "needs 61"),
    "defenders-need-31": (ask("result", points=90), "won-schneider", "won", "with 30"),
    "thirty-frees-declarers": (ask("result", points=30), "lost", "lost-schneider", "needs 31"),
    "no-points-is-schwarz": (ask("result", points=120, tricks=7), "won-schwarz", "won-schneider", "tricks"),
    "most-tricks-win": (ask("result", points=50, tricks=5), "won", "lost", "only the points"),
    "only-the-declarer-runs": (ask("runners", **STRONG), "none", "with-7", "Gras Ober"),
    "runners-skip-gaps": (ask("runners", **SOLO), "with-4", "with-3", "Schellen Ober"),
    "no-runners-without": (ask("runners", contract="solo-H", hand="SO EU GU HU HA HZ H9 SA"), "none", "without-3", "Eichel Ober"),
    "two-runners-are-paid": (ask("runners", contract="solo-H", hand="EO GO EU GU HA HZ H9 SA"), "with-2", "none", "Gras Ober"),
    "wenz-needs-three-runners": (ask("runners", contract="wenz", hand="EU GU EA EZ EK SA SZ S7"), "none", "with-2", "Gras Unter"),
    "runners-stop-after-the-ober": (ask("runners", **STRONG), "with-4", "with-7", "Eichel Unter"),
    "runners-stop-after-the-unter": (ask("runners", hand="EO HO EU HU SU HA G8 SK", partner=STRONG["partner"]), "with-8", "with-9", "Herz sow"),
    "schwarz-replaces-schneider": (ask("price", points=120, tricks=8, **SOLO), "90", "100", "both are paid"),
    "runners-pay-once": (ask("price", points=70, **SOLO), "60", "80", "Herz Ober"),
    "losers-runners-lapse": (ask("price", points=50, **SOLO), "50", "80", "Herz Ober"),
    "soloist-is-paid-once": (ask("payout", points=50, **SOLO), "-80", "-240", "Herz Solo"),
}
# fmt: on


@pytest.mark.parametrize(
    "name", [name for name, idea in MISCONCEPTIONS.items() if idea.section == "misconception"]
)
def test_the_mistake_gets_its_own_reply(name):
    fields, wrong, right, expected = EXAMPLES[name]
    question = parse_question({**fields, "traps": name})
    assert MISCONCEPTIONS[name] in question.changed().misconceptions()
    assert question.judge(answer_of(question, right)).correct
    judgement = question.judge(answer_of(question, wrong))
    assert (judgement.correct, judgement.misconception) == (False, name)
    assert question.shape != "choice" or wrong in question.choices()
    replies = [words.say(judgement.reply) for words in wordings(question)]
    assert expected in replies[0]
    assert replies[0] != replies[2], "the German differs from the English"


def test_another_wrong_card_is_named_without_giving_the_answer_away():
    question = parse_question(legal("H7 E7 E9 S9", "EK"))
    reply = wordings(question)[0].say(question.judge(answer_of(question, "S9")).reply)
    assert "Schellen nine" in reply
    assert "Eichel nine" not in reply


def test_an_illegal_card_can_be_tried_and_gets_its_rule():
    question = parse_question(ask("play", hand="H7 E7 E9 S9", trick="EK"))
    assert question.judge(answer_of(question, "H7")).reply.key == "refusal.follow-suit"
    assert all(question.judge(answer_of(question, card)).correct for card in ("E7", "E9"))


def test_the_hints_know_a_table_that_lets_the_sow_be_withheld():
    for fields in (legal("GA GK G9 G8 S7", "G7"), partner("G7 S7 G8 GZ", 3)):
        hints = parse_question({**fields, "options": {"withhold_sow": True}}).hints()
        assert any(hint.id.endswith("-withheld") for hint in hints)
