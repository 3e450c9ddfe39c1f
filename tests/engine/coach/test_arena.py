import json
from hashlib import sha256

import pytest
from typer.testing import CliRunner

from benchmarks import coach_bidding, coach_speed
from schafkopf.coach import arena
from schafkopf.coach.arena import Contest, Duel, Referee, estimate, shuffled_deal
from schafkopf.coach.players import PLAYERS, reference
from schafkopf.rules.actions import action_code
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf_tutor import cli
from schafkopf_tutor.cli import options
from tests.support.games import games_file, rows
from tests.support.positions import HANDS

REFERENCE_MOVES = "2aae15f800db5053"
"""Every figure measured against the reference is void if this changes."""


def run(*arguments, records=()):
    lines = "".join(json.dumps(record) + "\n" for record in records)
    return CliRunner().invoke(cli.app, list(map(str, arguments)), lines, catch_exceptions=False)


def test_the_reference_is_frozen():
    moves = []
    for preset in PRESETS:
        for seed in range(15):
            deal = shuffled_deal(load_rules(preset), Contest.ALL, f"frozen {seed}")
            moves += map(action_code, Referee(deal, "").play(lambda view: reference).actions)
    assert sha256(" ".join(moves).encode()).hexdigest()[:16] == REFERENCE_MOVES


@pytest.mark.parametrize("contest", Contest)
@pytest.mark.parametrize("preset", PRESETS)
def test_equal_players_come_out_level(preset, contest):
    scores = Duel("random", "random", contest).scores([load_rules(preset)] * 2)
    assert set(scores) == {(0.5 if contest is Contest.CARDS else None, 0)}


@pytest.mark.parametrize(
    ("player", "rival", "deals"), [("normal", "easy", 60), ("hard", "random", 6)]
)
def test_the_better_player_wins(player, rival, deals):
    scores = list(Duel(player, rival).scores([load_rules()] * deals))
    assert estimate([score.won for score in scores]).mean > 0.55
    assert estimate([score.gain for score in scores]).mean > 0


def test_the_baseline_solves_its_way_through_a_deal():
    assert all(s.gain >= 0 for s in Duel("sampling", "random").scores([load_rules("kurz")] * 2))


def test_the_command_gives_the_same_result_on_any_number_of_cores():
    match = ("arena", "normal", "random", "--deals", 9, "--rules", "home-4", "--json", "--jobs")
    one, two = (json.loads(run(*match, jobs).stdout) for jobs in (1, 2))
    assert one == two
    assert one["deals"] == 9 and one["won"] > 0.5 and one["won_error"] > 0


@pytest.mark.parametrize(("language", "words"), [("en", "Games won"), ("de", "Gewonnene Spiele")])
def test_the_command_plays_recorded_deals(language, words):
    deals = ("--records", games_file("sheepshead.jsonl"), "--deals", 4, "--jobs", 1)
    assert words in run("arena", "normal", "easy", *deals, "--language", language).stdout


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["wizard"], "unknown-player"),
        (["--rules", "skat"], "unknown-rules"),
        (["--records", "RECORDS"], "bad-record"),
    ],
)
def test_the_command_names_what_is_wrong(arguments, code, tmp_path):
    records = tmp_path / "deals.jsonl"
    records.write_text(json.dumps({"hands": list(HANDS)}))
    result = run("arena", *(records if a == "RECORDS" else a for a in arguments), "--json")
    assert (result.exit_code, json.loads(result.stdout)["error"]["code"]) == (1, code)


def test_the_command_line_lists_what_the_arena_has():
    assert list(options.Contest) == list(arena.Contest)
    assert options.PLAYERS.split(", ") == list(PLAYERS)


def test_solve_answers_each_record_and_carries_on_after_a_bad_one():
    good = rows("open-cards.jsonl")[-1]
    tout = {"hands": list(HANDS), "contract": "solo-H-tout", "declarer": 0}
    result = run("solve", "-", "--json", records=[{**tout, "hands": [None] * 4}, good, tout])
    bad, first, second = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, bad["error"]["code"]) == (1, "cards-unknown")
    assert first["values"] == good["expect"]["values"]
    assert second["tricks"].keys() == second["values"].keys()
    assert max(second["tricks"].values()) < 8
    assert "Stiche" in run("solve", "-", "--language", "de", records=[tout]).stdout


def test_the_benchmarks_run():
    gains, stated = coach_bidding.measure("schafkopf", deals=4)
    assert len(gains) == 4 and stated and all(0 <= chance <= 1 for chance, _ in stated)
    assert set(coach_speed.measure("kurz", deals=1)) >= {"doubling", "playing"}
