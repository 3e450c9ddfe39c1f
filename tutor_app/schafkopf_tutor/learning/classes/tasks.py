"""The tasks of a class: its homework, and its teacher's own lessons and puzzles."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple, Protocol

from schafkopf.rules.ruleset import Rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.course.library import class_lessons, library
from schafkopf_tutor.learning.exercises.check import wordings
from schafkopf_tutor.learning.puzzles.collection import all_puzzles, class_puzzles
from schafkopf_tutor.learning.puzzles.scenario import Scenario
from schafkopf_tutor.learning.puzzles.story import title_of
from schafkopf_tutor.store.homework import Homework, TaskKind, homework_of
from schafkopf_tutor.store.progress import Progress


class WordsAt(Protocol):
    """Gives the reader's words for a table."""

    def __call__(self, rules: Rules, seat: int = 0) -> Wording: ...


class Task(NamedTuple):
    content: Lesson | Scenario | Homework
    """A deal is nothing but its homework."""
    homework: Homework | None = None
    number: int = 1
    """Among the puzzles of its class that have its title, as many mined ones do."""

    @property
    def kind(self) -> TaskKind:
        if isinstance(self.content, Homework):
            return "deal"
        return "lesson" if isinstance(self.content, Lesson) else "puzzle"

    @property
    def key(self) -> str:
        """No other task of its class has it."""
        return f"{self.kind}-{self.content.id}"

    @property
    def due(self) -> date | None:
        return self.homework.due if self.homework else None

    def title(self, words_at: WordsAt) -> str:
        match self.content:
            case Lesson() as lesson:
                return lesson.title.worded(words_at(lesson.table))
            case Scenario() as puzzle:
                title = title_of(puzzle, words_at(puzzle.question.table, puzzle.question.learner))
                return title if self.number == 1 else f"{title} ({self.number})"
            case deal:
                return deal.item


def tasks_of(progress: Progress, class_id: int) -> list[Task]:
    """The homework by its date, and then the other files. Empty for one outside the class.

    Homework is left out while the server lacks its lesson or puzzle.
    """
    track = {(it.kind, str(it.content.id)): it for it in track_of(progress, class_id)}
    found = []
    for homework in homework_of(progress, class_id):
        if own := track.pop((homework.kind, homework.item), None):
            found.append(own._replace(homework=homework))
        elif content := _content(homework):
            found.append(Task(content, homework))
    return list(_numbered([*found, *track.values()]))


def track_of(progress: Progress, class_id: int) -> Iterator[Task]:
    """The teacher's lessons and then his puzzles, each in the order of their file names."""
    for lesson in class_lessons(progress, class_id).values():
        yield Task(lesson)
    for puzzle in class_puzzles(progress, class_id).values():
        if not puzzle.withdrawn:
            yield Task(puzzle)


def _numbered(tasks: list[Task]) -> Iterator[Task]:
    seen: Counter[str] = Counter()
    for task in tasks:
        if isinstance(task.content, Scenario):
            title = title_of(task.content, wordings(task.content.question)[0])
            seen[title] += 1
            task = task._replace(number=seen[title])
        yield task


def _content(homework: Homework) -> Lesson | Scenario | Homework | None:
    if homework.kind == "lesson":
        return library().lessons.get(homework.item)
    return all_puzzles().puzzles.linked(homework.item) if homework.kind == "puzzle" else homework
