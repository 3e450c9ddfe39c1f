"""The lessons: those that come with the program, and a teacher's own."""

from functools import cache, lru_cache

from schafkopf_tutor.content.fields import CHECKED
from schafkopf_tutor.content.files import Shelf, read_files, shipped, yaml_files
from schafkopf_tutor.content.folders import Stamp, merged, own_files, own_stamp
from schafkopf_tutor.course.lesson import Lesson


def lesson_shelf() -> Shelf[Lesson]:
    return _with_own(own_stamp())


def all_lessons() -> tuple[Lesson, ...]:
    """In the order of the course, which is that of the file names."""
    return tuple(each.content for each in lesson_shelf().loaded)


@cache
def _shipped() -> Shelf[Lesson]:
    return read_files(yaml_files(shipped("lessons")), Lesson, CHECKED)


@lru_cache(maxsize=1)
def _with_own(stamp: Stamp) -> Shelf[Lesson]:
    return merged(_shipped(), read_files(own_files(stamp).lessons, Lesson))
