from random import Random

import pytest

from schafkopf.cards import parse_card, parse_cards
from schafkopf.knowledge.count import Tracker
from schafkopf.knowledge.sides import Sides, sides
from schafkopf.rules.actions import Phase
from schafkopf.rules.order import TRUMP
from schafkopf.rules.presets import PRESETS
from tests.support.games import deal_of
from tests.support.playouts import random_rules, random_stages

HANDS = (
    "GA GK G9 G8 H7 E7 S7 S8",
    "EO GO HO EU HA G7 EA SA",
    "SO GU HZ HK GZ EZ EK E9",
    "HU SU H9 H8 E8 SZ SK S9",
)
FIVE_HANDS = (
    "QC QS JD AD 7C 8C",
    "QH JC 10D AC 7S 8S",
    "QD JS KD 10C 9S 7H",
    "JH 9D KC KS 8H 9H",
    "8D 7D 9C 10S KH AS",
)


def sauspiel(play, hands=HANDS, **fields):
    record = {"rules": "schafkopf", "contract": "sauspiel-G", "declarer": 1, **fields}
    return deal_of(record, hands=hands, play=play)


def picked(contract, play):
    record = {"rules": "sheepshead", "hands": FIVE_HANDS, "blind": "AH 10H", "bury": "AH 10H"}
    options = {"partner": "jack"} if contract == "jack" else {}
    return deal_of(record, options=options, contract=contract, declarer=0, play=play)


def check_against_the_deal(deal, seat):
    tracker, order = Tracker(deal.view(seat)), deal.order
    known = tracker.sides
    assert known.declarers <= set(deal.declarers)
    assert not known.defenders & set(deal.declarers)
    assert known.partner in (None, deal.partner)
    if deal.game is None or deal.phase in (Phase.BURYING, Phase.UNDER):
        return
    assert not deal.contract.has_sides or seat in known.declarers | known.defenders
    for other, hand in enumerate(deal.hands):
        held = [card for card in hand if card != deal.under]
        assert all(tracker.may_hold(other, card) for card in held)
        for group in (TRUMP, *order.side_suits):
            has_under = deal.under in hand and group is deal.game.called_group
            assert not tracker.must_follow(other, group) or order.select(held, group) or has_under


@pytest.mark.parametrize("preset", PRESETS)
def test_what_a_seat_is_certain_of_is_true(preset):
    safe = 0
    for seed in range(30):
        rules = random_rules(Random(seed), preset)
        stages = random_stages(rules, seed)
        for number, deal in enumerate(stages):
            seat = (seed + number) % rules.seats
            check_against_the_deal(deal, seat)
            view = deal.view(seat)
            if Tracker(view).is_safe(view.trick):
                safe += 1
                winners = {deal.trick.winner, stages[-1].tricks[len(deal.tricks)].winner}
                assert len({winner in deal.declarers for winner in winners}) == 1
                assert deal.declarers or len(winners) == 1
    assert safe > 20


def test_at_first_only_the_partner_knows_the_sides():
    deal = sauspiel("")
    assert sides(deal.view(0)) == Sides({0, 1}, {2, 3}, 0)
    assert sides(deal.view(1)) == Sides({1}, set(), None)
    assert sides(deal.view(2)) == Sides({1}, {2}, None)


def test_running_away_shows_the_partner_to_all():
    deal = sauspiel("G8 G7 GZ H8")
    assert [sides(deal.view(seat)).partner for seat in range(4)] == [0] * 4


def test_a_follower_may_have_withheld_the_sow():
    hands = (HANDS[2], HANDS[1], HANDS[0], HANDS[3])
    deal = sauspiel("GZ G7 G8 H8", hands, options={"withhold_sow": True})
    assert sides(deal.view(1)) == Sides({1}, {3}, None)
    assert sides(deal.view(0)).partner == 2


def test_a_seeker_is_a_defender_once_he_cannot_have_run_away():
    hands = (
        "GK HU SU H9 E8 SZ SK S9",
        HANDS[1],
        "SO GU HZ HK GZ G9 EK E9",
        "GA G8 H8 H7 EZ E7 S7 S8",
    )
    deal = sauspiel("GK", hands)
    assert sides(deal.view(1)).defenders == set()
    assert sides(deal.view(2)).partner == 3


def test_kontra_shows_a_defender_and_retour_the_partner():
    assert sides(sauspiel("E7", kontras=[2]).view(3)).partner == 0
    assert sides(sauspiel("E7", kontras=[2]).view(1)) == Sides({1}, {2}, None)
    assert sides(sauspiel("E7", kontras=[2, 0]).view(1)).partner == 0


def test_in_sheepshead_whoever_plays_another_card_to_the_called_suit_is_an_opponent():
    assert sides(picked("call-AC", "7C").view(3)).defenders == {3}
    assert sides(picked("call-AC", "7C AC").view(3)) == Sides({0, 1}, {2, 3, 4}, 1)


def test_a_picker_with_the_jack_is_secretly_alone_until_he_plays_it():
    assert sides(picked("jack", "").view(0)) == Sides({0}, {1, 2, 3, 4}, None)
    assert sides(picked("jack", "").view(1)) == Sides({0}, {1}, None)
    assert sides(picked("jack", "JD").view(1)) == Sides({0}, {1, 2, 3, 4}, None)


def test_only_the_picker_counts_the_bury():
    deal = picked("call-AC", "QC 10D KD 9D 7D")
    assert [Tracker(deal.view(seat)).declarers_points for seat in (0, 1)] == [38, 17]
    assert parse_card("AH") in Tracker(deal.view(1)).unseen
    assert parse_card("AH") not in Tracker(deal.view(0)).unseen


def test_voids_and_the_cards_left():
    tracker = Tracker(sauspiel("G8 G7 GZ H8").view(1))
    gras = parse_card("GA").suit
    assert tracker.is_void(3, gras)
    assert tracker.holders(parse_card("GA")) == (0,)
    assert tracker.out(gras) == parse_cards("GA GK G9")
    assert tracker.highest_left(TRUMP) == parse_card("EO")
    assert len(tracker.trumps_out) == 8
