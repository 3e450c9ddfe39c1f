from datetime import date

import pytest

from schafkopf.text.wording import Wording
from schafkopf_tutor.content.files import yaml_files
from schafkopf_tutor.puzzles.check import check_scenarios
from schafkopf_tutor.puzzles.collection import all_puzzles, read_collection
from schafkopf_tutor.words import CATALOGUE

WORDS = Wording(catalogue=CATALOGUE)


def line_of(file, fault):
    return file.read_text("utf-8").splitlines()[fault.line - 1]


@pytest.mark.parametrize(
    ("name", "old", "new", "at", "cause"),
    [
        ("encore", "[running-away]", "[runing-away]", "themes:", "running-away"),
        ("encore", "difficulty: medium", "difficulty: tough", "difficulty:", "tough"),
        ("encore", "game: schafkopf", "game: sheepshead", "game:", "schafkopf"),
        ("encore", "version: 1", "version: 2", "version:", "2"),
        ("encore", "E7 E9 EZ HK", "E7 EZ E9 HK", "play:", "Eichel ten"),
        ("encore", "[sow-stays-bound]", "[king-above-ten]", "traps:", "no trap"),
        ("encore", '  de: "Zugabe"\n', "", "title:", "de"),
        ("encore", "idea:", "origin: {hands: []}\nidea:", "origin:", "already"),
        ("small-comfort", "points: 55", "points: 56", "origin:", "points"),
        ("closing-time", "hand: SA G7", "hand: SA G8", "origin:", "hand"),
        ("top-brass", "  declarer: 0", "  declarer: 1", "origin:", "hand"),
        ("top-brass", "  declarer: 0", "  declarer: 9", "origin:", "9"),
        ("the-last-word", "play: SA SZ HU", "play: SA SZ", "play:", "last card"),
        ("with-a-bang", "play: G8 G9 EO G7", "play: G8 G9", "play:", "whole trick"),
    ],
)
def test_a_broken_scenario_is_named_and_the_rest_load(folder, name, old, new, at, cause):
    file = folder.edit(name, old, new)
    collection = read_collection(folder.path)
    (fault,) = collection.faults
    assert fault.file == file
    assert at in line_of(file, fault)
    assert cause in WORDS.say(fault.why)
    assert set(collection.puzzles) == set(all_puzzles().puzzles) - {name}


@pytest.mark.parametrize(
    ("old", "new", "at", "cause"),
    [
        ("2026-12-25:", "2030-01-01:", "2030-01-01", "not the day after 2026-12-24"),
        ("2026-12-25:", "25.12.2026:", "25.12.2026", "no date"),
        ("days:", "days:\n  2026-11-29: encore", "days:", "whole weeks"),
        (": sepp-closes-his-purse", ": gone", "2026-12-25", "no puzzle “gone”"),
        (": sepp-closes-his-purse", ": with-a-bang", "2026-12-25", "medium"),
        ("id: schafkopf", "id: schafkof", "id:", "schafkopf"),
    ],
)
def test_a_faulty_schedule_is_named(folder, old, new, at, cause):
    file = folder.edit("schafkopf", old, new)
    count, (fault,) = vars(check_scenarios(yaml_files(folder.path))).values()
    assert count == len(all_puzzles().puzzles)
    assert at in line_of(file, fault)
    assert cause in WORDS.say(fault.why)


def test_without_a_schedule_the_puzzles_remain(folder):
    folder.file("schafkopf").unlink()
    collection = read_collection(folder.path)
    assert collection.daily(date(2026, 12, 25)) is None
    assert set(collection.puzzles) == set(all_puzzles().puzzles)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_as_windows_saves_them_read_the_same(folder, encoding):
    for file in (folder.file("deja-vu"), folder.file("schafkopf")):
        file.write_text(file.read_text("utf-8"), encoding, newline="\r\n")
    collection, clean = read_collection(folder.path), all_puzzles()
    assert collection.puzzles["deja-vu"].model_dump() == clean.puzzles["deja-vu"].model_dump()
    assert collection.schedules == clean.schedules
