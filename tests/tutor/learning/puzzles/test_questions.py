import pytest

from schafkopf.cards import parse_cards
from schafkopf_tutor.learning.exercises.check import wordings
from schafkopf_tutor.learning.exercises.commands import Tool
from schafkopf_tutor.learning.exercises.work import start, step, work_scene
from schafkopf_tutor.learning.puzzles.collection import all_puzzles
from schafkopf_tutor.shared.scene import Answer


def question(id):
    return all_puzzles().puzzles[id].question


def cards(codes):
    return Answer(cards=parse_cards(codes))


@pytest.mark.parametrize(
    ("id", "right", "wrong", "reply"),
    [
        ("with-a-bang", Answer("seat-1"), Answer("seat-2"), "Eichel Ober is no trump"),
        ("the-last-word", cards("GU SO"), cards("SO GU SU"), "Herz Unter beats the Schellen"),
        ("promotion", cards("GU SO"), Answer("none"), "at least one"),
        ("to-the-rescue", Answer("none"), cards("GA"), "Schellen ten"),
        ("promotion", cards("SO GU"), cards("SO GU SU"), "Herz Unter has not been played"),
        ("after-the-storm", cards("GU EK"), cards("GU EK GO"), "Gras ten has not been played"),
        ("mental-arithmetic", Answer("2"), Answer("1"), "Herz seven is no trump"),
        ("mental-arithmetic", Answer("2"), Answer("5"), "fewer"),
    ],
)
def test_answers_and_replies(id, right, wrong, reply):
    asked = question(id)
    assert asked.judge(right).correct
    assert reply in wordings(asked)[0].say(asked.judge(wrong).reply)


def test_the_nudge_is_the_first_hint_and_the_kinds_own_follow():
    asked = question("promotion")
    words, work = wordings(asked)[0], start(asked)
    for _ in range(9):
        work = step(asked, work, Answer(command=Tool.HINT)).work
    shown = [message.text for message in work_scene(asked, work, words).messages]
    assert shown == [asked.nudge.worded(words), *map(words.say, asked.hints())]
