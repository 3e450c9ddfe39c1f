"""What a learner's answers say about him."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from schafkopf.rules.facts import Statement
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.course.placement.syllabus import Probe, Syllabus
from schafkopf_tutor.learning.exercises.misconceptions import MISCONCEPTIONS
from schafkopf_tutor.shared.scene import Answer


class Answered(NamedTuple):
    probe: Probe
    answer: Answer | None
    """None for "I don't know"."""

    @property
    def is_right(self) -> bool:
        question = self.probe.question
        return self.answer is not None and question.fits(self.answer, question.solution)

    def agrees_with(self, idea: str) -> bool:
        return self.answer is not None and self.probe.question.fits(
            self.answer, self.probe.believed(idea)
        )


class WrongIdea(NamedTuple):
    idea: str
    shown_by: Answered

    @property
    def reply(self) -> Statement | None:
        assert self.shown_by.answer is not None
        question = self.shown_by.probe.question
        return question.reply_to(MISCONCEPTIONS[self.idea], self.shown_by.answer)


class Diagnosis:
    def __init__(self, syllabus: Syllabus, answers: Sequence[Answered]) -> None:
        self.syllabus, self.answers = syllabus, tuple(answers)
        self.right = [it for it in answers if it.is_right]
        self.wrong = [it for it in answers if not it.is_right]

    @cached_property
    def ruled_out(self) -> frozenset[str]:
        """He was right where a holder of these would have been wrong."""
        ideas = self.syllabus.homes
        return frozenset(id for id in ideas if not all(it.agrees_with(id) for it in self.right))

    @cached_property
    def untested(self) -> tuple[str, ...]:
        tested = {idea for it in self.answers for idea in it.probe.exposes}
        return tuple(idea for idea in self.syllabus.homes if idea not in tested)

    def suspects(self, mistake: Answered) -> tuple[str, ...]:
        """Of the misconceptions that lead to this answer, those that fit most of his others."""
        ideas = [id for id in self.syllabus.homes if id not in self.ruled_out]
        fit = {id: self.support(id) for id in ideas if mistake.agrees_with(id)}
        return tuple(id for id in fit if fit[id] == max(fit.values()))

    def support(self, idea: str) -> int:
        return sum(it.agrees_with(idea) for it in self.wrong)

    @cached_property
    def wrong_ideas(self) -> tuple[WrongIdea, ...]:
        """A misconception is named only if no other explains the mistake as well."""
        found: dict[str, WrongIdea] = {}
        for mistake in self.wrong:
            match self.suspects(mistake):
                case (idea,) if idea in mistake.probe.exposes:
                    found.setdefault(idea, WrongIdea(idea, mistake))
        return tuple(found.values())

    @cached_property
    def unexplained(self) -> tuple[Answered, ...]:
        held = [found.idea for found in self.wrong_ideas]
        return tuple(it for it in self.wrong if not any(map(it.agrees_with, held)))

    @cached_property
    def known(self) -> tuple[Lesson, ...]:
        """The lessons that were tested in full, and on which no doubt has fallen."""
        passed = {need for it in self.right for need in it.probe.tests}
        passed -= {idea for it in self.unexplained for idea in it.probe.exposes}
        needs = self.syllabus.needs
        return tuple(
            it for it in self.syllabus.lessons if it.id in needs and needs[it.id] <= passed
        )
