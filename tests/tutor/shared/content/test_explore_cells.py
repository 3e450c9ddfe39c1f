"""A decision before the play can be explored with nothing but the learner's cards."""

from random import Random

import pytest

from schafkopf.cards import parse_cards
from schafkopf_tutor.learning.course.cell import (
    QuestionCell,
)
from schafkopf_tutor.learning.course.library import all_lessons, shipped_lessons
from schafkopf_tutor.learning.exercises.check import wordings
from schafkopf_tutor.learning.exercises.exploration import (
    DECK,
    Exploration,
    exploration_scene,
    explore,
)
from schafkopf_tutor.learning.exercises.hand_decision import TalkDecision
from schafkopf_tutor.shared.scene import Answer

DECISIONS = {
    f"{cell.question.ask}-{cell.rules}": cell.question.changed(proof=None)
    for lesson in shipped_lessons().by_id.values()
    for cell in lesson.cells
    if isinstance(cell, QuestionCell) and isinstance(cell.question, TalkDecision)
}


def test_the_advice_follows_the_hand(own_lesson, checked):
    own_lesson("explore: best-bid\n    hand: EO GO HU HK H8 EA G9 G7")
    assert checked()["errors"] == []
    state = Exploration(all_lessons()[-1].cells[0].question)
    words, said = wordings(state.question)[0], []
    for old, new in (parse_cards("EO S7"), parse_cards("GO S8")):
        said += exploration_scene(state, (), words).messages
        state = explore(state, Answer(cards=(old,), row="hand"), ())
        state = explore(state, Answer(cards=(new,), row=DECK), ())
    (last,) = exploration_scene(state, (), words).messages
    assert last.title == said[0].title == "By the rules of thumb:"
    assert ("pass" in said[0].text.lower(), "pass" in last.text.lower()) == (False, True)


@pytest.mark.parametrize("name", DECISIONS)
def test_any_swap_gives_advice_or_a_reason(name):
    state, rng = Exploration(DECISIONS[name]), Random(name)
    words, hands = wordings(state.question)[3], set()
    for _ in range(30):
        scene = exploration_scene(state, (), words)
        assert state.picked or all(message.text for message in scene.messages)
        row = rng.choice([row for row in scene.rows if row.id])
        state = explore(state, Answer(cards=(rng.choice(row.cards).card,), row=row.id), ())
        hands.add(state.question.held)
    assert len(hands) > 1
