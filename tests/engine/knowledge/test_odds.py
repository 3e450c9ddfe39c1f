"""Every figure of the rule sheet's Odds section, to the digits that it gives."""

from fractions import Fraction
from itertools import combinations, product
from math import comb, perm, prod

import pytest

from schafkopf.cards import parse_cards
from schafkopf.knowledge import odds
from schafkopf.rules.presets import PRESETS, load_rules

SCHAFKOPF, SHEEPSHEAD = load_rules("schafkopf"), load_rules("sheepshead")


def per_cent(*chances, places=2):
    return [float(round(100 * chance, places)) for chance in chances]


def test_trumps_in_a_schafkopf_hand():
    expected = [0.42, 4.24, 16.06, 29.65, 29.12, 15.53, 4.37, 0.59, 0.03]
    assert per_cent(*odds.trumps_in_hand(SCHAFKOPF)) == expected


def test_unter_in_a_hand():
    chances = odds.in_hand(SCHAFKOPF, parse_cards("EU GU HU SU"))
    assert per_cent(*chances) == [29.55, 45.03, 21.49, 3.74, 0.19]


def test_all_three_others_follow():
    chances = (odds.all_follow(SCHAFKOPF, 6 - held) for held in (1, 2, 3, 4))
    assert per_cent(*chances, places=1) == [69.6, 50.6, 25.3, 0]


def test_two_missing_unter_in_one_hand():
    assert per_cent(odds.in_one_hand(SCHAFKOPF, 2), places=1) == [30.4]


def test_a_sie():
    assert odds.sie(SCHAFKOPF) == Fraction(1, 10_518_300)
    assert odds.sie(load_rules("kurz")) == Fraction(1, comb(24, 6))


def test_trumps_in_a_sheepshead_hand():
    trumps = odds.trumps_in_hand(SHEEPSHEAD)
    assert odds.mean(trumps) == Fraction("2.625")
    figures = per_cent(trumps[2] + trumps[3], odds.at_least(4, trumps), trumps[0])
    assert figures == [63.51, 21.21, 2.05]


def test_queens():
    some = odds.at_least(1, odds.in_hand(SHEEPSHEAD, parse_cards("QC QS QH QD")))
    assert per_cent(some, odds.in_hand(SHEEPSHEAD, parse_cards("QC QS"))[2]) == [58.43, 3.02]


def test_the_blind():
    assert odds.mean_blind_points(SHEEPSHEAD) == Fraction("7.5")
    assert per_cent(odds.at_least(1, odds.trumps_in_blind(SHEEPSHEAD, held=4))) == [63.08]


@pytest.mark.parametrize("preset", PRESETS)
def test_the_chances_sum_to_exactly_one(preset):
    assert sum(odds.trumps_in_hand(load_rules(preset))) == 1


@pytest.mark.parametrize("preset", ["schafkopf", "kurz", "sheepshead"])
def test_the_formulas_agree_with_placing_each_missing_card(preset):
    rules, missing = load_rules(preset), 4
    room = [rules.hand_size] * (rules.seats - 1) + [rules.blind_size]
    players, everywhere, together = set(range(rules.seats - 1)), 0, 0
    for places in product(range(len(room)), repeat=missing):
        ways = prod(perm(size, places.count(place)) for place, size in enumerate(room))
        everywhere += ways * (players <= set(places))
        together += ways * (len(set(places)) == 1 and places[0] in players)
    assert odds.all_follow(rules, missing) == Fraction(everywhere, perm(sum(room), missing))
    assert odds.in_one_hand(rules, missing) == Fraction(together, perm(sum(room), missing))


def test_drawing_agrees_with_listing_every_draw():
    draws = [sum(card < 5 for card in draw) for draw in combinations(range(7), 4)]
    assert odds.drawing(5, 7, 4) == tuple(Fraction(draws.count(n), len(draws)) for n in range(5))
