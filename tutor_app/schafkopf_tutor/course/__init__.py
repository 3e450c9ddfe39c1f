"""The lessons, and where a learner stands in them."""

from schafkopf_tutor.course.library import shipped_lessons
from schafkopf_tutor.course.standing import finished_count, next_lesson

__all__ = ["finished_count", "next_lesson", "shipped_lessons"]
