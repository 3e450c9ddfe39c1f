import pytest

from schafkopf_tutor.learning.course import all_lessons
from schafkopf_tutor.learning.course.status import pass_cell


@pytest.fixture
def lessons():
    return {lesson.id: lesson for lesson in all_lessons()}


@pytest.fixture
def finish(progress):
    def pass_all(lesson):
        for cell in lesson.cells:
            pass_cell(progress, lesson, cell)

    return pass_all
