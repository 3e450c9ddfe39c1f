"""A table at which the last seat may not pass."""

import numpy as np
import pytest

from schafkopf import maxims
from schafkopf.coach.commentary import comment
from schafkopf.records.record import parse_record
from schafkopf.records.replay import load_deal
from schafkopf.rules.actions import Pass, Pick
from schafkopf.rules.conflicts import option_conflicts
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.setup import shuffle
from schafkopf.search.belief import believe
from schafkopf.search.forecast import NOBODY, forecast_picker

FORCED = {"all_pass": "forced-pick"}


def after_passes(count, **options):
    deal = Deal.start(shuffle(load_rules("sheepshead", options), 3))
    return deal.apply_all(Pass() for _ in range(count))


@pytest.mark.parametrize("players", [5, 4, 3])
def test_only_the_last_seat_may_not_pass(players):
    deal = after_passes(players - 2, players=players, **FORCED)
    assert deal.legal_actions() == (Pass(), Pick())
    assert not deal.apply(Pick()).auction.is_forced
    last = deal.apply(Pass())
    assert last.legal_actions() == (Pick(),)
    assert last.refusal(Pass()).id == "must-pick"


def test_nobody_takes_it_for_a_sign_of_strength():
    def trumps_expected(**options):
        view = after_passes(4, **options).apply(Pick()).view(0)
        belief = believe(view, 300, np.random.default_rng(1))
        return sum(belief.holds(4, trump) for trump in view.order.trumps)

    assert trumps_expected(**FORCED) < trumps_expected() - 0.3
    before = after_passes(4, **FORCED)
    assert comment(before.view(0), before.apply(Pick()).view(0)).id == "forced-pick"


def test_a_hopeless_hand_is_told_why_it_picks():
    hands = [None, None, None, None, "7C 8C 7S 8S 7H 8H"]
    fields = {"rules": "sheepshead", "options": FORCED, "auction": "pass pass pass pass"}
    advice = maxims.advise(load_deal(parse_record({**fields, "hands": hands})).view(4))
    assert (advice.action, advice.reason.id) == (Pick(), "must-pick")


def test_whoever_passes_expects_somebody_to_pick():
    view = after_passes(2, **FORCED).view(2)
    belief = believe(view, 100, np.random.default_rng(1))
    assert NOBODY not in forecast_picker(belief.code, view, belief.worlds)


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"auction": "pass pass pass pass pass"}, "must-pick"),
        ({"contract": "leaster"}, "game-not-played"),
    ],
)
def test_a_record_cannot_be_passed_out(fields, code):
    record = parse_record({"rules": "sheepshead", "options": FORCED, "hands": [None] * 5, **fields})
    with pytest.raises(RuleError) as caught:
        load_deal(record)
    assert caught.value.code == code


def test_the_rule_for_leasters_conflicts_with_it():
    options = load_rules("sheepshead", {**FORCED, "leaster_needs_trick": False}).options
    assert [it.id for it in option_conflicts(options)] == ["forced-leaster"]
