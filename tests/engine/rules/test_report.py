from random import Random

import pytest

from schafkopf.rules.contracts import Kind
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.report import (
    Ending,
    Report,
    point_ranges,
    reportable_games,
    settle_report,
)
from schafkopf.rules.results import verdict
from tests.support.playouts import random_deal, random_rules
from tests.support.reports import report_of


@pytest.mark.parametrize("preset", PRESETS)
def test_a_report_is_billed_like_the_deal_that_it_tells_of(preset):
    for seed in range(40):
        deal = random_deal(random_rules(Random(seed), preset), seed)
        told = settle_report(deal.rules, *report_of(deal))
        assert (told.payout, told.winners) == (deal.bill.payout, deal.bill.winners)


@pytest.mark.parametrize(
    ("preset", "report", "side", "payout"),
    [
        ("schafkopf", Report(Kind.SIE), (1,), (-520, 1560, -520, -520)),
        ("schafkopf", Report(Kind.WENZ, Ending.TOUT_LOST, 2), (0,), (-420, 140, 140, 140)),
        ("schafkopf", Report(Kind.SAUSPIEL, Ending.WON_SCHWARZ, 3), (2, 0), (60, -60, 60, -60)),
        ("kurz", Report(Kind.SIE, doubles=1), (0,), (2640, -880, -880, -880)),
        ("kurz", Report(Kind.RAMSCH, Ending.TWO_JUNGFRAUEN), (0,), (-120, 40, 40, 40)),
        ("kurz", Report(Kind.RAMSCH, Ending.DURCHMARSCH), (0,), (30, -10, -10, -10)),
        ("wirtshaus", Report(Kind.BETTEL, kontras=3), (3,), (-160, -160, -160, 480)),
        ("sheepshead", Report(Kind.CALL, Ending.LOST_SCHWARZ), (4, 1), (3, -3, 3, 3, -6)),
        ("sheepshead", Report(Kind.ALONE, Ending.WON_SCHWARZ), (0,), (12, -3, -3, -3, -3)),
        ("home-4", Report(Kind.CALL, Ending.LOST), (0, 1), (-2, -2, 2, 2)),
    ],
)
def test_prices_from_the_rules(preset, report, side, payout):
    assert settle_report(load_rules(preset), report, side).payout == payout


@pytest.mark.parametrize("preset", PRESETS)
def test_the_ranges_of_points_are_those_of_the_verdict(preset):
    rules = load_rules(preset)
    ranges, game = point_ranges(rules), reportable_games(rules)[0]
    plain = [points for points in range(121) if not verdict(game, points, tricks=2).schwarz]
    assert sorted(points for it in ranges.values() for points in it) == plain
    for ending, span in ranges.items():
        for points in (span[0], span[-1]):
            found = verdict(game, points, tricks=2)
            assert (found.won, found.schneider) == ("won" in ending, "schneider" in ending)


@pytest.mark.parametrize(
    ("report", "side"),
    [
        (Report(Kind.GEIER), (0,)),
        (Report(Kind.SAUSPIEL, Ending.TOUT_WON), (0, 1)),
        (Report(Kind.SAUSPIEL), (0, 0)),
        (Report(Kind.SOLO), (4,)),
        (Report(Kind.SOLO, runners=2), (0,)),
        (Report(Kind.WENZ, runners=5), (0,)),
        (Report(Kind.SOLO, doubles=1), (0,)),
        (Report(Kind.SIE, kontras=1), (0,)),
        (Report(Kind.SOLO, blitz=True), (0,)),
    ],
)
def test_what_the_table_does_not_know_is_refused(report, side):
    with pytest.raises(RuleError):
        settle_report(load_rules(), report, side)
