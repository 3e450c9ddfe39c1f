from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from schafkopf.rules.contracts import Kind
from schafkopf.rules.match import Match
from schafkopf.rules.presets import PRESETS, changed_options, load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.report import Ending, Report
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.pub import sheet_html
from schafkopf_tutor.games.pub.evening import MOST_LINES, Evening, Line, player_names
from schafkopf_tutor.games.pub.evenings import Evenings
from schafkopf_tutor.games.pub.line_keys import first_taps, line_keys, line_of
from schafkopf_tutor.games.pub.payments import payments
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.shared.keypad import read_taps
from schafkopf_tutor.store.archive_file import read_archive, write_archive
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.names import NameRefusedError
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.transfer import Transfer
from tests.support.playouts import playout, random_rules
from tests.support.reports import report_of
from tests.support.strategies import tables

NOW = datetime(2026, 3, 6, 20, tzinfo=UTC)
NAMES = ("Anna", "Bene", "Cilli", "Dori", "Emil", "Flo")
WORDS = Wording(catalogue=CATALOGUE)
PUB = load_rules("wirtshaus")


def begun(rules, *lines, extra=0):
    return Evening(
        preset=rules.preset,
        options=changed_options(rules),
        names=NAMES[: rules.seats + extra],
        started_at=NOW,
        saved_at=NOW,
        lines=lines,
    )


def passed(id, out=None):
    return Line(id=id, report=Report(None), out=out)


def sauspiel(id, ending=Ending.WON, out=None):
    return Line(id=id, report=Report(Kind.SAUSPIEL, ending), side=(0, 1), out=out)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(
    ("preset", "fixed"),
    [
        *((preset, {}) for preset in PRESETS),
        ("schafkopf", {"all_pass": "pot"}),
        ("schafkopf", {"all_pass": "bock"}),
        ("sheepshead", {"all_pass": "doubler"}),
    ],
)
def test_the_sheet_of_a_reported_match_is_that_of_the_played_one(preset, fixed, seed):
    rng = Random(seed)
    rules = random_rules(rng, preset, **fixed)
    match, evening = Match(rules), begun(rules)
    while not match.is_over and len(match.bills) < 30:
        *_, deal = playout(match.next_deal(rng.randrange(10**6)), rng)
        report, seats = report_of(deal)
        by_seat = {match.seat_of(player): player for player in range(rules.seats)}
        side = tuple(by_seat[seat] for seat in seats)
        evening = evening.with_line(Line(id=str(len(match.bills)), report=report, side=side))
        match = match.after(deal)
        assert (evening.match.pot, evening.match.doublers) == (match.pot, match.doublers)
    assert tuple(row.amounts for row in evening.sheet) == match.sheet
    assert (evening.final_totals if match.is_over else evening.totals) == match.totals


@given(tables(), st.sampled_from([0, 1]), st.randoms(use_true_random=True))
def test_whatever_is_written_corrected_or_struck_the_sums_are_zero(rules, extra, rng):
    evening = begun(rules, extra=extra)
    groups = line_keys(evening, WORDS)
    for number in range(20):
        taps = {it.name: [rng.choice(it.keys).value] for it in rng.sample(groups, len(groups))}
        if pressed := read_taps(groups, taps):
            id, before = (str(rng.choice([number, rng.randrange(20)])) for _ in range(2))
            line = line_of(id, pressed)
            assert line_of(id, read_taps(groups, first_taps(evening, line))) == line
            struck = line.model_copy(update={"is_struck": rng.random() < 0.2})
            evening = evening.with_line(struck, before)
    assert sum(evening.totals) + evening.match.pot == sum(evening.final_totals) == 0
    assert all(row.amounts[row.line.out] == 0 for row in evening.sheet if extra)
    assert evening.totals == evening.changed(lines=[it.line for it in evening.counted]).totals
    left = list(evening.final_totals)
    for payer, receiver, amount in payments(left):
        assert left[payer] <= -amount < 0 < amount <= left[receiver]
        left[payer], left[receiver] = left[payer] + amount, left[receiver] - amount
    assert not any(left)
    assert len(list(sheet_html.line_buttons(evening, WORDS))) == len(evening.lines) + 1
    assert all(sheet_html.preview(evening, row, WORDS) for row in evening.sheet)


def test_a_correction_changes_the_pot_of_every_later_line():
    evening = begun(PUB, passed("a"), sauspiel("b"), sauspiel("c"))
    assert evening.totals == (30, 30, -30, -30)
    lost = evening.with_line(sauspiel("b", Ending.LOST))
    assert [row.amounts[0] for row in lost.sheet] == [-10, -30, 50]
    struck = evening.with_line(passed("a").model_copy(update={"is_struck": True}))
    assert struck.totals == (20, 20, -20, -20)
    forgotten = evening.with_line(passed("d"), before="b")
    assert [row.amounts[0] for row in forgotten.sheet] == [-10, -10, 50, 10]


