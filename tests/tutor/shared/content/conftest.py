import json

import pytest

from schafkopf_tutor.cli.check import check
from schafkopf_tutor.shared.content.files import shipped
from schafkopf_tutor.shared.content.folders import FOLDER_VARIABLE

LESSON = """version: 1
id: {id}
language: en
title: Tuesday
summary: Count.
cells:
  - id: one
    {cell}
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A teacher's, with which the app has been started."""
    (folder := tmp_path / "my-class").mkdir()
    monkeypatch.setenv(FOLDER_VARIABLE, str(folder))
    return folder


@pytest.fixture
def checked(folder, capsys):
    def report():
        status = check(folder, as_json=True)
        found = json.loads(capsys.readouterr().out)
        assert status == bool(found["errors"])
        return found

    return report


@pytest.fixture
def own_lesson(folder):
    """Saves a lesson whose one cell goes on in line 8."""

    def save(cell="say: Hello.", id="tuesday", more=""):
        file = folder / "lesson.yaml"
        file.write_text(LESSON.format(id=id, cell=cell) + more, "utf-8")
        return file

    return save


@pytest.fixture
def own_puzzle():
    """The text of a medium puzzle."""
    text = next(shipped("scenarios").glob("schafkopf/*/encore.yaml")).read_text("utf-8")
    return lambda id: text.replace("id: encore", f"id: {id}").replace("Zugabe", "Meins")
