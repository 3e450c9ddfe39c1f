import pytest

from benchmarks.frozen import whole_deal
from benchmarks.strength import Match, gain_of_unbound, scores_of
from schafkopf.coach.arena import Score
from tests.support.situations import in_play


def test_equal_players_come_out_even():
    match = Match("reference", "reference", "sheepshead", seed=0)
    scores = [score for (score,) in scores_of([match], 3)]
    assert match.report(scores).startswith("3 deals: 50.0% ± 0.0 won, payout +0.00")


def test_the_better_player_gains_in_one_seat():
    match = Match("reference", "random", "schafkopf", seed=0, beside="reference")
    scores = [score for (score,) in scores_of([match], 24)]
    assert sum(score.won for score in scores) > 0 and sum(score.gain for score in scores) > 0


def test_the_cost_of_conventions_is_the_difference_in_the_same_deals():
    pairs = [(Score(0.5, 0), Score(1, 0)), (Score(1, 0), Score(1, 0))]
    assert gain_of_unbound(pairs) == "unbound wins +25.0 ± 25.0 more in 100"


@pytest.mark.parametrize("name", ["running-away", "under"])
def test_the_frozen_coach_is_sent_the_deal_behind_a_view(name):
    start, *later = in_play(name, 0)
    for deal in later:
        assert whole_deal(start, deal.view(deal.to_move)).hands == deal.hands
