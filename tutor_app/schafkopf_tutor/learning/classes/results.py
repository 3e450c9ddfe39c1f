"""How far a pupil is with a task. A `Result` holds all that his teacher learns of it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, tzinfo
from typing import Literal, NamedTuple

from schafkopf_tutor.games.play.played import PlayedDeal
from schafkopf_tutor.learning.classes.tasks import Task
from schafkopf_tutor.learning.course.cell import AskCell
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.course.library import Library, library
from schafkopf_tutor.learning.course.status import LESSON_SOURCE, status_from
from schafkopf_tutor.learning.puzzles import results as puzzles
from schafkopf_tutor.learning.puzzles.scenario import Scenario
from schafkopf_tutor.store.class_work import Played, Tally, Wanted, Work, own_work, pupils_work
from schafkopf_tutor.store.classes import Pupil, Teacher
from schafkopf_tutor.store.homework import Homework
from schafkopf_tutor.store.progress import Progress

STUCK_AFTER = 2
"""So many wrong answers at a step that is still open."""

State = Literal["new", "begun", "stuck", "done"]


class Result(NamedTuple):
    state: State
    step: int = 0
    """The open step of a lesson, or the trick of a deal, from 1. It is 0 during the bidding."""
    wrong: int | None = None
    """Wrong answers; or in a deal the mistakes, once it has been reviewed."""
    shown: tuple[int, ...] = ()
    """The steps at which he had the solution shown. A puzzle has one step."""
    is_late: bool = False
    """It was finished after its date."""
    misconceptions: tuple[str, ...] = ()
    """One for each wrong answer that has one."""
    payout: int | None = None
    was_helped: bool = False
    lessons: tuple[str, ...] = ()
    """For each mistake in a deal, the shipped lesson that treats it."""


def own_results(progress: Progress, tasks: Sequence[Task], zone: tzinfo | None) -> list[Result]:
    course = library()
    return _results(tasks, own_work(progress, _wanted(tasks, course)), course, zone)


def class_results(
    teacher: Teacher, tasks: Sequence[Task], zone: tzinfo | None
) -> dict[Pupil, list[Result]]:
    """By the pupils' names, and for each in the order of `tasks`."""
    course = library()
    found = pupils_work(teacher, _wanted(tasks, course))
    return {pupil: _results(tasks, work, course, zone) for pupil, work in found.items()}


def _wanted(tasks: Sequence[Task], course: Library) -> Wanted:
    contents = [task.content for task in tasks]
    lessons = [it for it in contents if isinstance(it, Lesson)]
    puzzle_ids = [it.id for it in contents if isinstance(it, Scenario)]
    return Wanted(
        [f"lesson/{id}" for it in lessons for id in (it.id, course.other_id(it)) if id],
        {
            LESSON_SOURCE: [it.id for it in lessons],
            puzzles.SOURCE: puzzle_ids,
            puzzles.RESULT: puzzle_ids,
        },
        [it.id for it in contents if isinstance(it, Homework)],
    )


def _results(
    tasks: Sequence[Task], work: Work, course: Library, zone: tzinfo | None
) -> list[Result]:
    def result(task: Task) -> Result:
        due = task.due or date.max
        match task.content:
            case Lesson() as lesson:
                return _lesson_result(lesson, due, work, course)
            case Scenario() as puzzle:
                return _puzzle_result(puzzle, due, work)
            case deal:
                return _deal_result(deal, work.deals.get(deal.id), zone)

    return list(map(result, tasks))


def _lesson_result(lesson: Lesson, due: date, work: Work, course: Library) -> Result:
    status = status_from(lesson, lambda id: work.bookmarks.get(f"lesson/{id}"), course)
    tallies = work.tallies.get((LESSON_SOURCE, lesson.id), [])
    if not (status.passed or tallies):
        return Result("new")
    right = [it for it in tallies if it.correct]
    unsolved = status.passed - {it.cell for it in right}
    cells = list(enumerate(lesson.cells, start=1))
    shown = tuple(step for step, it in cells if it.id in unsolved and isinstance(it, AskCell))
    result = _answered(tallies)._replace(shown=shown)
    if (current := status.current) is None:
        return result._replace(state="done", is_late=any(it.first_day > due for it in right))
    step = next(step for step, cell in cells if cell is current)
    is_stuck = _wrong(it for it in tallies if it.cell == current.id) >= STUCK_AFTER
    return result._replace(state="stuck" if is_stuck else "begun", step=step)


def _puzzle_result(puzzle: Scenario, due: date, work: Work) -> Result:
    tallies = work.tallies.get((puzzles.SOURCE, puzzle.id), [])
    if endings := work.tallies.get((puzzles.RESULT, puzzle.id)):
        shown = () if any(it.correct for it in endings) else (1,)
        is_late = all(it.first_day > due for it in endings)
        return _answered(tallies)._replace(state="done", shown=shown, is_late=is_late)
    if _wrong(tallies) >= STUCK_AFTER:
        return _answered(tallies)._replace(state="stuck", step=1)
    return _answered(tallies) if tallies else Result("new")


def _deal_result(homework: Homework, played: Played | None, zone: tzinfo | None) -> Result:
    if played is None:
        return Result("new")
    payout = played.payout
    if played.mistakes is None:
        # Only a deal without a review is replayed, or a full class would take seconds.
        deal = PlayedDeal.from_json(played.data).deal
        if not deal.is_over:
            return Result("begun", step=len(deal.tricks) + 1 if deal.contract else 0)
        payout = deal.bill.payout[homework.data["seat"]] if deal.bill else None
    # Open hands that the teacher has chosen are no help that the pupil took.
    given = {"open-hands"} if homework.data["open_hands"] else set()
    return Result(
        "done",
        wrong=played.mistakes,
        is_late=played.at.astimezone(zone).date() > homework.due,
        payout=payout,
        was_helped=bool(set(played.data["help"]) - given),
        lessons=tuple(played.lessons),
    )


def _answered(tallies: Sequence[Tally]) -> Result:
    ideas: Counter[str] = Counter()
    for tally in tallies:
        if tally.misconception:
            ideas[tally.misconception] += tally.number
    return Result("begun", wrong=_wrong(tallies), misconceptions=tuple(ideas.elements()))


def _wrong(tallies: Iterable[Tally]) -> int:
    return sum(it.number for it in tallies if not it.correct)
