"""The model of how people bid, judged on games that it was not fitted to."""

import numpy as np
import pytest

from schafkopf.cards import parse_cards
from schafkopf.rules.contracts import parse_contract
from schafkopf.rules.game import usual_game
from schafkopf.rules.presets import load_rules
from schafkopf.search import bidders
from schafkopf.search.belief import believe
from schafkopf.search.translation import encode
from tests.support.games import deal_of, rows
from tools.bidders.fit import HELD_OUT

CODE = encode(usual_game(load_rules("schafkopf")))


def masks(*hands):
    return np.array([CODE.mask(parse_cards(hand)) for hand in hands])


def likeliest(hand, seat):
    wishes = bidders.wishes(CODE, masks(hand), seat)
    chances = {None: wishes.passing, **wishes.games}
    assert sum(chances.values()) == pytest.approx(1)
    return max(chances, key=lambda game: chances[game][0])


def test_it_foretells_most_passes_and_most_games():
    games = rows("human.jsonl")[::HELD_OUT]
    passes = [
        likeliest(hand, seat) is None
        for row in games
        if row["contract"].startswith("sauspiel")
        for seat, hand in enumerate(row["hands"][: row["declarer"]])
    ]
    bids = [
        likeliest(row["hands"][row["declarer"]], row["declarer"]) == parse_contract(row["contract"])
        for row in games
    ]
    assert np.mean(passes) > 0.9 and np.mean(bids) > 0.6


def test_a_sow_that_may_not_be_called_is_never_wanted():
    games = bidders.wishes(CODE, masks("EO GO HU HA H9 EA G9 G7"), 0).games
    assert games[parse_contract("sauspiel-E")] == games[parse_contract("sauspiel-S")] == 0


def test_drawn_players_bid_as_often_as_the_chances_say():
    hands = np.repeat(masks("EO GO GU HA H9 HK EA G7"), 4000)
    drawn = bidders.drawn_margins(CODE, hands, 1, np.random.default_rng(0))
    alone = np.max([margins for game, margins in drawn.items() if game.is_alone], axis=0) >= 0
    games = bidders.wishes(CODE, hands[:1], 1).games
    wanted = sum(chance[0] for game, chance in games.items() if game.is_alone)
    assert 0.02 < wanted < 0.98 and alone.mean() == pytest.approx(wanted, abs=0.03)


def test_the_declarers_sampled_hand_has_as_many_trumps_as_a_real_one():
    errors = []
    for seed, row in enumerate(rows("human.jsonl")[::HELD_OUT][:200]):
        deal = deal_of(row, play="")
        belief = believe(deal.view((deal.declarer + 1) % 4), 50, np.random.default_rng(seed))
        trumps = np.bitwise_count(belief.worlds[:, deal.declarer] & belief.code.record["trumps"])
        real = sum(map(deal.order.is_trump, deal.setup.hands[deal.declarer]))
        errors.append(belief.weights @ trumps - real)
    assert abs(np.mean(errors)) < 0.15
