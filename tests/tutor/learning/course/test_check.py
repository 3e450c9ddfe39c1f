"""``check`` on an author's folder: faults name file, line and cause, and spoil nothing else."""

import json
import re

import pytest
from hypothesis import given

from schafkopf.text.wording import Wording
from schafkopf_tutor.cli.check import check
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.shared.content.files import MAX_BYTES, read_files
from schafkopf_tutor.shared.i18n import CATALOGUE
from tests.support.strategies import mangled_text

GOOD = """\
version: 1
id: mine
title: {en: "Mine", de: "Schön"}
summary: {en: no, de: 010}
cells:
  - id: first
    say:
      en: Take {EO}.
      de: Nimm {EO:acc}.
    ask: trick-winner
    trick: EA H7 EK SU
    traps: [unter-is-a-plain-card]
  - id: more
    drill: points
"""
BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n"
    for old, new in zip("abcdefg", "bcdefgh", strict=True)
)
FAULTS = [
    ("trick:", "trik:", 11, "Did you mean “trick”"),
    ("    say:", "    sya:", 7, "Did you mean “say”"),
    ("EK SU", "EK SB", 11, "Did you mean “SU”"),
    ("EK SU", "EK Blaue", 11, "Write GA or GO"),
    ("Take {EO}.", "Rule #1 is\n        to take it.", 8, "its “#”"),
    ('"Mine"', "Rule #1", 3, "its “#”"),
    ("id: mine\n", "id: mine\ncontract: schieber\n", 3, "not a game that we play"),
    ("drill: points", "explore: best-card\n    hand: EO", 14, "Write “ask: best-card”"),
    ("drill: points", "explore: next-deal\n    dealer: 0", 14, "Write “ask: next-deal”"),
    ("drill: points", "ask: best-kontra\n    hand: EO\n    declarer: 1", 13, "“contract” is"),
    ("EK SU", "EK EA", 11, "Eichel sow appears twice"),
    ("EK SU", "EK", 11, "4 cards, not 3"),
    ("EK SU", "EK S6", 11, "not in this table’s deck"),
    ("EK SU", "EK S7", 12, "no trap"),
    ("a-plain-card", "plain", 12, "Did you mean “unter-is-a-plain-card”"),
    ("trick-winner", "trick-winer", 10, "Did you mean “trick-winner”"),
    ('{en: "Mine", de: "Schön"}\nsummary: {en: no, de: 010}', "A\nsummary: B", 3, "language: de"),
    ("id: mine\n", "id: mine\nlanguage: deutsch\n", 3, "language: en"),
    ('{en: "Mine", de: "Schön"}', "{}", 3, "text is empty"),
    ('"Schön"', "Schön, oder?", 3, "“oder?” has no value"),
    ('"Schön"', '"Ein „Stich" also"', 3, "too early"),
    ('"Schön"', r'"C:\Kurs"', 3, "backslash"),
    ('"Schön"}', '"Schön"', 3, "bracket opens"),
    ("drill: points", 'drill: "points', 14, "does not end"),
    ("ask: trick", "ask:trick", 10, "colon and a space"),
    ("    ask:", "   ask:", 10, "same column"),
    ("EA H7", "ES H7", 11, "Did you mean “EA”"),
    ("{EO:acc}", "{Sau}", 9, "Did you mean “ace”"),
    ("trick-winner", "Wer sticht?", 10, "docs/teachers/questions.md"),
    ("{EO:acc}", "{EO:akk}", 9, "form that does not exist"),
    ("Take {EO}", "Take {obr}", 8, "Did you mean “ober”"),
    ("Take {EO}.", "{EO} wins.", 8, "double quotes"),
    ("Take {EO}.", "[Trumps](term:trump) win.", 8, "double quotes"),
    (GOOD, "{\\rtf1\\ansi version: 1}", 1, "plain text"),
    ("drill: points", "ask: points\n    cards: EO\n    contract: solo", 16, "names no suit"),
    ("Take {EO}.", "Look: here", 8, "double quotes"),
    ("drill: points", "drill: points\n    ask: points", 14, "“ask”"),
    ("    traps:", "    rounds: 2\n    traps:", 12, "“rounds”"),
    ("    traps:", "    show: E6\n    traps:", 12, "not in this table’s deck"),
    ("id: more\n    drill: points", "more", 13, "“cells”"),
    ("id: more", "id: first", 13, "earlier cell"),
    ("id: mine\n", "id: mine\nid: yours\n", 3, "already set in line 2"),
    ("id: mine\n", "id: mine\ncontract: sollo-H\n", 3, "Did you mean “solo-H”"),
    ("id: mine\n", "id: mine\noptions: {dek: short}\n", 3, "Did you mean “deck”"),
    ("version: 1", "version: 2\nnew: key", 1, "version 2"),
    ("version: 1\n", "", 1, "“version” is missing"),
    ("    ask:", "\task:", 10, "tab"),
    ("drill: points", "drill: points\n    rounds: many", 15, "whole number"),
    ("drill: points", "drill: points\n    exposes: sixty-wins", 15, "exposes “sixty-wins”"),
    ("drill: points", "drill: partner\n    contracts: wenz", 14, "No such question"),
    ("drill: points", "drill: !!python/object/apply:print [1]", 14, "Tags"),
    ("drill: points", "drill: " + "[" * 5000, 14, "nested"),
    ("version: 1\n", BOMB, 5, "at most 50,000 values"),
    ("version: 1", "#" * MAX_BYTES, 1, "larger than"),
    ("mine", "mi\x07ne", 2, "control character"),
    (GOOD, "# nothing\n", 1, "empty"),
    (GOOD, "- a list\n", 1, "keys and values"),
]


