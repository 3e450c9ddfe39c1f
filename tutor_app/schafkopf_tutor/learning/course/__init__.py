"""The lessons, and where a learner stands in them."""

from schafkopf_tutor.learning.course.library import all_lessons
from schafkopf_tutor.learning.course.routes import next_lesson
from schafkopf_tutor.learning.course.skills import bring_forward, lesson_for_rule

__all__ = ["all_lessons", "bring_forward", "lesson_for_rule", "next_lesson"]
