"""A wrong answer that several mistakes lead to is blamed on none of them alone."""

import pytest

from schafkopf_tutor.learning.course import all_lessons
from schafkopf_tutor.learning.exercises.check import wordings
from schafkopf_tutor.learning.exercises.choices import is_figure
from schafkopf_tutor.shared.scene import Answer

QUESTIONS = {
    f"{lesson.id}/{cell.id}": cell.question
    for lesson in all_lessons()
    for cell in lesson.cells
    if cell.role == "ask"
}


def reply(place, choice):
    question = QUESTIONS[place]
    return wordings(question)[0].say(question.judge(Answer(choice)).reply)


def test_who_forgets_to_double_is_told_so_first():
    assert reply("counting-runners/kontra", "40").splitlines() == [
        "Different slips can lead to this answer. Check each:",
        "1. That is the bill before its doubling (Kontra from Sepp). The whole sum is doubled.",
        "2. Every runner is paid, from the Eichel Ober to the Herz Ober: 10 each.",
    ]
    assert QUESTIONS["counting-runners/kontra"].judge(Answer("40")).misconception is None


@pytest.mark.parametrize(
    ("place", "choice", "expected"),
    [
        ("counting-runners/price", "40", "without one item: “Schneider"),
        ("doubling/three-coins", "40", "one doubling short. This bill has 3."),
        ("doubling/three-coins", "10", "without any doubling"),
        ("doubling/not-the-pot", "40", "before its doubling"),
        ("doubling/ramsch", "20", "before its doubling"),
        ("leasters-and-doublers/doubler", "+2", "before its doubling (Doubler"),
    ],
)
def test_an_item_left_out_of_a_bill_is_named(place, choice, expected):
    assert expected in reply(place, choice)


def test_an_item_that_a_misconception_leaves_out_is_named_once():
    assert reply("schwarz/on-top", "50").startswith("Whoever is Schwarz is Schneider too")


def test_a_figure_in_a_lesson_gets_the_reply_of_every_misconception_that_leads_to_it():
    shared = 0
    for place, question in QUESTIONS.items():
        words = wordings(question)[0]
        for answer in filter(is_figure, map(Answer, question.choices())):
            ideas = [it for it in question.misconceptions() if question.trapped(it) == answer]
            shared += len(ideas) > 1
            for idea in ideas:
                assert words.say(question.reply_to(idea, answer)) in reply(place, answer.choice)
    assert shared > 10
