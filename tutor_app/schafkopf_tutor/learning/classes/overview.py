"""What a class's results add up to: where pupils are stuck, and what they get wrong."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from schafkopf.rules.ruleset import Family
from schafkopf_tutor.learning.classes.results import Result
from schafkopf_tutor.learning.classes.tasks import Task
from schafkopf_tutor.learning.course.cell import AskCell
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.course.library import all_lessons, library, shipped_id
from schafkopf_tutor.learning.exercises.misconceptions import MISCONCEPTIONS
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.puzzles.scenario import Scenario
from schafkopf_tutor.store.classes import Pupil


class Hurdle(NamedTuple):
    task: Task
    step: int
    stuck: list[str]
    """The names of those who have not got past it."""
    shown: list[str]
    """Of those who got past it by having the solution shown."""

    @property
    def question(self) -> Question | None:
        """None in a drill, which deals each pupil others."""
        content = self.task.content
        asker = content.cells[self.step - 1] if isinstance(content, Lesson) else content
        return asker.question if isinstance(asker, AskCell | Scenario) else None


class Finding(NamedTuple):
    misconception: str | None
    """None for mistakes in the arranged deals."""
    lesson: Lesson | None
    """The one that mends it."""
    times: Counter[str]
    """By the pupil's name."""


@dataclass(frozen=True)
class Overview:
    tasks: Sequence[Task]
    results: Mapping[Pupil, Sequence[Result]]
    """For each pupil in the order of `tasks`."""

    def entries(self) -> Iterator[tuple[str, Task, Result]]:
        for pupil, results in self.results.items():
            for task, result in zip(self.tasks, results, strict=True):
                yield pupil.name, task, result

    def hurdles(self) -> list[Hurdle]:
        """Those at which the most pupils are stuck come first."""
        found: dict[tuple[str, int], Hurdle] = {}

        def at(task: Task, step: int) -> Hurdle:
            return found.setdefault((task.key, step), Hurdle(task, step, [], []))

        for name, task, result in self.entries():
            if result.state == "stuck":
                at(task, result.step).stuck.append(name)
            for step in result.shown:
                at(task, step).shown.append(name)
        return sorted(found.values(), key=lambda it: (-len(it.stuck), -len(it.shown)))

    def findings(self) -> list[Finding]:
        """Those of the most pupils come first, however often a single one repeats his own."""
        ideas: defaultdict[str, Counter[str]] = defaultdict(Counter)
        slips: defaultdict[str, Counter[str]] = defaultdict(Counter)
        met_in: dict[str, Task] = {}
        for name, task, result in self.entries():
            for idea in result.misconceptions:
                ideas[idea][name] += 1
                met_in.setdefault(idea, task)
            for lesson in result.lessons:
                slips[lesson][name] += 1
        # An imported answer may name one that this version does not know.
        known = (id for id in ideas if id in MISCONCEPTIONS)
        found = [Finding(id, _mending_lesson(id, met_in[id]), ideas[id]) for id in known]
        lessons = library().lessons
        found += (
            Finding(None, lessons[shipped_id(id)], times)
            for id, times in slips.items()
            if shipped_id(id) in lessons
        )
        return sorted(found, key=lambda it: (-len(it.times), -it.times.total()))


def _mending_lesson(idea: str, met_in: Task) -> Lesson | None:
    """The first that is aimed at it; one of the game in which it was met, if any is."""
    aimed = (it for it in all_lessons() if any(idea in cell.traps for cell in it.cells))
    return max(aimed, key=lambda lesson: lesson.table.family is _family(met_in), default=None)


def _family(task: Task) -> Family | None:
    if isinstance(task.content, Scenario):
        return task.content.question.table.family
    return task.content.table.family if isinstance(task.content, Lesson) else None
