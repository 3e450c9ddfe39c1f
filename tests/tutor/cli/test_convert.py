import json

from typer.testing import CliRunner

from schafkopf_tutor.cli import app
from tests.support.games import deal_of, rows
from tests.support.logs import HEAD, logged, one_line


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)])


def test_what_is_converted_replays_like_its_source_and_faults_stay_out_of_it(tmp_path):
    deal, source, records = deal_of(rows("human.jsonl")[0]), tmp_path / "a.json", tmp_path / "b.txt"
    doubled = logged(deal, price="1 mal aufgedoppelt")
    source.write_text(HEAD + logged(deal)[:300] + "\n" + doubled + one_line(deal), "cp1252")
    converted = run("convert", source)
    assert converted.exit_code == 1
    assert converted.stderr.startswith(f"{source}:4: ")
    records.write_text(converted.stdout)
    for file in (records, source):
        *_, first, second = map(json.loads, run("replay", file, "--json").stdout.splitlines())
        assert first["id"] == "01.02.25 #1"
        assert first["points"] == second["points"] == list(deal.points)
    fault, noted, _ = map(json.loads, run("convert", source, "--json").stdout.splitlines())
    assert fault["error"]["line"] == 4
    assert "does not say who doubled" in noted["notes"][0]