def test_the_dealer_sits_out_in_turn_unless_one_player_stays_away():
    evening, outs = begun(PUB, extra=1), []
    for id in "abcdef":
        outs.append(evening.next_out)
        evening = evening.with_line(passed(id, evening.next_out))
    assert outs == [0, 1, 2, 3, 4, 0]
    assert evening.with_line(passed("g", 3)).with_line(passed("h", 3)).next_out == 3


def test_a_latecomer_joins_without_changing_the_earlier_lines():
    five = begun(PUB, sauspiel("a")).with_names(NAMES[:5])
    assert five.totals == (10, 10, -10, -10, 0)
    assert five.with_names([*NAMES[:4], ""]).names == NAMES[:4]
    with pytest.raises(NameRefusedError, match="has-played"):
        five.with_line(sauspiel("b", out=2)).with_names([*NAMES[:4], ""])


def test_what_cannot_be_shared_of_the_pot_goes_to_those_who_are_last():
    rules = load_rules("wirtshaus", {"tariff": {"partner": 1}})
    assert begun(rules, passed("a", out=0), extra=1).final_totals == (0, 0, 0, 0, 0)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        (["Anna", " ", "Cilli", "Dori", "Emil"], "too-few"),
        (["Anna", "Bene", "anna ", "Dori", ""], "twice"),
        (["A" * 41, "Bene", "Cilli", "Dori", ""], "too-long"),
    ],
)
def test_names_that_cannot_be_told_apart_are_refused(typed, why):
    with pytest.raises(NameRefusedError, match=why):
        player_names(PUB, typed)


def test_a_full_sheet_refuses_a_line_but_takes_a_correction():
    full = begun(PUB, *(passed(str(it)) for it in range(MOST_LINES)))
    assert full.with_line(sauspiel("7")).line("7").side == (0, 1)
    with pytest.raises(RuleError, match="full"):
        full.with_line(passed("more"))


def test_players_who_are_even_among_themselves_save_a_payment():
    # The largest debt to the largest claim would take four.
    assert sorted(payments([-50, 60, -30, -30, 50])) == [(0, 4, 50), (2, 1, 30), (3, 1, 30)]
    assert payments([0, 0, 0]) == []


def write(evenings, line, minute=0):
    evenings.change("fri", lambda it: it.with_line(line), NOW + timedelta(minutes=minute))


def test_two_phones_lose_no_line_and_a_repeated_one_counts_once(progress):
    evenings = Evenings(progress)
    evenings.add("fri", begun(PUB))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda id: write(evenings, sauspiel(id)), "abcdefab"))
    assert evenings.get("fri").totals == (60, 60, -60, -60)


def test_a_line_that_does_not_fit_is_refused_and_loses_nothing(progress):
    evenings = Evenings(progress)
    evenings.add("fri", begun(PUB, sauspiel("a")))
    with pytest.raises(RuleError):
        write(evenings, sauspiel("b", out=0))
    assert [line.id for line in evenings.get("fri").lines] == ["a"]


def test_evenings_are_kept_apart_and_deleted_one_by_one(progress):
    evenings = Evenings(progress)
    for id in ("fri", "sat"):
        evenings.add(id, begun(PUB))
    progress.set_bookmark("evening/later", {"version": 2})
    write(evenings, passed("a"), minute=5)
    assert [(id, len(it.lines)) for id, it in evenings.all().items()] == [("fri", 1), ("sat", 0)]
    evenings.delete("fri")
    write(evenings, passed("b"))
    assert list(evenings.all()) == ["sat"]


def test_an_import_keeps_the_lines_and_corrections_of_both_copies(database, progress):
    other = Progress(database, Learners(database).add("Other", NOW).id)

    def carry():
        file = write_archive(Transfer(progress).export())
        return Transfer(other).add(read_archive(file).archive)

    here, there = Evenings(progress), Evenings(other)
    here.add("fri", begun(PUB, sauspiel("a")))
    carry()
    assert there.get("fri").model_dump() == here.get("fri").model_dump()
    write(there, sauspiel("a", Ending.LOST), minute=1)
    write(there, passed("b"), minute=2)
    write(here, sauspiel("c"), minute=3)
    carry()
    merged = there.get("fri")
    assert [line.id for line in merged.lines] == ["a", "c", "b"]
    assert merged.line("a").report == replace(sauspiel("a").report, ending=Ending.LOST)
    assert not carry().changed
