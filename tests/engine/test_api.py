"""``import schafkopf``, as a user of a notebook meets it."""

import doctest
import json
import re
import subprocess
import sys
from random import Random

import nbformat
import numpy
import pytest
from nbclient import NotebookClient

import schafkopf
from schafkopf import IllegalMoveError, SchafkopfError, Table
from schafkopf.cards import parse_card
from schafkopf.rules.presets import PRESETS
from schafkopf.text.wording import Wording
from tests.support.games import ROOT, games_file, rows

MANUAL = ROOT / "docs" / "programmers" / "api.md"
NAMES = ["<b>Anna</b>", '"><script>x</script>', "A & B", "{EO}"]


def shown(thing):
    return set(re.findall(r'data-card="(\w+)"', thing._repr_html_()))


@pytest.fixture
def sow_is_sought():
    return Table().deal(8).play("pass pass pass play", "announce sauspiel-G", "G8 G7")


def test_the_example_in_the_docstring_runs():
    assert doctest.testmod(schafkopf) == (0, 2)


def test_the_manual_lists_exactly_the_public_names():
    public = set(schafkopf.__all__)
    for name in schafkopf.__all__:
        thing = getattr(schafkopf, name)
        if hasattr(thing, "_repr_html_"):
            public |= {f"{name}.{member}" for member in dir(thing) if member[0] != "_"}
    reference = MANUAL.read_text("utf-8").partition("## Reference")[2]
    first_cells = " ".join(re.findall(r"^\| (.*?) \|", reference, re.MULTILINE))
    listed = set(re.findall(r"`([\w.]+)[`(]", first_cells))
    assert listed | {name.partition(".")[0] for name in listed} == public


def test_the_example_notebook_is_stored_clean_and_runs(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    notebook = nbformat.read(ROOT / "examples" / "tour.ipynb", as_version=4)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert not any(cell.outputs or cell.execution_count for cell in cells)
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in cells for output in cell.outputs]
    assert sum("text/html" in output.get("data", {}) for output in outputs) == len(cells) - 1
    assert any("Gras sow" in output.get("text", "") for output in outputs)


def loaded_by(code):
    script = f"{code}\nimport sys\nprint(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return set(done.stdout.split())


def test_importing_loads_nothing_until_it_is_used():
    assert {name for name in loaded_by("import schafkopf") if "schafkopf." in name} == set()
    used = loaded_by(
        "from schafkopf import *; Table().deal(1).advice(level='normal')._repr_html_()"
    )
    assert used & {"numba", "streamlit", "IPython", "schafkopf_tutor"} == set()


def test_an_unknown_name_is_an_attribute_error():
    assert not hasattr(schafkopf, "Tabel")
    assert dir(schafkopf) == sorted(schafkopf.__all__)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(
    ("language", "pattern"), [("en", None), ("de", "french"), ("de", "german")]
)
def test_every_position_draws_and_survives_its_record(preset, language, pattern):
    rng = Random(f"{preset} {pattern}")
    deal = Table(preset, language=language, pattern=pattern).deal(rng.randrange(1000))
    while not deal.is_over:
        view = deal.view(deal.to_move)
        for thing in (deal, view, view.hand, deal.trick, *view.tricks[-1:]):
            assert repr(thing) and "{" not in repr(thing) and thing._repr_html_()
        deal = deal.play(rng.choice(deal.legal_moves))
    again = schafkopf.load(deal.record(), language=language, pattern=pattern)
    assert again.bill.payout == deal.bill.payout
    assert repr(again) == repr(deal) and repr(deal.bill) in repr(deal)
    assert (deal.legal_moves, deal.to_move) == ((), None)


@pytest.mark.parametrize("preset", ["kurz", "sheepshead"])
def test_advice_is_a_legal_move_with_its_reason(preset):
    deal = Table(preset).deal(3)
    while not deal.is_over:
        advice = deal.advice(level="easy")
        assert advice.move in deal.legal_moves and advice.reason and advice.text in repr(advice)
        view = deal.view(deal.to_move)
        assert shown(advice) == {*view.hand.cards, *view.trick.cards} - {"??"}
        deal = deal.play(advice.move)
    with pytest.raises(SchafkopfError) as error:
        deal.advice()
    assert error.value.code == "deal-is-over"


