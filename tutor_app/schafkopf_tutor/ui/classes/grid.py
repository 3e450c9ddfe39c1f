"""Who has done what: a row for each pupil, and a column for each task."""

from collections.abc import Sequence
from functools import cache
from xml.etree.ElementTree import Element

from schafkopf.text.formats import short_date
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.classes.overview import Overview
from schafkopf_tutor.learning.classes.phrases import detail_phrases, state_phrase
from schafkopf_tutor.learning.classes.results import Result
from schafkopf_tutor.learning.classes.tasks import Task
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.ui.visit import Visit


def results_grid(visit: Visit, overview: Overview) -> Element:
    words, tasks, today = visit.words, overview.tasks, visit.today()

    # Many pupils have the same result.
    @cache
    def cell(column: int, result: Result) -> Element:
        task = tasks[column]
        is_overdue = task.due is not None and task.due < today and result.state != "done"
        look = "shown" if result.state == "done" and result.shown else result.state
        details = detail_phrases(words, task, result)
        if is_overdue:
            details.append(words("task.overdue"))
        css = f"{look} overdue" if is_overdue else look
        return tag(
            "td", state_phrase(words, task, result), tag("small", ", ".join(details)), css=css
        )

    columns = zip(tasks, zip(*overview.results.values(), strict=True), strict=True)
    corner = tag("th", words("task.column-name"), scope="col")
    head = tag("tr", corner, *(_heading(visit, task, results) for task, results in columns))
    rows = (
        tag(
            "tr",
            tag("th", pupil.name, _count(words, results), scope="row"),
            *(cell(column, result) for column, result in enumerate(results)),
        )
        for pupil, results in overview.results.items()
    )
    table = tag("table", tag("thead", head), tag("tbody", *rows))
    label = {"aria-label": words("teacher.who-did-what")}
    return tag("div", table, css="class-grid", role="region", tabindex="0", **label)


def _heading(visit: Visit, task: Task, results: Sequence[Result]) -> Element:
    words = visit.words
    when = short_date(task.due, words.language) if task.due else words("teacher.no-date")
    kind = tag("small", f"{words(f'task.kind-{task.kind}')} · {when}")
    return tag("th", task.title(visit.words_at), kind, _count(words, results), scope="col")


def _count(words: Wording, results: Sequence[Result]) -> Element:
    done = sum(it.state == "done" for it in results)
    return tag("small", words("teacher.done-count", done=done, total=len(results)))