def checked(folder, capsys):
    status = check(folder, as_json=True)
    return status, json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(("old", "new", "line", "words"), FAULTS, ids=[f[3] for f in FAULTS])
def test_a_fault_is_named_with_its_line(tmp_path, capsys, old, new, line, words):
    broken = tmp_path / "broken.yaml"
    broken.write_text(GOOD.replace(old, new), "utf-8")
    (tmp_path / "good.yml").write_text(GOOD.replace("mine", "other"), "utf-8")
    status, report = checked(tmp_path, capsys)
    (error,) = report["errors"]
    assert (status, error["file"], error["line"]) == (1, str(broken), line)
    assert words in error["message"]
    assert report["lessons"] >= 1
    for fault in read_files([broken], Lesson).faults:
        assert Wording("de", catalogue=CATALOGUE).say(fault.why) != error["message"]


@pytest.mark.parametrize(
    "data",
    [
        GOOD.encode("utf-8-sig"),
        GOOD.encode("utf-16"),
        GOOD.replace("\n", "\r\n").encode("cp1252"),
        f"---\n{GOOD}---\n".encode(),
        f"```yaml\n{GOOD}```\n".encode(),
        re.sub(r"(?m)^ +", lambda spaces: "\xa0" * len(spaces[0]), GOOD).encode(),
        GOOD.replace("EA H7 EK SU", "[ac, 7H, EK, jd]").encode(),
        GOOD.replace("EA H7 EK SU", "A♣ 7♥ K♣ J♦").encode(),
        GOOD.replace("EA H7 EK SU", "Eichel Sau, Herz-Sieben, king of clubs, SU").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, data):
    clean, saved = tmp_path / "clean.yaml", tmp_path / "saved.yaml"
    clean.write_text(GOOD, "utf-8")
    saved.write_bytes(data)
    first, second = (read_files([file], Lesson).loaded[0].content for file in (clean, saved))
    assert first.model_dump() == second.model_dump()
    assert (second.title.de, second.summary.en, second.summary.de) == ("Schön", "no", "010")


def test_an_id_is_used_once(tmp_path, capsys):
    for name in ("a.yaml", "b.yaml"):
        (tmp_path / name).write_text(GOOD, "utf-8")
    _, report = checked(tmp_path, capsys)
    assert (report["lessons"], report["exercises"]) == (1, 1)
    assert "already used in a.yaml" in report["errors"][0]["message"]


def test_an_empty_or_missing_folder_is_no_success(tmp_path, capsys):
    assert checked(tmp_path, capsys)[0] == 1
    assert check(tmp_path / "nowhere", as_json=False) == 1
    assert "no such file or folder" in capsys.readouterr().err


@given(mangled_text(GOOD))
def test_a_mangled_lesson_is_read_or_its_fault_is_placed_and_worded(tmp_path_factory, text):
    file = tmp_path_factory.getbasetemp() / "mangled.yaml"
    file.write_text(text, "utf-8")
    shelf = read_files([file], Lesson)
    assert shelf.loaded or shelf.faults
    for fault in shelf.faults:
        assert 1 <= fault.line <= text.count("\n") + 1
        assert Wording("de", catalogue=CATALOGUE).say(fault.why)