def test_the_best_advice_repeats_with_its_seed(sow_is_sought):
    deal = sow_is_sought.play("GA G9")
    first, second = (deal.advice(seed=5) for _ in range(2))
    assert "points" in first.plan and first.plan in repr(first)
    assert first.move in deal.legal_moves and len(deal.legal_moves) > 1
    assert (first.move, first.text) == (second.move, second.text)


def test_bills_agree_with_the_reference_games():
    deals = schafkopf.read(games_file("settled.jsonl"))
    expected = [row["expect"]["payout"] for row in rows("settled.jsonl")]
    assert [list(deal.bill.payout) for deal in deals] == expected


def test_a_view_shows_no_other_hand(sow_is_sought):
    view = sow_is_sought.view(2)
    assert shown(view) == {*view.hand.cards, "G8", "G7"}
    assert len(shown(sow_is_sought)) == 32


def test_only_the_picker_and_its_winner_see_the_under_card():
    row = next(row for row in rows("sheepshead.jsonl") if row.get("under"))
    play = row["play"].split()
    deal = schafkopf.load({**row, "play": play[: 5 * (play.index(row["under"]) // 5 + 1)]})
    knowing = {seat for seat in range(5) if row["under"] in deal.view(seat).tricks[-1].cards}
    assert knowing == {deal.declarer, deal.tricks[-1].winner}
    blind_to_it = deal.view(min(set(range(5)) - knowing))
    assert row["under"] not in shown(blind_to_it) and "under card" in repr(blind_to_it)


def test_an_illegal_move_names_its_rule_and_changes_nothing(sow_is_sought):
    with pytest.raises(IllegalMoveError, match=r"Seat 2, “GZ”.*Gras sow") as error:
        sow_is_sought.play("GZ")
    assert error.value.code == "called-card-must-fall"
    assert sow_is_sought.play("as").trick.cards == ("G8", "G7", "GA")


def test_a_move_out_of_place_lists_those_that_fit():
    with pytest.raises(IllegalMoveError, match="Erlaubt: pass, play"):
        Table(language="de").deal(8).play("kontra")


def test_a_kontra_is_asked_for_after_the_lead():
    led = Table().deal(8).play("pass pass pass play", "announce sauspiel-G", "G8")
    assert led.legal_moves == ("pass", "kontra")
    assert "Kontra from seat 0" in repr(led.play("kontra G7").view(2))


def test_names_stay_text():
    deal = schafkopf.load(rows("settled.jsonl")[0], names=NAMES)
    start = Table(names=NAMES).deal(1)
    for thing in (deal, deal.bill, deal.tricks[0], start.view(1), start.advice(level="easy")):
        html = thing._repr_html_()
        assert set(re.findall(r"<(\w+)", html)) <= {"div", "img"} and "&lt;b&gt;Anna" in html
    assert "{EO}" in repr(deal.bill)


def test_the_pattern_changes_pictures_and_words_but_not_results():
    trick = Table(pattern="french", language="de").trick(["EA", "7h"], leader=3)
    assert (trick.cards, trick.winner, shown(trick)) == (("EA", "H7"), 0, {"AC", "7H"})
    assert "Platz 0 hat den Stich mit der Herz-Sieben: bisher 11 Augen." in repr(trick)
    assert Table().trick("").winner is None


def test_numpy_s_numbers_are_seeds_and_seats():
    deal = Table().deal(numpy.int64(8))
    assert deal.record() == Table().deal(8).record()
    assert repr(deal.view(numpy.int64(1))) == repr(deal.view(1))


def test_unknown_hands_are_left_out():
    row = rows("settled.jsonl")[0]
    deal = schafkopf.load({**row, "hands": [None, row["hands"][1], None, None], "play": ""})
    assert deal.legal_moves == () and "Seat 0: cards not known" in repr(deal)
    for needs_the_hand in (deal.advice, lambda: deal.hand(0), lambda: deal.view(0)):
        with pytest.raises(SchafkopfError, match="hand of seat 0 is needed"):
            needs_the_hand()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Table("shafkopf"), "Did you mean “schafkopf”"),
        (lambda: Table(None), "“rules” cannot be None"),
        (lambda: Table(options="short"), "Give a dict"),
        (lambda: Table("kurz", options={"withhold_sow": True}), "never has four"),
        (lambda: Table(language="fr"), "'en' or 'de'"),
        (lambda: Table(pattern="swiss"), "'german', 'french' or None"),
        (lambda: Table(names="Anna"), "list of 4 names"),
        (lambda: Table("sheepshead", names=NAMES), "list of 5 names"),
        (lambda: Table().deal("7"), "whole number"),
        (lambda: Table().deal(1).hand(4), "0, 1, 2 or 3"),
        (lambda: Table().deal(1).view(-1), "0, 1, 2 or 3"),
        (lambda: Table().deal(1).advice(level="best"), "'easy', 'normal' or 'hard'"),
        (lambda: Table().deal(1).play("announce wenzz"), "“announce wenzz” is not a move"),
        (lambda: Table().deal(1).play("pass pas"), "“pas” is not a move. Legal: pass, play"),
        (lambda: Table().deal(1).play(""), "is not a move"),
        (lambda: Table().deal(1).play(["pass"]), "Give a string"),
        (lambda: Table().hand("EO XX"), "“XX” in “cards” is not a card"),
        (lambda: Table("sheepshead").hand("SK S7 SA"), "spades or the king of diamonds"),
        (lambda: Table("sheepshead").deal(1).play("SA"), "Write AS or AD"),
        (lambda: Table().deal(1).play("Blauer"), "Write GA or GO"),
        (lambda: Table().deal(1).play("announce bettel-brett"), "not a game that we play"),
        (lambda: Table().hand(None), "Give a string"),
        (lambda: Table().hand("EO QC"), "more than once"),
        (lambda: Table("kurz").hand("E7"), "Eichel seven"),
        (lambda: Table().trick("EA EZ EK E9 E8"), "at most 4 cards"),
        (lambda: Table().trick("EA", contract="geier"), "Geier"),
        (lambda: Table().trick("EA", contract="wnez"), "“wnez” is not a contract"),
        (lambda: schafkopf.load(""), "record"),
        (lambda: schafkopf.load(7), "record"),
        (lambda: schafkopf.load(f"{Table().deal(1).record()}\n" * 2), "more than one record"),
        (lambda: schafkopf.read("nowhere.jsonl"), "nowhere.jsonl: There is no such file"),
    ],
)
def test_bad_input_is_explained(call, message):
    with pytest.raises(SchafkopfError, match=re.escape(message)) as error:
        call()
    assert error.value.code


def test_a_bad_record_in_a_file_names_its_line_and_need_not_stop_the_rest(tmp_path):
    good = Table("sheepshead").deal(1).record()
    twice = json.dumps({**json.loads(good), "hands": ["QC QC QH QD JC JS", *[None] * 4]})
    file = tmp_path / "evening.jsonl"
    file.write_text(f"{good}\r\n{twice}\r\n{good}\r\n", "utf-16", newline="")
    with pytest.raises(SchafkopfError, match=r"evening\.jsonl:2: The queen of clubs"):
        schafkopf.read(file)
    errors = []
    assert len(schafkopf.read(file, on_error=errors.append)) == 2
    assert [error.code for error in errors] == ["card-twice"]


def test_cards_and_games_are_read_as_people_type_them():
    table = Table()
    assert table.hand(["Q♣", "Herz Sau", "Th"]).cards == ("EO", "HA", "HZ")
    assert table.trick("Eichel-Sau, Alter", contract="Herz-Solo").winner == 1
    deal = table.deal(8).play("pass pass pass play", "announce Rufspiel Blaue", "Gras Acht 7♠")
    assert deal.trick.cards == ("G8", "G7")
    picked = Table("sheepshead").deal(1).play("pick", "announce alone")
    first, second = picked.legal_moves[0].split()[1:]
    named = [Wording(pattern="french").label(parse_card(it)) for it in (first, second)]
    assert picked.play(f"bury {' and '.join(named)}") == picked.play(f"bury {first} {second}")


def test_with_german_cards_a_leading_s_is_schellen():
    assert Table("sheepshead", pattern="german").hand("SA").cards == ("AD",)
    assert Table(pattern="french").hand("SA").cards == ("SA",)
