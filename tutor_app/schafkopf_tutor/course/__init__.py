"""The lessons, and where a learner stands in them."""

from schafkopf_tutor.course.library import shipped_lessons
from schafkopf_tutor.course.skills import bring_forward, lesson_for_rule
from schafkopf_tutor.course.standing import finished_count, next_lesson

__all__ = ["bring_forward", "finished_count", "lesson_for_rule", "next_lesson", "shipped_lessons"]
