import ast
import json
import re

import nbformat
import pytest
from nbclient import NotebookClient

from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.learning.studies.calls import Style
from schafkopf_tutor.learning.studies.cells import ASKS, CardsCell, Note, Question
from schafkopf_tutor.learning.studies.jupyter import MOST_MEGABYTES, notebook_of, read_notebook
from schafkopf_tutor.learning.studies.outputs import cards_output, question_output
from tests.support.studies import NASTY, every_kind, hand, study_of

STYLE = Style("de")


def read(study):
    notebook = nbformat.reads(notebook_of(study, STYLE), as_version=4)
    nbformat.validate(notebook)
    return notebook


def results(notebook):
    return [output.data for cell in notebook.cells for output in cell.get("outputs", ())]


def test_the_notebook_runs_in_jupyter_and_gives_the_answers_of_the_page(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    study = every_kind()
    assert {cell.ask for cell in study.cells if isinstance(cell, Question)} == set(ASKS)
    shown = [
        question_output(study, place, cell, STYLE)
        if isinstance(cell, Question)
        else cards_output(cell, STYLE)
        for place, cell in enumerate(study.cells)
        if isinstance(cell, Question | CardsCell)
    ]
    expected, notebook = [(it.text, it.html) for it in shown], read(study)
    assert [(it["text/plain"], it["text/html"]) for it in results(notebook)] == expected
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    assert [(it["text/plain"], it["text/html"]) for it in results(notebook)] == expected


def test_what_a_user_has_typed_is_never_code_or_markup():
    ignored = Question(ask="price", partner=NASTY, ending="')\nimport os#")
    study = study_of(
        Note(text=NASTY),
        hand(NASTY),
        hand(contract="wenz"),
        ignored,
        hand(contract="sauspiel-G"),
        Question(ask="runners", partner="SO'\n\"(,)"),
        title=NASTY[:70],
    )
    cells = read(study).cells
    code = ast.parse("\n".join(cell.source for cell in cells if cell.cell_type == "code"))
    names = {node.id for node in ast.walk(code) if isinstance(node, ast.Name)}
    called = {node.attr for node in ast.walk(code) if isinstance(node, ast.Attribute)}
    assert (names, called) == (
        {"schafkopf", "table", "hand"},
        {"Table", "hand", "price", "runners"},
    )
    text = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    assert "pictures.invalid" in text and not re.search(r"(?<!\\)[<\[$]", text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_notebook_gives_its_study_back(encoding):
    study = study_of(Note(text="Grüß Gott ♣"), hand())
    assert read_notebook(notebook_of(study, STYLE).replace("\n", "\r\n").encode(encoding)) == study


def with_cell(**cell):
    return json.dumps({"metadata": {"schafkopf_study": {"title": "", "cells": [cell]}}}).encode()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{\n"cells": [', "not-json"),
        (b"[" * 100_000, "other-file"),
        (json.dumps({"cells": [], "metadata": {}}).encode(), "other-file"),
        (json.dumps({"metadata": {"schafkopf_study": 7}}).encode(), "unreadable"),
        (with_cell(kind="hand", typed={"k" * 1000: ""}), "unreadable"),
        (with_cell(kind="deal", talk={"bury": json.loads("[" * 400 + "]" * 400)}), "unreadable"),
        (b" " * (MOST_MEGABYTES * 2**20 + 1), "file-too-large"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_another_file_is_refused(data, cause):
    with pytest.raises(RuleError, match=cause):
        read_notebook(data)
