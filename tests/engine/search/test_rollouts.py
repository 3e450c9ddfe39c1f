from itertools import product
from random import Random

import numpy as np
import pytest

from schafkopf import maxims
from schafkopf.coach.arena import Contest, shuffled_deal
from schafkopf.coach.values.outcomes import add_stakes
from schafkopf.rules.actions import Play
from schafkopf.rules.contracts import contracts_at
from schafkopf.rules.game import usual_game
from schafkopf.rules.presets import load_rules
from schafkopf.search import gauges
from schafkopf.search.belief import believe
from schafkopf.search.kernels.layout import EVERYONE
from schafkopf.search.rollouts import catch_up, likely_line, position_of, roll_out, world_of
from schafkopf.search.translation import encode
from tests.support.playouts import reshuffled
from tests.support.situations import NAMES, in_play, stages


def played(deal, cards):
    for card in cards:
        deal = deal.apply(Play(card)).without_kontra()
    return deal


@pytest.mark.parametrize("name", NAMES)
def test_the_kernels_allow_the_same_cards_as_the_rules(name):
    for deal in (deal for seed in range(3) for deal in in_play(name, seed)):
        world, legal = world_of(deal)[None], deal.view(deal.to_move).legal_cards()
        for card in deal.hands[deal.to_move]:
            table = deal.changed(trick=deal.trick.add(deal.game, card, card == deal.under))
            assert (catch_up(table, world)[1][0] > 0) == (card in legal)


@pytest.mark.parametrize("name", NAMES)
def test_rollouts_are_legal_and_pay_as_the_bill_does(name):
    for deal in (deal for seed in range(6) for deal in in_play(name, seed)[1::9]):
        end, position = played(deal, likely_line(deal)), position_of(deal)
        bill = end.bill
        for seat in range(deal.rules.seats):
            outcomes = roll_out(encode(deal.game), position, seat)
            [outcome] = add_stakes(deal.view(seat), deal.game, position, outcomes)
            assert outcome["payout"] == bill.payout[seat]
            assert outcome["win"] == (seat in bill.winners)
            if end.declarers:
                is_declaring = seat in end.declarers
                assert outcome["points"] == (bill.points if is_declaring else 120 - bill.points)
                taker = end.tricks[len(deal.tricks)].winner
                assert outcome["trick"] == ((taker in end.declarers) == is_declaring)


@pytest.mark.parametrize("practised", [0, EVERYONE])
@pytest.mark.parametrize("name", NAMES)
def test_the_policy_does_not_see_hidden_cards(name, practised):
    for deal in in_play(name, 0)[1:20:3]:
        other = reshuffled(deal, deal.to_move, Random(0))
        assert likely_line(other, None, practised)[0] == likely_line(deal, None, practised)[0]


@pytest.mark.parametrize("preset", ["schafkopf", "sheepshead"])
def test_the_policy_mostly_plays_as_the_rules_of_thumb(preset):
    agreed = []
    for seed in range(15):
        deal = shuffled_deal(load_rules(preset), Contest.CARDS, f"policy {seed}")
        while not deal.is_over:
            view = deal.view(deal.to_move)
            card = maxims.advise(view).action.card
            if len(view.legal_cards()) > 1:
                agreed.append(likely_line(deal)[0] == card)
            deal = played(deal, [card])
    assert np.mean(agreed) > 0.85


def test_an_opponent_who_leaves_the_rules_of_thumb_is_expected_to_play_on_well():
    shares = {0: [], EVERYONE: []}
    for seed, practised in product(range(12), shares):
        deal = shuffled_deal(load_rules(), Contest.CARDS, f"reading {seed}")
        deal = played(deal, likely_line(deal, None, practised)[:20])
        belief = believe(deal.view(deal.to_move), 100, np.random.default_rng(0))
        marked, is_declaring = belief.positions["practised"], deal.to_move in deal.declarers
        assert (marked >> deal.to_move & 1).all()
        foes = [seat for seat in range(4) if (seat in deal.declarers) != is_declaring]
        shares[practised] += [belief.weights @ (marked >> seat & 1) for seat in foes]
    assert np.mean(shares[0]) < 0.6 < 0.7 < np.mean(shares[EVERYONE])


def test_gauges_measure_hands_as_the_rules_of_thumb_do():
    rules = load_rules("wirtshaus")
    code = encode(usual_game(rules))
    hands = [hand for seed in range(2) for hand in stages("schafkopf", seed)[0].setup.hands]
    masks = np.array([code.mask(hand) for hand in hands])
    for level in (rules.ladder[0], *rules.ladder[2:7]):
        for contract in contracts_at(level)[:2]:
            rated = [maxims.prospects.rate(rules, hand, contract, 0).margin for hand in hands]
            assert gauges.margins(code, contract, masks, 0) == pytest.approx(rated, abs=1e-9)
