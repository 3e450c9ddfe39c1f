"""What holds at any table, at any moment of a deal, whatever a player tries."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from schafkopf.cards import count_points
from schafkopf.rules.actions import Bury, Phase
from schafkopf.rules.refusals import RuleError
from schafkopf.text.catalogue import LANGUAGES
from schafkopf.text.wording import Wording
from tests.support.strategies import actions, histories


@given(histories(), st.lists(actions, min_size=4, max_size=8))
def test_a_move_is_either_offered_or_refused_with_a_sentence(stages, tried):
    # One stage of each phase, or card play would crowd out the rest.
    for deal in {stage.phase: stage for stage in reversed(stages)}.values():
        legal = deal.legal_actions()
        for action in tried:
            if isinstance(action, Bury) and set(action.cards) <= set(deal.rules.deck):
                action = Bury(deal.order.sort(action.cards))
            refusal = deal.refusal(action)
            assert (refusal is None) == (action in legal)
            if refusal:
                with pytest.raises(RuleError):
                    deal.apply(action)
                assert all("{" not in Wording(language).say(refusal) for language in LANGUAGES)


@given(histories())
def test_no_card_and_no_point_is_lost_or_made_in_play(stages):
    for deal in stages:
        if deal.phase is Phase.PLAYING:
            aside = deal.setup.blind if deal.declarer is None else deal.bury
            held = [card for hand in deal.hands for card in hand]
            assert sorted([*held, *deal.played, *aside]) == sorted(deal.rules.deck)
            lying = [play.card for play in deal.trick.plays]
            assert sum(deal.points) == count_points(deal.played) - count_points(lying)
    bill = stages[-1].bill
    assert sum(bill.payout) + bill.pot_change == 0


@given(histories(), st.data())
def test_taking_moves_back_restores_the_deal_as_it_stood(stages, data):
    earlier = data.draw(st.sampled_from(stages))
    assert stages[-1].rewind(len(earlier.moves)) == earlier
