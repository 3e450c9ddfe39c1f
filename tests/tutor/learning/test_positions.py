from random import Random

import pytest

from schafkopf_tutor.games.analysis.position import Sketch, position_code, read_position_code
from schafkopf_tutor.games.board.dealer import board_of
from schafkopf_tutor.learning.course import all_lessons
from schafkopf_tutor.learning.positions import position_of, shown_position
from schafkopf_tutor.learning.puzzles.collection import all_puzzles
from schafkopf_tutor.learning.studies.positions import cells_of


def positions_of_the_course():
    for lesson in all_lessons():
        for cell in lesson.cells:
            asked = [position_of(cell.question)] if hasattr(cell, "question") else []
            yield from filter(None, (shown_position(cell), *asked))


def test_every_position_of_the_course_opens_on_the_board_with_its_cards():
    positions = list(positions_of_the_course())
    assert len(positions) > 250
    for position in positions:
        code = position_code(position)
        board = board_of(read_position_code(code), Random(code))
        deal = board.deal
        if isinstance(position, Sketch):
            assert set(position.hand) <= set(deal.hands[board.seat])
            assert deal.played[len(deal.played) - len(position.trick) :] == position.trick
        else:
            assert deal.view(board.seat).hand == position.deal.view(position.seat).hand
            assert (deal.contract, deal.played) == (position.deal.contract, position.deal.played)


@pytest.mark.parametrize(
    ("id", "declarer"), [("family-photo", 0), ("a-change-of-plan", 2), ("force-of-habit", 3)]
)
def test_the_board_and_a_study_keep_the_declarer_whom_a_story_names(id, declarer):
    linked = read_position_code(position_code(position_of(all_puzzles().puzzles[id].question)))
    board, (cell,) = board_of(linked, Random(0)), cells_of(linked)
    assert (board.deal.declarer - board.seat) % 4 == cell.declarer == declarer
