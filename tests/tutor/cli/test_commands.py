import json
import sys
from types import SimpleNamespace

import pytest

from schafkopf.coach import Strength
from schafkopf.records.writer import write_record
from schafkopf.rules.actions import Phase, parse_action
from schafkopf.rules.presets import load_rules
from schafkopf_tutor.cli.options import Level
from tests.support.cli import answers, run
from tests.support.games import games_file, rows
from tests.support.playouts import random_deal
from tests.support.positions import HANDS

OPEN = {"id": "open", "hands": list(HANDS), "contract": "sauspiel-G", "declarer": 0, "play": "G7"}


def test_replay_answers_every_corner():
    result = run("replay", games_file("corners.jsonl"), "--json")
    assert result.exit_code == 1
    for line, (row, answer) in enumerate(zip(rows("corners.jsonl"), answers(result), strict=True)):
        assert answer["id"] == row["id"]
        expect = dict(row["expect"])
        if expect.pop("error", None):
            assert answer["error"]["line"] == line + 1
        if legal := expect.pop("legal", None):
            assert sorted(answer["legal"]) == sorted(
                legal.split() if isinstance(legal, str) else legal
            )
        assert {name: answer[name] for name in expect} == expect


def test_replay_leaves_out_what_it_cannot_know():
    result = run("replay", "-", "--json", records=[{**OPEN, "hands": [HANDS[0], None, None, None]}])
    assert answers(result) == [{"id": "open", "phase": "playing", "points": [0] * 4, "to_move": 1}]
    assert result.exit_code == 0


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "Seat 1 is to move. Legal: GK"), ("de", "Platz 1 ist an der Reihe. Erlaubt: GK")],
)
def test_replay_for_people(language, words):
    assert words in run("replay", "-", "--language", language, records=[OPEN]).stdout


def test_replay_prints_the_bill():
    deal = random_deal(load_rules(), seed=1, until=lambda deal: deal.is_over and deal.kontras)
    printed = run("replay", "-", records=[write_record(deal).to_json()]).stdout
    assert printed.startswith("Line 1: ")
    assert f"×2  Kontra from seat {deal.kontras[0]}" in printed
    assert f"+{max(deal.bill.payout)}" in printed.splitlines()[-2]


def test_an_error_gives_file_line_and_cause_and_the_rest_is_done(tmp_path):
    file = tmp_path / "games.jsonl"
    file.write_text(f"\n{json.dumps({**OPEN, 'play': 'G7 EA'})}\n{json.dumps(OPEN)}")
    result = run("replay", file)
    assert result.exit_code == 1
    assert f"{file}:2 (open): Refused in “play”, entry 2 (seat 1). You must" in result.stderr
    assert "Seat 1 is to move" in result.stdout


@pytest.mark.parametrize(("name", "code"), [("absent", "no-such-file"), ("", "is-a-folder")])
def test_a_file_that_cannot_be_read(tmp_path, name, code):
    result = run("replay", tmp_path / name, "--json")
    assert (result.exit_code, answers(result)[0]["error"]["code"]) == (1, code)


def test_an_empty_input_says_so():
    assert "no record" in run("replay", "-").stderr


def test_users_text_stays_text():
    name = "[red]:smile: {EO}\x1b[2J\ud800"
    result = run("replay", "-", records=[{**OPEN, "id": name[:-1]}, {"id": name}])
    assert "[red]:smile: {EO}\\x1b[2J: Sauspiel" in result.stdout
    assert "[red]:smile: {EO}\\x1b[2J\\ud800" in result.stderr


def seen_by_the_mover(deal):
    record, seat = write_record(deal).to_json(), deal.to_move
    record["hands"] = [hand if s == seat else None for s, hand in enumerate(record["hands"])]
    return record if seat == deal.declarer else {**record, "blind": None, "bury": None}


@pytest.mark.parametrize("phase", [phase for phase in Phase if phase is not Phase.OVER])
def test_hint_needs_only_its_own_hand_in_every_phase(phase):
    rules = load_rules("sheepshead" if phase in (Phase.BURYING, Phase.UNDER) else "wirtshaus")
    if phase in (Phase.OFFERING, Phase.TAKING, Phase.GIVING_BACK):
        rules = load_rules("schafkopf", {"extra_games": ["hochzeit"]})
    deal = random_deal(rules, seed=2, until=lambda deal: deal.phase is phase and deal.moves)
    records = [write_record(deal).to_json(), seen_by_the_mover(deal)]
    knowing_all, knowing_own = answers(run("hint", "-", "--json", "--seed", 3, records=records))
    assert knowing_all == knowing_own
    assert deal.refusal(parse_action(knowing_own["move"])) is None
    assert knowing_own["reason"] and knowing_own["text"]
    assert bool(knowing_own["plan"]) == (phase in (Phase.KONTRA, Phase.PLAYING))


def test_hint_for_people():
    printed = run("hint", "-", "--level", "easy", "--language", "de", records=[OPEN]).stdout
    assert "Tipp für Platz 1: Den Gras-König spielen (GK)" in printed
    assert "Plan: Deine Partei braucht 60 Augen" in printed


def test_hint_names_what_it_lacks():
    unknown = {**OPEN, "hands": [HANDS[0], None, None, None]}
    over = {"hands": list(HANDS), "auction": "pass pass pass pass"}
    result = run("hint", "-", "--json", records=[unknown, over])
    assert [line["error"]["code"] for line in answers(result)] == ["hand-unknown", "deal-is-over"]


def test_the_levels_are_the_coachs():
    assert list(Level) == list(Strength)


@pytest.mark.parametrize(
    ("arguments", "variables", "passed"),
    [
        ([], {}, ("127.0.0.1", None, True, False, None, False)),
        (
            ["--port", 8600, "--no-browser", "--shared"],
            {},
            ("127.0.0.1", 8600, False, True, None, False),
        ),
        (["--network"], {}, ("127.0.0.1", None, True, False, None, True)),
        (
            [],
            {"HOST": "::1", "SHARED": "1", "DATABASE": "x"},
            ("::1", None, True, True, "x", False),
        ),
    ],
)
def test_flags_and_variables_reach_the_server(monkeypatch, arguments, variables, passed):
    calls = []
    stand_in = SimpleNamespace(serve=lambda *given: calls.append(given))
    monkeypatch.setitem(sys.modules, "schafkopf_tutor.cli.serve", stand_in)
    for name, value in variables.items():
        monkeypatch.setenv(f"SCHAFKOPF_TUTOR_{name}", value)
    assert (run(*arguments).exit_code, calls) == (0, [passed])


def test_version():
    assert run("--version").stdout.startswith("schafkopf-tutor 0.")
