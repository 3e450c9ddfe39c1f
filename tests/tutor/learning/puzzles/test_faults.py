import re
from datetime import date

import pytest

from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.puzzles.check import Reproof
from schafkopf_tutor.shared.content.files import yaml_files
from schafkopf_tutor.shared.i18n import CATALOGUE
from tests.support.scenarios import check_scenarios

WORDS = Wording(catalogue=CATALOGUE)


def line_of(file, fault):
    return file.read_text("utf-8").splitlines()[fault.line - 1]


@pytest.mark.parametrize(
    ("name", "old", "new", "at", "cause"),
    [
        ("encore", "[running-away]", "[runing-away]", "themes:", "running-away"),
        ("encore", "difficulty: medium", "difficulty: tough", "difficulty:", "tough"),
        ("encore", "kind: rule", "kind: open", "kind:", "legal-cards"),
        ("encore", "kind: rule", "kind: rule\nrating: 700", "rating:", "easy"),
        ("encore", "game: schafkopf", "game: sheepshead", "game:", "schafkopf"),
        ("encore", "version: 1", "version: 2", "version:", "2"),
        ("encore", "E7 E9 EZ HK", "E7 EZ E9 HK", "play:", "Eichel ten"),
        ("encore", "[sow-stays-bound]", "[king-above-ten]", "traps:", "no trap"),
        ("encore", 'de: "Zugabe"', 'dt: "Zugabe"', "dt:", "de"),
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
    collection = folder.read()
    (fault,) = collection.faults
    assert fault.file == file
    assert at in line_of(file, fault)
    assert cause in WORDS.say(fault.why)
    assert set(collection.puzzles) == folder.ids - {name}


@pytest.mark.parametrize(
    ("old", "new", "at", "cause"),
    [
        ("2026-12-25:", "2030-01-01:", "2030-01-01", "not the day after 2026-12-24"),
        ("2026-12-25:", "25.12.2026:", "25.12.2026", "no date"),
        ("days:", "days:\n  2026-12-20: encore", "days:", "whole weeks"),
        (": sepp-closes-his-purse", ": gone", "2026-12-25", "no puzzle “gone”"),
        (": sepp-closes-his-purse", ": with-a-bang", "2026-12-25", "medium"),
        (": sepp-closes-his-purse", ": a-head-count", "2026-12-23", "within 365 days"),
        ("[the-second-row]", "[promotion]", "medium:", "medium"),
        ("id: schafkopf", "id: schafkof", "id:", "schafkopf"),
    ],
)
def test_a_faulty_schedule_is_named(folder, old, new, at, cause):
    file = folder.edit("schafkopf", old, new)
    count, (fault,) = vars(check_scenarios(yaml_files(folder.path))).values()
    assert count == len(folder.ids)
    assert at in line_of(file, fault)
    assert cause in WORDS.say(fault.why)


def test_without_a_schedule_the_puzzles_remain(folder):
    folder.file("schafkopf").unlink()
    collection = folder.read()
    assert collection.daily(date(2026, 12, 25)) is None
    assert set(collection.puzzles) == folder.ids


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_as_windows_saves_them_read_the_same(folder, encoding):
    clean = folder.read()
    for file in (folder.file("deja-vu"), folder.file("schafkopf")):
        file.write_text(file.read_text("utf-8"), encoding, newline="\r\n")
    collection = folder.read()
    assert collection.puzzles["deja-vu"].model_dump() == clean.puzzles["deja-vu"].model_dump()
    assert collection.schedules == clean.schedules


def said(file, reproof=None):
    return " ".join(WORDS.say(fault.why) for fault in check_scenarios([file], reproof).faults)


def test_a_mined_file_is_read_only_when_it_is_opened(folder):
    broken, sound = folder.mined["open"].id, folder.mined["rule"].id
    file = folder.edit(broken, "kind: open", "kind: [")
    collection = folder.read()
    assert collection.puzzles[sound].kind == "rule"
    assert collection.faults == ()
    assert collection.puzzles.get(broken) is None
    assert [fault.file for fault in collection.faults] == [file]


@pytest.mark.parametrize("index", ["", "[]", '{"version": 2}', '{"version": 1, "puzzles": [[1]]}'])
def test_a_damaged_index_is_named_and_the_written_puzzles_remain(folder, index):
    (folder.path / "mined" / "index.json").write_text(index)
    assert set(folder.read().puzzles) == folder.ids - {it.id for it in folder.mined.values()}
    assert "index.json" in said(folder.file(folder.mined["rule"].id))


@pytest.mark.parametrize("kind", ["deduce", "open", "hidden"])
def test_check_prints_a_missing_proof_and_then_accepts_it(folder, kind):
    file = folder.file(folder.mined[kind].id)
    bare = file.read_text("utf-8").partition("  proof:")[0]
    file.write_text(bare, "utf-8")
    line = re.search("proof: .*", said(file))[0]
    file.write_text(f"{bare}  {line}\n", "utf-8")
    assert said(file, Reproof()) == ""


def test_a_line_left_out_of_a_proof_is_noticed(folder):
    file = folder.file(folder.mined["open"].id)
    text = file.read_text("utf-8").partition("\nidea:")[0].rstrip()
    file.write_text(text.rpartition(" ")[0], "utf-8")
    assert "must run to the end" in said(file)


def test_only_a_new_search_notices_a_false_proof(folder):
    deduce = folder.edit(folder.mined["deduce"].id, "deals: ", "deals: 1")
    hidden = folder.edit(folder.mined["hidden"].id, "poor:", "swap:")
    folder.edit(hidden.stem, "good:", "poor:")
    folder.edit(hidden.stem, "swap:", "good:")
    assert said(deduce) == said(hidden) == ""
    assert "another proof" in said(deduce, Reproof())
    assert "A hint would give" in said(hidden, Reproof())
