"""The lessons: those that come with the program, and a teacher's own."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from schafkopf_tutor.learning.class_content import class_content
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.shared.content.faults import Fault
from schafkopf_tutor.shared.content.fields import CHECKED
from schafkopf_tutor.shared.content.files import Shelf, read_files, shipped, yaml_files
from schafkopf_tutor.shared.content.folders import Stamp, own_files, own_stamp
from schafkopf_tutor.shared.content.namesakes import MOVED_PREFIX, Namesakes, find_namesakes
from schafkopf_tutor.store.progress import Progress


class Library(NamedTuple):
    lessons: Mapping[str, Lesson]
    """By id, in the order of the course, which is that of the file names."""
    faults: tuple[Fault, ...]
    moved: Mapping[str, Lesson]
    """The shipped lessons whose id a teacher's lesson has, by that id."""

    def other_id(self, lesson: Lesson) -> str | None:
        """Of a shipped lesson: the id that it has had to give up, or that it would move to."""
        if shipped_lessons().by_id.get(lesson.id) is lesson:
            return MOVED_PREFIX + lesson.id
        return next((id for id, moved in self.moved.items() if moved is lesson), None)


def library() -> Library:
    return _with_own(own_stamp())


def library_of(progress: Progress) -> Library:
    """With the lessons of the classes that this learner teaches or has joined."""
    usual, own = library(), class_lessons(progress)
    return usual._replace(lessons={**usual.lessons, **own}) if own else usual


def class_lessons(progress: Progress, class_id: int | None = None) -> dict[str, Lesson]:
    """By id: those of one of his classes, or of all."""
    return class_content(progress, "lesson", Lesson, class_id)


def all_lessons() -> tuple[Lesson, ...]:
    return tuple(library().lessons.values())


def shipped_id(id: str) -> str:
    """Where the lesson that is shipped with `id` is found today."""
    moved = library().moved.get(id)
    return moved.id if moved else id


@cache
def shipped_lessons() -> Shelf[Lesson]:
    return read_files(yaml_files(shipped("lessons")), Lesson, CHECKED)


def lesson_namesakes(own: Shelf[Lesson]) -> Namesakes[Lesson]:
    return find_namesakes(own, shipped_lessons().by_id.get)


@lru_cache(maxsize=1)
def _with_own(stamp: Stamp) -> Library:
    usual, own = shipped_lessons(), read_files(own_files(stamp).lessons, Lesson)
    moved = lesson_namesakes(own).moved
    course = (moved.get(id, lesson) for id, lesson in usual.by_id.items())
    lessons = {lesson.id: lesson for lesson in course} | own.by_id
    return Library(lessons, usual.faults + own.faults, moved)
