from dataclasses import replace

import pytest

from schafkopf.cards import spell
from schafkopf.rules.bill import Bill
from schafkopf.rules.facts import Statement
from schafkopf.rules.match import Match
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import shuffle
from tests.support.positions import after


def with_game(match, *by_player):
    """The match after a game that paid these amounts to the players."""
    seats = {match.seat_of(player): paid for player, paid in enumerate(by_player)}
    payout = tuple(seats.get(seat, 0) for seat in range(match.rules.seats))
    bill = Bill(result=Statement("result.points-won"), payout=payout)
    return replace(match, bills=(*match.bills, bill))


def with_games(match, count, *by_player):
    for _ in range(count):
        match = with_game(match, *by_player)
    return match


def passed_out(match):
    return match.after(after(match.next_deal(seed=1), "pass," * match.rules.seats))


def test_the_deal_passes_left_even_when_thrown_in():
    match = passed_out(Match(load_rules()))
    assert [match.seat_of(player) for player in range(4)] == [3, 0, 1, 2]
    assert match.games_played == 0


@pytest.mark.parametrize(
    ("preset", "games"),
    [("schafkopf", 8), ("sheepshead", 10), ("home-3", 6), ("home-4", 8), ("home-5", 10)],
)
def test_the_length_of_a_match(preset, games):
    match = with_games(Match(load_rules(preset)), games - 1, 2, -1, -1)
    assert not match.is_over
    match = with_game(match, 2, -1, -1)
    assert match.is_over
    assert match.totals[:3] == (2 * games, -games, -games)
    with pytest.raises(ValueError, match="over"):
        match.next_deal(seed=1)


def test_games_follow_while_the_top_is_tied():
    match = with_games(Match(load_rules()), 9, 10, 10, -10, -10)
    assert not match.is_over
    assert not passed_out(match).is_over
    assert with_game(match, 10, -10, 10, -10).is_over


def test_the_pot_fills_and_what_is_left_is_shared():
    match = passed_out(passed_out(Match(load_rules("schafkopf", {"all_pass": "pot"}))))
    assert (match.pot, match.next_deal(seed=1).pot, match.totals) == (80, 80, (-20,) * 4)
    assert with_games(match, 8, 30, -10, -10, -10).totals == (240, -80, -80, -80)


def test_doublers_queue_up_and_are_used_one_by_one():
    match = passed_out(passed_out(Match(load_rules("sheepshead", {"all_pass": "doubler"}))))
    doubled = [with_games(match, games, 1, -1).next_deal(seed=1).doubler for games in range(3)]
    assert doubled == [True, True, False]


def test_an_unfinished_deal_is_not_entered():
    match = Match(load_rules())
    with pytest.raises(ValueError, match="not finished"):
        match.after(match.next_deal(seed=1))


def test_a_seed_stands_for_the_same_cards_for_ever():
    assert [spell(hand) for hand in shuffle(load_rules(), seed=1).hands] == [
        "G9 HU GZ SK HO GA EA SA",
        "SO HA S7 S8 EO H7 SZ GO",
        "SU G8 E9 EU S9 H9 E8 G7",
        "GU EK E7 GK EZ HK H8 HZ",
    ]
    assert spell(shuffle(load_rules("sheepshead"), seed=1).blind, "french") == "8H 10H"
