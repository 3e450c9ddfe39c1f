import pytest

from benchmarks.frozen import whole_deal
from benchmarks.strength import Match
from tests.support.situations import in_play


def test_equal_players_come_out_even():
    match = Match("reference", "reference", "sheepshead", seed=0)
    assert match.report(list(match.scores(3))).startswith("3 deals: 50.0% ± 0.0 won, payout +0.00")


def test_the_better_player_gains_in_one_seat():
    match = Match("reference", "random", "schafkopf", seed=0, beside="reference")
    scores = list(match.scores(24))
    assert sum(score.won for score in scores) > 0 and sum(score.gain for score in scores) > 0


@pytest.mark.parametrize("name", ["running-away", "under"])
def test_the_frozen_coach_is_sent_the_deal_behind_a_view(name):
    start, *later = in_play(name, 0)
    for deal in later:
        assert whole_deal(start, deal.view(deal.to_move)).hands == deal.hands
