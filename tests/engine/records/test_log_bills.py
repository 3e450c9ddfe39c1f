"""The bill of a deal from a log is what was paid at that table."""

import re
from datetime import date

import pytest

from schafkopf.cards import spell
from schafkopf.coach import assess
from schafkopf.records.plain_text import decode
from schafkopf.records.reader import read_bytes, read_file
from schafkopf.records.record import parse_record
from schafkopf.records.replay import load_deal
from schafkopf.records.writer import write_record
from schafkopf.rules.options import Billing
from schafkopf.rules.presets import load_rules
from schafkopf.text.wording import Wording
from tests.support.games import games_file
from tests.support.logs import HEAD, NAMES, logged
from tests.support.playouts import random_deal

RULES = load_rules("schafkopf", {"all_pass": "ramsch", "max_kontras": 0})


def finished(kind, fits=bool):
    return random_deal(RULES, 1, lambda it: it.is_over and it.contract.kind == kind and fits(it))


def read(text):
    [*_, entry] = read_bytes((HEAD + text).encode())
    return load_deal(entry.record_or_raise()), [note.id for note in entry.notes]


def payments(file):
    """By name, from the running totals under each deal."""
    totals = [0] * 4
    for names, row in re.findall(r"Spiel +Preis(.*)Stock\n(.*)", decode(file.read_bytes())):
        before, totals = totals, [int(it) for it in row.split()[2:6]]
        yield {name: b - a for name, a, b in zip(names.split(), before, totals, strict=True)}


def test_every_reference_deal_pays_what_its_score_table_says():
    deals = 0
    for file in games_file("protocols").glob("Schafkopf*"):
        for entry, paid in zip(read_file(file), payments(file), strict=True):
            saved = write_record(load_deal(entry.record_or_raise())).to_json()
            payout = load_deal(parse_record(saved)).bill.payout
            assert dict(zip(entry.players, payout, strict=True)) == paid, entry.id
            assert {note.id for note in entry.notes} <= {"doubles", "kontras"}
            deals += 1
    assert deals == 143


def plain_sauspiel():
    return finished("sauspiel", lambda it: len(it.bill.lines) == 1)


def test_doubles_and_kontra_count_but_are_put_in_nobodys_mouth():
    price = (
        "Das Rufspiel kostet 7 Punkte. 2 mal \naufgedoppelt 28 Punkte. 1 mal gespritzt 56 Punkte."
    )
    deal, notes = read(logged(plain_sauspiel(), price=price))
    assert (deal.bill.value, deal.doubles, deal.kontras) == (56, (), ())
    assert Wording().say(deal.bill.lines[-1].what) == "Someone said Kontra"
    assert notes == ["doubles", "kontras"]
    assert not any(move.phase == "kontra" for move in deal.moves)


def test_the_coach_reckons_in_the_same_money_as_the_bill():
    plain = plain_sauspiel()
    doubled = load_deal(write_record(plain).model_copy(update={"billing": Billing(doubles=2)}))
    last = [it.rewind(len(it.moves) - 5) for it in (plain, doubled)]
    once, fourfold = (assess(it.view(it.to_move), 0).chosen.payout for it in last)
    assert fourfold == pytest.approx(4 * once) != 0


def test_a_price_that_we_cannot_explain_is_told_beside_ours():
    price = "Das Rufspiel kostet 7 Punkte. Doppelt für Bock 14 Punkte."
    deal, notes = read(logged(plain_sauspiel(), price=price))
    assert (deal.bill.value, notes) == (7, ["price"])


def test_a_pot_that_changed_hands_is_told():
    first = logged(plain_sauspiel()).replace("+15  0", "+15  40")
    assert read(first + logged(plain_sauspiel(), 2))[1] == ["pot"]


def test_a_ramsch_price_of_its_own_leaves_the_bonus_alone():
    ramsch = logged(finished("ramsch"), price="Der Ramsch kostet 20 Punkte.")
    schneider = logged(
        plain_sauspiel(), price="Das Rufspiel kostet 9 Punkte. Mit Schneider 14 Punkte."
    )
    assert read(schneider + ramsch)[0].bill.lines[0].add == 20
    assert read(schneider + ramsch + logged(plain_sauspiel()))[0].rules.tariff.bonus == 5


def test_a_tied_ramsch_is_lost_by_whom_the_log_names():
    tied = finished("ramsch", lambda it: it.points.count(max(it.points)) == 2)
    level = [seat for seat in range(4) if tied.points[seat] == max(tied.points)]
    lowest = tied.points.index(min(tied.points))
    for seat in (*level, lowest):
        text = re.sub(r".* verliert .*", f"{NAMES[seat]} verliert den Ramsch", logged(tied))
        deal, notes = read(text)
        assert spell(deal.played) == spell(tied.played)
        expected = (False, ["other-loser"]) if seat == lowest else (True, [])
        assert (deal.bill.payout[seat] < 0, notes) == expected


@pytest.mark.parametrize(("written", "day"), [("01.02.25", date(2025, 2, 1)), ("45.13", None)])
def test_a_deal_has_its_number_and_the_logs_date(written, day):
    text = HEAD.replace("01.02.25", written) + logged(plain_sauspiel(), 7)
    [entry] = read_bytes(text.encode())
    assert (entry.number, entry.date) == (7, day)
