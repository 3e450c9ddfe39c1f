"""A teacher's folder joins what is shipped."""

import pytest
from typer.testing import CliRunner

from schafkopf.text.wording import Wording
from schafkopf_tutor.cli import app
from schafkopf_tutor.content import files
from schafkopf_tutor.content.files import read_files, shipped, yaml_files
from schafkopf_tutor.content.folders import FOLDER_VARIABLE
from schafkopf_tutor.course.duration import minutes
from schafkopf_tutor.course.lesson import Lesson
from schafkopf_tutor.course.library import all_lessons, lesson_shelf
from schafkopf_tutor.puzzles.collection import all_puzzles

LESSON = """version: 1
id: {id}
title: {{en: "{title}", de: "Übung für Dienstag"}}
summary: {{en: "Count.", de: "Zähl."}}
cells:
  - {{id: one, ask: points, cards: EA GZ}}
"""
GERMAN = """version: 1
id: dienstag
language: de
track: VHS  Würzburg, Herbst
title: Nichts schlägt {EO:acc}
summary: {de: "Zähl {EA:acc}.", french: "Zähl {EA:acc} mit."}
cells:
  - {id: eins, say: Los geht’s, ask: points, cards: EA GZ}
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    return tmp_path


def save(file, id="tuesday", title="Tuesday", encoding="utf-8"):
    file.write_text(LESSON.format(id=id, title=title), encoding, newline="\r\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_lesson_saved_on_windows_comes_after_the_shipped_ones(folder, encoding):
    before = all_lessons()
    save(folder / "Übung 1.YML", encoding=encoding)
    *others, own = all_lessons()
    assert (tuple(others), own.title.de) == (before, "Übung für Dienstag")


def test_a_lesson_in_one_language_is_shown_in_it_to_everybody(folder):
    (folder / "dienstag.yaml.txt").write_text(GERMAN, "utf-8")
    own = all_lessons()[-1]
    assert (own.track, minutes([own])) == ("VHS Würzburg, Herbst", 1)
    assert own.title.worded(Wording("en")) == "Nichts schlägt den Eichel-Ober"
    assert own.summary.worded(Wording("en", "french")) == "Zähl das Kreuz-Ass mit."


def test_a_shipped_lesson_needs_both_languages(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "shipped", lambda _: tmp_path)
    file = tmp_path / "a.yaml"
    file.write_text(GERMAN.replace(', french: "Zähl {EA:acc} mit."', ""), "utf-8")
    faults = read_files([file], Lesson).faults
    assert [(it.line, it.why.id) for it in faults] == [(at, "both-languages") for at in (5, 6, 8)]


def test_an_edit_shows_without_a_restart(folder):
    save(folder / "a.yaml")
    assert all_lessons()[-1].title.en == "Tuesday"
    save(folder / "a.yaml", title="Wednesday")
    assert all_lessons()[-1].title.en == "Wednesday"


def test_an_own_lesson_takes_the_place_of_a_shipped_one_with_its_id(folder):
    ids = [lesson.id for lesson in all_lessons()]
    save(folder / "a.yaml", id=ids[1])
    assert [lesson.id for lesson in all_lessons()] == ids
    assert all_lessons()[1].title.en == "Tuesday"


def test_a_broken_file_is_named_and_the_rest_load(folder):
    (folder / "a.yaml").write_text(LESSON.format(id="a", title="A").replace("EA", "EX"))
    save(folder / "b.yaml")
    assert all_lessons()[-1].id == "tuesday"
    assert [(it.file.name, it.line) for it in lesson_shelf().faults] == [("a.yaml", 6)]


def test_a_scenario_joins_the_puzzles_and_changes_no_day(folder):
    before = all_puzzles()
    model = yaml_files(shipped("scenarios") / "schafkopf" / "trump-order")[0]
    text = model.read_text("utf-8").replace(f"id: {model.stem}", "id: mine")
    (folder / "anything.yaml").write_text(text, "utf-8")
    assert set(all_puzzles().puzzles) == {*before.puzzles, "mine"}
    assert all_puzzles().schedules == before.schedules


def test_a_missing_folder_is_refused(tmp_path):
    result = CliRunner().invoke(app, ["--content", str(tmp_path / "none"), "puzzle"])
    assert (result.exit_code, "--content" in result.output) == (2, True)
