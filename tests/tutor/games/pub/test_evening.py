from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from schafkopf.rules.match import Match
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.report import Ending
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.pub import sheet_html
from schafkopf_tutor.games.pub.evening import MOST_LINES, Evening, Line, player_names
from schafkopf_tutor.games.pub.line_keys import first_taps, line_keys, line_of
from schafkopf_tutor.games.pub.payments import payments
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.shared.keypad import read_taps
from schafkopf_tutor.shared.refusals import RefusedError
from tests.support.evenings import NAMES, PUB, begun, passed, sauspiel
from tests.support.playouts import playout, random_rules
from tests.support.reports import report_of
from tests.support.strategies import tables

WORDS = Wording(catalogue=CATALOGUE)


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
    keyed = [it for it in groups if it.keys]
    for number in range(20):
        taps = {it.name: [rng.choice(it.keys).value] for it in rng.sample(keyed, len(keyed))}
        taps["amount"] = [str(rng.randrange(100))]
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
    assert evening.with_struck("a", True).totals == (20, 20, -20, -20)
    assert lost.with_struck("b", True).with_struck("b", False).totals == lost.totals
    forgotten = evening.with_line(passed("d"), before="b")
    assert [row.amounts[0] for row in forgotten.sheet] == [-10, -10, 50, 10]


def free_line(evening, payers, receivers, amount):
    taps = {"game": ["free"], "out": ["4"], "payers": payers, "receivers": receivers}
    pressed = read_taps(line_keys(evening, WORDS), {**taps, "amount": [amount]})
    return pressed and line_of("free", pressed)


@pytest.mark.parametrize(
    ("payers", "receivers", "amounts"),
    [
        (["1"], ["0", "2", "3"], (25, -75, 25, 25, 0)),
        (["0", "2", "3"], ["1"], (-25, 75, -25, -25, 0)),
        (["3", "0"], ["1", "2"], (-25, 25, 25, -25, 0)),
        (["0"], ["3"], (-25, 0, 0, 25, 0)),
    ],
)
def test_a_free_amount_is_paid_as_typed_and_leaves_the_pot(payers, receivers, amounts):
    evening = begun(PUB, passed("a", out=0), extra=1)
    evening = evening.with_line(free_line(evening, payers, receivers, "25"))
    stored = Evening.model_validate(evening.model_dump(mode="json"))
    assert (stored.sheet[-1].amounts, stored.match.pot) == (amounts, 40)


@pytest.mark.parametrize("typed", ["", "0", "-5", "0,50", "2.5", "zehn", "123456"])
def test_a_free_amount_is_a_whole_number(typed):
    assert free_line(begun(PUB, extra=1), ["0"], ["1"], typed) is None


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
    with pytest.raises(RefusedError, match="has-played"):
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
    with pytest.raises(RefusedError, match=why):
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
