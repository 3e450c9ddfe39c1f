from datetime import UTC, datetime
from random import Random

import pytest

from schafkopf_tutor.course import shipped_lessons
from schafkopf_tutor.course.drilling import count_solved, current_drill, deal_next
from schafkopf_tutor.course.standing import pass_cell, standing
from schafkopf_tutor.progress.database import open_database
from schafkopf_tutor.progress.learners import Learners
from schafkopf_tutor.progress.progress import Progress

FIRST, LAST = shipped_lessons()[0], shipped_lessons()[6]


@pytest.fixture
def progress(tmp_path):
    database = open_database(tmp_path / "progress.sqlite")
    return Progress(database, Learners(database).current(datetime(2026, 1, 1, tzinfo=UTC)).id)


def finish(progress, lesson):
    for cell in lesson.cells:
        pass_cell(progress, lesson, cell)


def test_cells_open_one_by_one(progress):
    assert standing(progress, FIRST).open_cells == FIRST.cells[:1]
    pass_cell(progress, FIRST, FIRST.cells[0])
    assert standing(progress, FIRST).open_cells == FIRST.cells[:2]


def test_a_drill_keeps_its_question_and_passes_after_its_rounds(progress):
    cell, seen = LAST.cells[-1], set()
    for seed in range(cell.rounds):
        assert cell.id not in standing(progress, LAST).passed
        drill = current_drill(progress, LAST, cell, Random(seed))
        assert current_drill(progress, LAST, cell, Random(99)) == drill
        seen.add(drill.question.fingerprint)
        count_solved(progress, LAST, cell, drill)
        drill = current_drill(progress, LAST, cell, Random(seed))
        deal_next(progress, LAST, cell, drill, Random(seed + 10))
    assert len(seen) == cell.rounds
    assert cell.id in standing(progress, LAST).passed
