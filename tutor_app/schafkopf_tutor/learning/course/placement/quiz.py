"""One learner's quiz for one track. His answers are saved; what they mean is derived."""

from datetime import date, datetime
from random import Random

from fsrs import Rating
from pydantic import BaseModel, ConfigDict, ValidationError

from schafkopf_tutor.learning.course.drill import SavedQuestion
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.course.placement.choice import next_probe
from schafkopf_tutor.learning.course.placement.diagnosis import Answered, Diagnosis
from schafkopf_tutor.learning.course.placement.papers import paper_of, quiz_length
from schafkopf_tutor.learning.course.placement.syllabus import USUAL_LENGTH, syllabus_of
from schafkopf_tutor.learning.course.skills import record
from schafkopf_tutor.learning.course.status import skip_lesson, standings
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.work import Try
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.store.progress import Progress


class _Saved(BaseModel):
    model_config = ConfigDict(defer_build=True)

    version: int = 1
    answers: list[tuple[SavedQuestion, Try | None]] = []
    limit: int = USUAL_LENGTH
    question: SavedQuestion | None = None
    """The open one. There is none before the start, and after the end."""


class Quiz:
    def __init__(self, progress: Progress, track: str) -> None:
        self.progress, self.syllabus = progress, syllabus_of(track)
        self._key = f"placement/{track}"
        try:
            self._saved = _Saved.model_validate(progress.bookmark(self._key))
        except ValidationError:
            self._saved = _Saved()

    @property
    def question(self) -> Question | None:
        return self._saved.question

    @property
    def answered(self) -> int:
        return len(self._saved.answers)

    @property
    def limit(self) -> int:
        return max(self._saved.limit, quiz_length(self.syllabus))

    def diagnosis(self) -> Diagnosis:
        answers = [
            Answered(self.syllabus.probe(question), tried.answer if tried else None)
            for question, tried in self._saved.answers
        ]
        return Diagnosis(self.syllabus, answers)

    def start(self, rng: Random) -> None:
        self._saved = _Saved()
        self._ask(rng)

    def answer(self, answer: Answer | None, rng: Random) -> None:
        """None is "I don't know"."""
        if self.question:
            self._saved.answers.append((self.question, Try.of(answer) if answer else None))
            self._ask(rng)

    def go_on(self, rng: Random) -> None:
        """After a stop; or with a further round, about what no question has tested yet."""
        if self.answered >= self.limit:
            self._saved.limit = self.limit + USUAL_LENGTH
        self._ask(rng)

    def stop(self) -> None:
        self._put(None)

    def skippable(self) -> list[Lesson]:
        """What he knows, and has neither finished nor skipped."""
        states = standings(self.progress)
        return [lesson for lesson in self.diagnosis().known if not states[lesson.id].is_behind]

    def skip(self, now: datetime, day: date) -> None:
        """The skipped lessons still come back for review, only later."""
        for lesson in self.skippable():
            skip_lesson(self.progress, lesson)
            record(self.progress, lesson, "placement", Rating.Easy, now, day)

    def _ask(self, rng: Random) -> None:
        is_over = self.answered >= self.limit
        probe = None if is_over else next_probe(self.diagnosis(), paper_of(self.syllabus), rng)
        self._put(probe.question if probe else None)

    def _put(self, question: Question | None) -> None:
        self._saved.question = question
        self.progress.set_bookmark(self._key, self._saved.model_dump(mode="json"))
