"""The overview as a CSV file for a spreadsheet: a row for each pupil and task."""

import csv
from io import StringIO

from schafkopf.text.formats import separators
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.classes.overview import Overview
from schafkopf_tutor.learning.classes.phrases import outcome_phrase
from schafkopf_tutor.learning.classes.results import Result
from schafkopf_tutor.learning.classes.tasks import Task, WordsAt
from schafkopf_tutor.learning.exercises.misconceptions import MISCONCEPTIONS

_COLUMNS = (
    *("name", "task", "kind", "due", "state", "step"),
    *("wrong", "shown", "late", "outcome", "helped", "misconceptions"),
)
_TRUTH_VALUES = ("true", "false", "wahr", "falsch")


def as_csv(overview: Overview, words: Wording, words_at: WordsAt) -> bytes:
    """As Excel reads it on a double click in the reader's language."""
    text, (decimal_mark, _) = StringIO(), separators(words.language)
    delimiter = ";" if decimal_mark == "," else ","
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(words(f"task.column-{name}") for name in _COLUMNS)
    titles = {task.key: _no_formula(task.title(words_at)) for task in overview.tasks}
    for name, task, result in overview.entries():
        writer.writerow([_name_as_text(name), titles[task.key], *_fields(words, task, result)])
    # Without the byte order mark, Excel garbles the umlauts.
    return text.getvalue().encode("utf-8-sig")


def _fields(words: Wording, task: Task, result: Result) -> list[str | int]:
    ideas = (id for id in dict.fromkeys(result.misconceptions) if id in MISCONCEPTIONS)
    return [
        words(f"task.kind-{task.kind}"),
        str(task.due or ""),
        words(f"task.{result.state}"),
        result.step or "",
        "" if result.wrong is None else result.wrong,
        len(result.shown) or "",
        words("task.yes") if result.is_late else "",
        outcome_phrase(words, result),
        words("task.yes") if result.was_helped else "",
        " ".join(words(f"belief.{id}") for id in ideas),
    ]


def _name_as_text(name: str) -> str:
    """A spreadsheet would also turn ``Jan 2`` into a date."""
    is_value = any(map(str.isdigit, name)) or name.casefold() in _TRUTH_VALUES
    return f"'{name}" if is_value else _no_formula(name)


def _no_formula(text: str) -> str:
    """Quotes do not stop a spreadsheet from calculating, but a leading apostrophe does."""
    return text if text[:1].isalpha() else f"'{text}"
