"""A pupil's result in words, the same for him, for his teacher and in the export."""

from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.classes.results import Result
from schafkopf_tutor.learning.classes.tasks import Task, WordsAt
from schafkopf_tutor.learning.course.lesson import Lesson


def state_phrase(words: Wording, task: Task, result: Result) -> str:
    if result.state == "done":
        is_given_up = task.kind == "puzzle" and result.shown
        return words("task.given-up" if is_given_up else "task.done")
    if result.state != "new" and isinstance(task.content, Lesson):
        return words(f"task.{result.state}-at", step=result.step, total=len(task.content.cells))
    if result.state == "begun" and task.kind == "deal" and result.step:
        return words("task.at-trick", number=result.step)
    return words(f"task.{result.state}")


def detail_phrases(words: Wording, task: Task, result: Result) -> list[str]:
    found = [outcome_phrase(words, result)] if result.payout else []
    if task.kind == "deal" and result.wrong is not None:
        found.append(words("task.mistakes", count=result.wrong))
    elif result.wrong:
        found.append(words("task.wrong", count=result.wrong))
    if task.kind == "lesson" and result.shown:
        found.append(words("task.shown", count=len(result.shown)))
    if result.was_helped:
        found.append(words("task.helped"))
    if result.is_late:
        found.append(words("task.late"))
    return found


def outcome_phrase(words: Wording, result: Result) -> str:
    """Empty for all but a deal that was won or lost."""
    return words("task.won" if result.payout > 0 else "task.lost") if result.payout else ""


def step_title(words_at: WordsAt, lesson: Lesson, step: int) -> str:
    """As the lesson heads it."""
    cell = lesson.cells[step - 1]
    words = words_at(cell.table)
    return cell.title.worded(words) if cell.title else words(f"learn.role-{cell.role}")
