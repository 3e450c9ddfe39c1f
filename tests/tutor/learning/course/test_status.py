from random import Random

from schafkopf_tutor.learning.course.drill import count_solved, current_drill, deal_next
from schafkopf_tutor.learning.course.status import pass_cell, skip_lesson, standing, standings


def test_cells_open_one_by_one(progress, lessons):
    lesson = lessons["cards-and-points"]
    assert standing(progress, lesson).open_cells == lesson.cells[:1]
    pass_cell(progress, lesson, lesson.cells[0])
    assert standing(progress, lesson).open_cells == lesson.cells[:2]


def test_a_skipped_lesson_can_still_be_worked(progress, lessons):
    lesson = lessons["cards-and-points"]
    skip_lesson(progress, lesson)
    pass_cell(progress, lesson, lesson.cells[0])
    state = standings(progress)[lesson.id]
    assert (state.is_behind, state.is_finished, state.done) == (True, False, 1)


def test_a_drill_keeps_its_question_and_passes_after_its_rounds(progress, lessons):
    lesson = lessons["counting-runners"]
    cell, seen = lesson.drills[0], set()
    for seed in range(cell.rounds):
        assert cell.id not in standing(progress, lesson).passed
        drill = current_drill(progress, lesson, cell, Random(seed))
        assert current_drill(progress, lesson, cell, Random(99)) == drill
        seen.add(drill.question.fingerprint)
        count_solved(progress, lesson, cell, drill)
        drill = current_drill(progress, lesson, cell, Random(seed))
        deal_next(progress, lesson, cell, drill, Random(seed + 10))
    assert len(seen) == cell.rounds
    assert cell.id in standing(progress, lesson).passed
