from random import Random

import numpy as np
import pytest

from benchmarks.bot_humans import agreements, choices
from schafkopf import maxims
from schafkopf.coach.arena import Contest, shuffled_deal
from schafkopf.coach.players import human
from schafkopf.coach.values.outcomes import add_stakes
from schafkopf.rules.actions import Play
from schafkopf.rules.contracts import contracts_at
from schafkopf.rules.game import usual_game
from schafkopf.rules.presets import load_rules
from schafkopf.search import gauges
from schafkopf.search.belief import believe
from schafkopf.search.company import Company
from schafkopf.search.kernels.features import NOTE_VALUES
from schafkopf.search.kernels.layout import STRONG, STYLES
from schafkopf.search.rollouts import catch_up, likely_line, position_of, roll_out, world_of
from schafkopf.search.translation import encode
from tests.support.games import rows
from tests.support.playouts import reshuffled
from tests.support.situations import NAMES, in_play, stages
from tools.policy.decisions import HELD_OUT, noted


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
            assert (catch_up(table, world)[1].min() > 0) == (card in legal)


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


@pytest.mark.parametrize("style", range(STYLES))
@pytest.mark.parametrize("name", NAMES)
def test_the_policy_does_not_see_hidden_cards(name, style):
    for deal in in_play(name, 0)[1:20:3]:
        other = reshuffled(deal, deal.to_move, Random(0))
        assert likely_line(other, None, style)[0] == likely_line(deal, None, style)[0]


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


@pytest.mark.parametrize("style", range(STYLES))
def test_a_players_cards_tell_his_style(style):
    shares = []
    for seed in range(12):
        deal = shuffled_deal(load_rules(), Contest.CARDS, f"reading {seed}")
        deal = played(deal, likely_line(deal, None, style)[:24])
        belief = believe(deal.view(deal.to_move), 100, np.random.default_rng(0))
        assert (belief.positions["styles"][:, deal.to_move] == STRONG).all()
        others = np.delete(belief.styles, deal.to_move, axis=1)
        shares.append(belief.weights @ others[..., style].mean(axis=1))
    assert np.mean(shares) > Company.MIXED.shares[style] + 0.02


def test_in_any_company_all_deals_that_fit_count_alike():
    deal = shuffled_deal(load_rules(), Contest.CARDS, "alike")
    deal = played(deal, likely_line(deal)[:9])
    belief = believe(deal.view(deal.to_move), 100, np.random.default_rng(0), company=Company.ANY)
    assert belief.weights == pytest.approx(np.full(100, 0.01))


@pytest.mark.parametrize("name", NAMES)
def test_every_note_picks_a_row_of_its_own(name):
    deal = in_play(name, 0)[0]
    code = encode(deal.game)
    cards = code.places(likely_line(deal))
    found = noted(code.record, position_of(deal), cards, cards)
    assert max(found["spot"].max(), found["cards"].max()) < NOTE_VALUES


def test_the_human_policy_knows_people_better_than_the_rules_of_thumb_do():
    positions = list(choices(rows("human.jsonl")[::HELD_OUT][:40]))
    by_policy = np.mean([human(view, 0) == action for view, action in positions])
    assert by_policy > max(0.7, np.mean(agreements(positions)) + 0.02)


def test_gauges_measure_hands_as_the_rules_of_thumb_do():
    rules = load_rules("wirtshaus")
    code = encode(usual_game(rules))
    hands = [hand for seed in range(2) for hand in stages("schafkopf", seed)[0].setup.hands]
    masks = np.array([code.mask(hand) for hand in hands])
    for level in (rules.ladder[0], *rules.ladder[2:7]):
        for contract in contracts_at(level)[:2]:
            rated = [maxims.prospects.rate(rules, hand, contract, 0).margin for hand in hands]
            assert gauges.margins(code, contract, masks, 0) == pytest.approx(rated, abs=1e-9)
