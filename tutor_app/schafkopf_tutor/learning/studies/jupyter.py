"""A study as a Jupyter notebook, which also carries the study itself."""

import json
from collections.abc import Iterator
from itertools import count
from typing import Any

import nbformat
from nbformat import v4

from schafkopf.records.plain_text import decode
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.text.markdown import as_markdown
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.studies.calls import Style, cards_chain, code_of, question_call
from schafkopf_tutor.learning.studies.cells import CardsCell, Note, Question, Quiz
from schafkopf_tutor.learning.studies.outputs import (
    Output,
    Trouble,
    ask_title,
    cards_output,
    question_output,
)
from schafkopf_tutor.learning.studies.study import Study, read_study
from schafkopf_tutor.learning.studies.subjects import subject_of
from schafkopf_tutor.shared.i18n import CATALOGUE

MOST_MEGABYTES = 10
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
_STUDY = "schafkopf_study"
"""The key in the notebook's metadata."""

Source = tuple[str, Output] | str
"""Code with its output, or Markdown."""


def notebook_of(study: Study, style: Style) -> str:
    """With its outputs. A cell that has none becomes a line of text, so that all the code runs."""
    words = Wording(style.language, catalogue=CATALOGUE)
    cells = [
        v4.new_markdown_cell(f"# {as_markdown(study.title)}\n\n{words('study.notebook-intro')}"),
        v4.new_code_cell("import schafkopf", execution_count=1),
    ]
    counts = count(2)
    for place in range(len(study.cells)):
        for source in filter(None, _sources(study, place, style, words)):
            if isinstance(source, str):
                cells.append(v4.new_markdown_cell(source))
            else:
                cells.append(_code(*source, next(counts)))
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"
    metadata = {"kernelspec": _KERNEL, _STUDY: study.to_json()}
    return str(nbformat.writes(v4.new_notebook(cells=cells, metadata=metadata)))


def read_notebook(data: bytes) -> Study:
    """The study that it was made from. Its code is never read. Raises `RuleError`."""
    if len(data) > MOST_MEGABYTES * 2**20:
        raise RuleError(Statement("study.file-too-large", limit=MOST_MEGABYTES))
    try:
        stored = json.loads(decode(data))["metadata"][_STUDY]
    except json.JSONDecodeError as error:
        raise RuleError(Statement("study.not-json", line=error.lineno)) from None
    except (KeyError, TypeError, ValueError, RecursionError):
        raise RuleError(Statement("study.other-file")) from None
    return read_study(stored)


def _sources(study: Study, place: int, style: Style, words: Wording) -> Iterator[Source]:
    match cell := study.cells[place]:
        case Note():
            yield as_markdown(cell.text)
        case Quiz():
            yield _quiz(cell, words) if cell.is_complete else as_markdown(cell.text)
        case Question():
            output = question_output(study, place, cell, style)
            yield f"**{ask_title(study, place, cell.ask, style)}**"
            yield _shown(output, _question_code(study, place, cell, style))
        case _:
            yield _shown(cards_output(cell, style), _cards_code(cell, style))


def _shown(output: Output | Trouble, code: str) -> Source:
    return as_markdown(output.text) if isinstance(output, Trouble) else (code, output)


def _cards_code(cell: CardsCell, style: Style) -> str:
    *table, last = cards_chain(cell, style)
    lines = [f"table = {code_of(tuple(table))}"] if table else []
    made = code_of((last,), "table" if table else "schafkopf")
    return "\n".join((*lines, f"{cell.kind} = {made}", cell.kind))


def _question_code(study: Study, place: int, question: Question, style: Style) -> str:
    if (subject := subject_of(study, place, question.ask)) is None:
        return ""
    call = question_call(question, subject.cell)
    if len(subject.places) == 1:
        return code_of((call,), subject.cell.kind)
    return code_of((*cards_chain(subject.cell, style), call))


def _quiz(quiz: Quiz, words: Wording) -> str:
    answers = "\n".join(f"- {as_markdown(answer)}" for answer in quiz.answers)
    solution = as_markdown(f"{words('study.quiz-solution', answer=quiz.right)}\n{quiz.because}")
    return f"**{as_markdown(quiz.text)}**\n\n{answers}\n\n{solution}"


def _code(code: str, output: Output, number: int) -> Any:
    data = {"text/plain": output.text, "text/html": output.html}
    result = v4.new_output("execute_result", data, execution_count=number)
    return v4.new_code_cell(code, execution_count=number, outputs=[result])
