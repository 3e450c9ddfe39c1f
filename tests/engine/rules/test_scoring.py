from dataclasses import replace

import pytest

from schafkopf.cards import parse_cards
from schafkopf.rules.actions import Phase
from schafkopf.rules.contracts import Kind, parse_contract
from schafkopf.rules.game import Game, usual_game
from schafkopf.rules.presets import load_rules
from schafkopf.rules.results import runners, verdict
from schafkopf.rules.tricks import trick_of
from schafkopf.text.wording import Wording
from tests.support.playouts import random_deal
from tests.support.positions import after, dealt


def game(contract, **options):
    return Game(load_rules("schafkopf", options), parse_contract(contract))


@pytest.mark.parametrize(
    ("points", "tricks", "options", "expected"),
    [
        (61, 4, {}, (True, False, False)),
        (60, 4, {}, (False, False, False)),
        (90, 6, {}, (True, False, False)),
        (91, 6, {}, (True, True, False)),
        (31, 2, {}, (False, False, False)),
        (30, 2, {}, (False, True, False)),
        (90, 6, {"schneider_at": 30}, (True, True, False)),
        (30, 2, {"schneider_at": 29}, (False, False, False)),
        (120, 7, {}, (True, True, False)),
        (120, 7, {"schwarz": "no-points"}, (True, True, True)),
        (0, 0, {}, (False, True, True)),
    ],
)
def test_thresholds(points, tricks, options, expected):
    assert verdict(game("solo-H", **options), points, tricks) == expected


@pytest.mark.parametrize(
    ("contract", "options", "cards", "paid", "held"),
    [
        ("sauspiel-G", {}, "EO GO", 0, True),
        ("sauspiel-G", {}, "EO GO HO EU", 3, True),
        ("sauspiel-G", {}, "H7", 13, False),
        ("solo-H", {}, "H7", 8, False),
        ("wenz", {}, "EU GU", 2, True),
        ("wenz", {"wenz_runners": 3}, "EU GU", 0, True),
        ("wenz-G", {}, "EU GU", 0, True),
        ("bettel", {}, "EO GO HO", 0, False),
    ],
)
def test_runners(contract, options, cards, paid, held):
    run = runners(game(contract, **options), parse_cards(cards))
    assert (run.paid, run.held) == (paid, held)


def ramsch(*won):
    """The bill of a Ramsch with these (winner, cards) as its tricks; the first card wins."""
    deal = after(dealt(all_pass="ramsch"), "pass," * 4)
    tricks = [trick_of(usual_game(deal.rules), parse_cards(cards), seat) for seat, cards in won]
    assert [trick.winner for trick in tricks] == [seat for seat, _ in won]
    return deal.changed(tricks=tuple(tricks), phase=Phase.OVER, to_move=None).bill


@pytest.mark.parametrize(
    ("tricks", "loser", "note"),
    [
        ([(1, "EA E7 E8 E9"), (1, "S9 S8 S7 G7"), (0, "GA G8 G9 SZ")], 0, None),
        ([(1, "EA E7 E8 E9"), (1, "S9 S8 S7 G7"), (0, "H9 GA H8 H7")], 1, "tie-tricks"),
        ([(1, "H9 H8 EA E7"), (0, "HA G7 G8 G9")], 1, "tie-trumps"),
        ([(1, "GO E7 E8 E9"), (0, "HO G7 G8 G9")], 1, "tie-highest-trump"),
        ([(1, "EA E7 E8 E9"), (0, "GA G7 G8 G9")], 0, "tie-later-trick"),
    ],
)
def test_ramsch_ties(tricks, loser, note):
    bill = ramsch(*tricks)
    assert bill.payout.index(min(bill.payout)) == loser
    assert [each.id for each in bill.notes] == ([note] if note else [])
    assert all(f"Seat {loser} loses for" in Wording().say(each) for each in bill.notes)


def test_each_jungfrau_doubles_a_ramsch():
    assert ramsch((0, "EA E7 E8 E9"), (1, "GK G7 G8 G9")).payout == (-120, 40, 40, 40)


def test_a_durchmarsch_wins_without_jungfrau():
    bill = ramsch((2, "EA E7 E8 E9"), (2, "GK G7 G8 G9"))
    assert bill.payout == (-10, -10, 30, -10)
    assert Wording().say(bill.result).startswith("Seat 2 took every trick")


def finished(kind, won):
    def is_wanted(deal):
        is_kind = deal.is_over and deal.contract and deal.contract.kind is kind
        return is_kind and deal.kontras and (deal.declarer in deal.bill.winners) == won

    return random_deal(load_rules("wirtshaus"), seed=1, until=is_wanted)


@pytest.mark.parametrize(
    ("kind", "won", "each"),
    [(Kind.SAUSPIEL, True, 40), (Kind.SAUSPIEL, False, -40), (Kind.WENZ, False, 0)],
)
def test_the_pot_goes_with_a_sauspiel_and_is_never_multiplied(kind, won, each):
    deal = finished(kind, won)
    plain, with_pot = deal.bill, replace(deal, pot=80).bill
    extra = [b - a for a, b in zip(plain.payout, with_pot.payout, strict=True)]
    assert extra == [each * (seat in deal.declarers) for seat in range(4)]
    assert with_pot.pot_change == -2 * each


def test_a_doubler_doubles_the_hand():
    rules = load_rules("sheepshead", {"all_pass": "doubler"})
    deal = random_deal(rules, seed=1, until=lambda deal: deal.is_over and deal.game)
    assert replace(deal, doubler=True).bill.payout == tuple(2 * paid for paid in deal.bill.payout)
