"""A teacher's folder joins what is shipped."""

from pathlib import Path

import pytest
from typer.testing import CliRunner

from schafkopf.cards import parse_cards
from schafkopf.text.wording import Wording
from schafkopf_tutor.cli import app
from schafkopf_tutor.learning.course.duration import minutes
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.course.library import all_lessons, library
from schafkopf_tutor.learning.puzzles.collection import all_puzzles
from schafkopf_tutor.shared.content import files
from schafkopf_tutor.shared.content.files import read_files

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


@pytest.mark.parametrize("place", ["lessons", "daily", "scenarios", "mined/autumn/week-1"])
def test_a_subfolder_may_have_any_name(folder, own_puzzle, checked, place):
    (folder / place).mkdir(parents=True)
    save(folder / place / "lesson.yaml")
    (folder / place / "puzzle.yaml").write_text(own_puzzle("mine"), "utf-8")
    assert checked() == {"lessons": 1, "exercises": 1, "puzzles": 1, "errors": []}
    assert (all_lessons()[-1].id, all_puzzles().puzzles["mine"].id) == ("tuesday", "mine")
    assert library().faults + all_puzzles().faults == ()


def test_a_puzzle_with_a_lessons_key_is_told_so_as_a_puzzle(folder, own_puzzle, checked):
    (folder / "a.yaml").write_text(own_puzzle("mine") + "summary: Short.\n", "utf-8")
    (error,) = checked()["errors"]
    assert "no key “summary”" in error["message"]


def test_two_files_with_one_id_are_told_apart_by_their_folders(folder, checked):
    for week in ("week-1", "week-2"):
        (folder / week).mkdir()
        save(folder / week / "lesson.yaml")
    (error,) = checked()["errors"]
    assert str(Path("..", "week-1", "lesson.yaml")) in error["message"]
    assert [it.file for it in library().faults] == [folder / "week-2" / "lesson.yaml"]


def test_mining_writes_no_schedule_over_another_file(folder):
    (file := folder / "daily" / "schafkopf.yaml").parent.mkdir()
    save(file)
    before = file.read_bytes()
    command = ["mine", str(folder), "--game", "schafkopf", "--count", "0", "--weeks", "1"]
    result = CliRunner().invoke(app, command)
    assert (result.exit_code, "Rename" in result.output, file.read_bytes()) == (1, True, before)


@pytest.mark.parametrize("rows", ["EO GO", "{cards: EO GO}", "[EO GO]", "[{cards: EO GO}]"])
def test_a_cell_may_show_a_row_of_cards_and_nothing_else(own_lesson, rows):
    own_lesson(f"show: {rows}")
    (row,) = all_lessons()[-1].cells[0].show
    assert row.cards == parse_cards("EO GO")


@pytest.mark.parametrize("games", ["Herz Solo, Wenz", "solo-H wenz", "[Herz-Solo, wenz]"])
def test_contracts_are_read_as_they_are_said(own_lesson, games):
    own_lesson(f"drill: trumps\n    contracts: {games}")
    assert [it.code for it in all_lessons()[-1].cells[0].contracts] == ["solo-H", "wenz"]


def test_check_names_a_lesson_that_an_editor_saved_with_another_ending(folder, checked):
    for name in ("a.yaml.txt", "b.txt"):
        save(folder / name)
    (folder / "notes.txt").write_text("Bring cards.", "utf-8")
    assert [note["file"] for note in checked()["notes"]] == [str(folder / "b.txt")]


def test_a_broken_file_is_named_and_the_rest_load(folder):
    (folder / "a.yaml").write_text(LESSON.format(id="a", title="A").replace("EA", "EX"))
    save(folder / "b.yaml")
    assert all_lessons()[-1].id == "tuesday"
    assert [(it.file.name, it.line) for it in library().faults] == [("a.yaml", 6)]


def test_a_scenario_joins_the_puzzles_and_changes_no_day(folder, own_puzzle):
    before = all_puzzles()
    (folder / "anything.yaml").write_text(own_puzzle("mine"), "utf-8")
    assert set(all_puzzles().puzzles) == {*before.puzzles, "mine"}
    assert all_puzzles().schedules == before.schedules


def test_a_missing_folder_is_refused(tmp_path):
    result = CliRunner().invoke(app, ["--content", str(tmp_path / "none"), "puzzle"])
    assert (result.exit_code, "--content" in result.output) == (2, True)
