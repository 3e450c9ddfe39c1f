"""Working on a question step by step, and exploring one."""

from schafkopf.cards import parse_card, parse_cards
from schafkopf.rules.contracts import parse_contract
from schafkopf_tutor.learning.exercises.check import wordings
from schafkopf_tutor.learning.exercises.commands import Tool
from schafkopf_tutor.learning.exercises.exploration import Exploration, exploration_scene, explore
from schafkopf_tutor.learning.exercises.kinds import parse_question
from schafkopf_tutor.learning.exercises.work import (
    Work,
    start,
    step,
    work_scene,
)
from schafkopf_tutor.shared.scene import Answer

TRICK = parse_question({"ask": "trick-winner", "trick": "EA H7 EK E9"})
WORDS = wordings(TRICK)[0]
WENZ = parse_contract("wenz")


def cards(text, row=None):
    return Answer(cards=parse_cards(text), row=row)


def after(*answers):
    work = start(TRICK)
    for answer in answers:
        work = Work.model_validate_json(step(TRICK, work, answer).work.model_dump_json())
    return work


def test_hints_come_one_at_a_time_and_run_out():
    scenes = [work_scene(TRICK, after(*[Answer(command=Tool.HINT)] * n), WORDS) for n in range(4)]
    assert [len(scene.messages) for scene in scenes] == [0, 1, 2, 2]
    assert [[tool.id for tool in scene.tools] for scene in scenes[:3]] == [
        ["hint"],
        ["hint", "reveal"],
        ["reveal"],
    ]


def test_a_wrong_card_stays_marked_until_the_right_one_ends_the_work():
    scene = work_scene(TRICK, after(cards("EK")), WORDS)
    assert [face.mark for face in scene.rows[0].cards] == [None, None, "wrong", None]
    work = after(cards("EK"), cards("H7"))
    assert work.solved and not work.is_flawless
    assert "Herz seven takes the trick" in work_scene(TRICK, work, WORDS).messages[0].text


def test_showing_the_solution_is_not_solving_and_again_starts_afresh():
    work = after(Answer(command=Tool.REVEAL), cards("H7"))
    assert work.is_done and not work.solved
    assert after(Answer(command=Tool.REVEAL), Answer(command=Tool.AGAIN)) == start(TRICK)


def explored(question, *answers):
    state = Exploration(question)
    for answer in answers:
        state = explore(state, answer, [WENZ])
        exploration_scene(state, [WENZ], WORDS)
    return state


def test_the_result_follows_a_new_card_or_contract():
    changed = explored(TRICK, cards("E9", "trick"), cards("SU", "deck-1"))
    assert changed.question.solution.cards == (parse_card("SU"),)
    assert explored(TRICK, Answer("wenz")).question.solution.cards == (parse_card("EA"),)


def test_a_card_that_lies_already_changes_places():
    changed = explored(TRICK, cards("E9", "trick"), cards("EA", "deck-0"))
    assert changed.question.trick == parse_cards("E9 H7 EK EA")


def test_an_impossible_change_is_explained_and_changes_nothing():
    question = parse_question({"ask": "highest-trump", "cards": "EO H7"})
    state = explored(question, Answer("wenz"))
    assert state.question == question
    assert WORDS.say(state.refusal) == "None of these cards is a trump in a Wenz."


def test_the_reply_to_one_cards_points_names_that_card():
    question = parse_question({"ask": "points", "cards": "EK"})
    reply = question.correction(Answer("2"))
    assert WORDS.say(reply) == "The Eichel king is worth more than 2."
