import json
import os
import subprocess
import sys
from datetime import date

import pytest
from typer.testing import CliRunner

from schafkopf.records.record import parse_record
from schafkopf.records.replay import load_deal
from schafkopf.rules.actions import action_code
from schafkopf.search.solver import solve
from schafkopf_tutor.cli import app
from schafkopf_tutor.cli.puzzle import print_puzzles

EIGHT_WEEKS = ("--date", "2026-11-30", "--days", "56")


def run(*arguments):
    return CliRunner().invoke(app, ["puzzle", *arguments], catch_exceptions=False)


@pytest.mark.parametrize(("game", "pattern"), [("schafkopf", "german"), ("sheepshead", "french")])
def test_each_line_holds_a_legal_record_with_all_hands(game, pattern):
    printed = run(*EIGHT_WEEKS, "--game", game, "--json").stdout
    lines = [json.loads(line) for line in printed.splitlines()]
    assert [lines[0]["date"], lines[-1]["date"], len(lines)] == ["2026-11-30", "2027-01-24", 56]
    assert {line["kind"] for line in lines} == {"rule", "deduce", "open", "hidden"}
    for line in lines:
        deal, solutions = load_deal(parse_record(line["record"])), set(line["solutions"])
        legal = {action_code(action, pattern) for action in deal.legal_actions()}
        assert deal.setup.is_complete and solutions and line["theme"]
        if line["ask"] in ("legal-cards", "play"):
            assert solutions == legal
        if line["ask"] == "price":
            assert solutions == {str(deal.bill.value)}
        if line["kind"] == "hidden":
            assert solutions < legal
        if line["kind"] == "open":
            is_declaring, values = deal.to_move in deal.declarers, solve(deal).values
            winners = (it for it in values if (values[it] >= line["target"]) == is_declaring)
            assert solutions == {card.code(pattern) for card in winners}


def test_two_processes_agree_on_a_date():
    def printed(**settings):
        command = [
            sys.executable,
            "-m",
            "schafkopf_tutor",
            "puzzle",
            *EIGHT_WEEKS[:3],
            "7",
            "--json",
        ]
        return subprocess.check_output(command, env={**os.environ, **settings})

    first = printed(PYTHONHASHSEED="1", TZ="Pacific/Kiritimati")
    assert first == printed(PYTHONHASHSEED="2", TZ="America/Chicago")
    assert first.count(b"\n") == 7


@pytest.mark.parametrize(("language", "theme"), [("en", "Running away"), ("de", "Davonlaufen")])
def test_people_get_the_question_and_no_solution(folder, capsys, language, theme):
    collection = folder.read()
    print_puzzles(collection, date(2026, 12, 24), 1, "schafkopf", False, language)
    text = capsys.readouterr().out
    assert "/puzzles?p=encore" in text and "GO EA EK E8 S9 S8" in text
    assert theme not in text


def test_a_game_without_a_schedule(folder, capsys):
    assert print_puzzles(folder.read(), date(2026, 12, 25), 1, "sheepshead", True, "en") == 1
    assert (
        "no daily puzzles for Sheepshead" in json.loads(capsys.readouterr().out)["error"]["message"]
    )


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
    collection = folder.read()
    assert print_puzzles(collection, date(2026, 12, 25), 1, "schafkopf", True, "en") == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["date"] == "2026-12-25"
    assert "encore.yaml:" in printed.err
