import json
import os
import subprocess
import sys
from datetime import date

import pytest
from typer.testing import CliRunner

from schafkopf.records.loading import load_deal
from schafkopf.records.record import parse_record
from schafkopf.rules.actions import action_code
from schafkopf_tutor.cli import app
from schafkopf_tutor.cli.puzzle import print_puzzles
from schafkopf_tutor.puzzles.collection import read_collection

EIGHT_WEEKS = ("--date", "2026-11-30", "--days", "56")


def run(*arguments):
    return CliRunner().invoke(app, ["puzzle", *arguments], catch_exceptions=False)


def test_each_line_holds_a_legal_record_with_all_hands():
    lines = [json.loads(line) for line in run(*EIGHT_WEEKS, "--json").stdout.splitlines()]
    assert [lines[0]["date"], lines[-1]["date"], len(lines)] == ["2026-11-30", "2027-01-24", 56]
    for line in lines:
        deal = load_deal(parse_record(line["record"]))
        assert deal.setup.is_complete
        assert line["solutions"] and {"id", "theme", "kind"} <= set(line)
        if line["ask"] in ("legal-cards", "play"):
            legal = {action_code(action, "german") for action in deal.legal_actions()}
            assert set(line["solutions"]) == legal
        if line["ask"] == "price":
            assert line["solutions"] == [str(deal.bill.value)]


def test_two_processes_agree_on_a_date():
    def printed(**settings):
        command = [sys.executable, "-m", "schafkopf_tutor", "puzzle", *EIGHT_WEEKS, "--json"]
        return subprocess.check_output(command, env={**os.environ, **settings})

    first = printed(PYTHONHASHSEED="1", TZ="Pacific/Kiritimati")
    assert first == printed(PYTHONHASHSEED="2", TZ="America/Chicago")
    assert first.count(b"\n") == 56


@pytest.mark.parametrize(("language", "idea"), [("en", "ticket"), ("de", "Fahrkarte")])
def test_people_get_the_question_and_no_solution(language, idea):
    text = run(*EIGHT_WEEKS, "--language", language).stdout
    assert "/puzzles?p=a-cheap-discard" in text
    assert "Sepp HK, Resi HA, Xaver HZ" in text
    assert idea not in text


def test_a_game_without_puzzles():
    result = run("--game", "sheepshead", "--json")
    assert result.exit_code == 1
    assert "no daily puzzles for Sheepshead" in json.loads(result.stdout)["error"]["message"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--date", "2027-02-29"), "2027-02-29"),
        (("--days", "0"), "--days"),
        (("--date", "9999-12-31", "--days", "2"), "calendar ends"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    result = run(*arguments)
    assert result.exit_code != 0
    assert cause in result.stderr


def test_a_broken_file_is_reported_beside_the_day(folder, capsys):
    folder.edit("encore", "kind: rule", "kind: [")
    collection = read_collection(folder.path)
    assert print_puzzles(collection, date(2026, 12, 25), 1, "schafkopf", True, "en") == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["date"] == "2026-12-25"
    assert "encore.yaml:" in printed.err
