"""The lessons that come with the program."""

from functools import cache

from schafkopf_tutor.content.files import Shelf, read_files, shipped, yaml_files
from schafkopf_tutor.course.lesson import Lesson


@cache
def shipped_shelf() -> Shelf[Lesson]:
    return read_files(yaml_files(shipped("lessons")), Lesson)


def shipped_lessons() -> tuple[Lesson, ...]:
    """In the order of the course, which is that of the file names."""
    return tuple(each.content for each in shipped_shelf().loaded)
