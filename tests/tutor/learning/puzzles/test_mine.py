import json

from typer.testing import CliRunner

from schafkopf_tutor.cli import app
from schafkopf_tutor.learning.puzzles.check import Reproof
from schafkopf_tutor.learning.puzzles.index import read_index
from schafkopf_tutor.learning.puzzles.miner import mine as mining
from schafkopf_tutor.learning.puzzles.miner.mine import Order, mine
from schafkopf_tutor.shared.content.files import yaml_files
from tests.support.scenarios import check_scenarios


def run(folder, *arguments):
    command = ["mine", str(folder), "--jobs", "1", "--json", *arguments]
    result = CliRunner().invoke(app, command, catch_exceptions=False)
    return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]


def test_what_is_mined_is_sound_indexed_and_new(folder, monkeypatch):
    monkeypatch.setattr(mining, "ROUND", 2)
    status, lines = run(folder.path, "--game", "sheepshead", "--count", "1")
    assert (status, [line["count"] for line in lines]) == (0, [1, 1, 1, 1])
    assert run(folder.path, "--game", "sheepshead", "--count", "1", "--kind", "rule")[0] == 0
    checked = check_scenarios(yaml_files(folder.path), Reproof())
    assert (checked.faults, checked.count) == ((), len(folder.ids) + 5)
    assert len(read_index(folder.path / "mined")) == len(folder.mined) + 5


def test_the_order_in_which_games_are_looked_at_changes_nothing(monkeypatch):
    monkeypatch.setattr(mining, "ROUND", 4)

    def backwards(look, numbers):
        return [look(number) for number in reversed(numbers)][::-1]

    order = Order("schafkopf", "rule", 3)
    assert list(mine(order, set())) == list(mine(order, set(), backwards))


def test_too_few_puzzles_for_the_weeks_are_reported(folder):
    before = folder.file("schafkopf").read_bytes()
    status, (line,) = run(folder.path, "--game", "schafkopf", "--count", "0", "--weeks", "9")
    assert status == 1 and line["count"] < 9
    assert folder.file("schafkopf").read_bytes().startswith(before)


def test_a_broken_file_stops_it_before_anything_is_written(folder):
    folder.edit("schafkopf", "days:", "days: [")
    status, (line,) = run(folder.path, "--weeks", "1")
    assert (status, line["error"]["file"]) == (1, str(folder.file("schafkopf")))
    assert len(read_index(folder.path / "mined")) == len(folder.mined)
