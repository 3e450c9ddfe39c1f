"""Points, results and the first misconceptions stay true away from the default table."""

from random import Random

import pytest

from schafkopf_tutor.learning.exercises.check import likely_answers, question_faults, wordings
from schafkopf_tutor.learning.exercises.drills import deal_question
from schafkopf_tutor.learning.exercises.kinds import parse_question
from schafkopf_tutor.learning.exercises.misconceptions import MISCONCEPTIONS
from schafkopf_tutor.learning.exercises.situation import Setting


def result(rules, **fields):
    return parse_question({"ask": "result", "rules": rules, **fields})


def explained(question):
    return " ".join(map(wordings(question)[0].say, question.explanation()))


@pytest.mark.parametrize("rules", ["sheepshead", "home-3", "home-4", "home-5"])
@pytest.mark.parametrize("kind", ["points", "result"])
def test_american_tables_are_asked_in_their_own_words(kind, rules):
    rng = Random(kind + rules)
    for _ in range(8):
        question = deal_question(kind, [Setting(rules=rules)], None, rng)
        assert list(question_faults(question)) == []
        words = wordings(question)[1]
        answers = likely_answers(question, question.scene(words))
        said = [*question.hints(), *question.explanation(), *question.choices().values()]
        said += filter(None, (question.judge(answer).reply for answer in answers))
        text = " ".join(map(words.say, said))
        assert not any(word in text for word in ("declar", "defender", "Schwarz"))


@pytest.mark.parametrize(
    ("rules", "fields", "answer", "reason"),
    [
        ("sheepshead", {"points": 21, "tricks": 0}, "lost-schwarz", "bury does not count"),
        ("sheepshead", {"cards": "AC 10C AH 7H 8H 9H KH"}, "lost", "36 points"),
        ("sheepshead", {"points": 120, "tricks": 5}, "won-schneider", "no-tricker"),
        ("home-4", {"points": 12, "tricks": 1}, "lost", "never Schneider"),
        ("home-3", {"points": 120, "tricks": 10}, "won-schneider", "nothing extra"),
        ("wirtshaus", {"contract": "bettel", "points": 0, "tricks": 1}, "lost", "allows none"),
        ("kurz", {"contract": "wenz-tout", "points": 120, "tricks": 6}, "won", "all 6 tricks"),
    ],
)
def test_results(rules, fields, answer, reason):
    question = result(rules, **fields)
    assert question.solution.choice == answer
    assert reason in explained(question)


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("thirty-frees-declarers", {"ask": "result", "rules": "home-5", "points": 20}),
        ("no-points-is-schwarz", {"ask": "result", "rules": "home-3", "points": 120, "tricks": 9}),
        ("defenders-need-31", {"ask": "result", "options": {"schneider_at": 25}, "points": 92}),
        ("most-tricks-win", {"ask": "result", "contract": "bettel", "points": 0, "tricks": 0}),
        ("unter-above-ober", {"ask": "order", "contract": "geier-G", "cards": "GA GU"}),
        (
            "highest-card-wins",
            {"ask": "trick-winner", "contract": "bettel", "trick": "EZ EU E7 G7"},
        ),
        (
            "trumps-count-for-running",
            {
                "ask": "may-run-away",
                "rules": "kurz",
                "contract": "sauspiel-G",
                "hand": "GU GA GK G9",
            },
        ),
    ],
)
def test_a_reply_that_would_be_false_here_is_not_given(name, fields):
    question = parse_question({"rules": "wirtshaus", **fields})
    assert question.trapped(MISCONCEPTIONS[name]) is None
