import numpy as np

from benchmarks.regret import gains_over
from schafkopf.rules.actions import parse_action
from tests.support.games import deal_of


def test_a_gain_is_the_difference_in_the_chance_of_winning():
    deal = deal_of(
        hands=[
            "H8 GU HA HU E8 EO H7 H9",
            "SU E9 SK HZ E7 EU GO S8",
            "GZ HK S9 HO S7 SO GA EZ",
            "EA GK SZ SA EK G8 G7 G9",
        ],
        contract="sauspiel-E",
        declarer=0,
        play="H7 HZ SO G7 GA GK HU EU",
    )
    view, seek, trump = deal.view(deal.to_move), parse_action("E7"), parse_action("GO")

    def gains(hint):
        return gains_over(hint, {"seek": seek, "trump": trump}, view, np.random.default_rng(0))

    over_seeking, over_trump = gains(seek), gains(trump)
    assert over_seeking["seek"] == over_trump["trump"] == 0
    assert 0 < abs(over_seeking["trump"]) < 1 and over_seeking["trump"] == -over_trump["seek"]
