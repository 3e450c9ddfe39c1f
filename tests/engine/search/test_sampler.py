from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from schafkopf.cards import parse_card
from schafkopf.rules.refusals import RuleError
from schafkopf.search.belief import believe, thin
from schafkopf.search.rollouts import world_of
from schafkopf.search.sampler import Sampler
from schafkopf.search.worlds import rebuild
from tests.support.games import deal_of
from tests.support.playouts import unseen_cards
from tests.support.positions import HANDS
from tests.support.situations import NAMES, in_play, stages


def rng():
    return np.random.default_rng(0)


def as_set(worlds):
    return set(map(tuple, worlds.tolist()))


@pytest.mark.parametrize("name", NAMES)
def test_every_sample_is_a_real_deal_with_the_same_view(name):
    for seed in range(2):
        for deal in stages(name, seed)[seed:-1:2]:
            view = deal.view(deal.to_move)
            for world in Sampler(view).draw(3, rng())[0]:
                assert rebuild(view, world).view(view.seat) == view


@pytest.mark.parametrize("name", NAMES)
def test_the_true_deal_is_among_the_worlds_of_every_seat(name):
    for deal in in_play(name, 0)[-14::3]:
        for seat in range(deal.rules.seats):
            sampler = Sampler(deal.view(seat))
            if sampler.count < 20_000:
                worlds = sampler.every()
                assert len(np.unique(worlds, axis=0)) == sampler.count
                assert (worlds == world_of(deal)).all(axis=1).any()


def fits(view, world):
    try:
        return rebuild(view, np.array(world)).view(view.seat) == view
    except RuleError:
        return False


@pytest.mark.parametrize("name", NAMES)
def test_the_worlds_are_exactly_those_that_the_rules_allow(name):
    deal = next(d for d in in_play(name, 1) if len(unseen_cards(d, d.to_move)) <= 5)
    view, true = deal.view(deal.to_move), world_of(deal)
    sampler = Sampler(view)
    bits = [sampler.code.mask([card]) for card in unseen_cards(deal, view.seat)]
    tried = set()
    for places in set(permutations(np.flatnonzero(true & bit)[0] for bit in bits)):
        world = true & ~sum(bits)
        np.add.at(world, list(places), bits)
        tried.add(tuple(world.tolist()))
    assert as_set(sampler.every()) == {world for world in tried if fits(view, world)}


def test_draws_follow_the_leans_exactly():
    deal = next(d for d in in_play("schafkopf", 0) if Sampler(d.view(d.to_move)).count < 300)
    sampler = Sampler(deal.view(deal.to_move))
    leans = rng().uniform(0.5, 2, (32, 7))
    worlds, favour = sampler.draw(20_000, rng(), leans)
    keys = list(map(tuple, worlds.tolist()))
    counts, weights = Counter(keys), dict(zip(keys, favour, strict=True))
    assert set(counts) == as_set(sampler.every())
    for world, weight in weights.items():
        assert counts[world] == pytest.approx(20_000 * weight / sum(weights.values()), abs=2)


def test_thinning_keeps_the_mean_and_repeats_nothing():
    weights, values = rng().exponential(size=500) ** 3, np.arange(500)
    source, means = rng(), []
    for _ in range(200):
        chosen, kept = thin(weights, 50, source)
        assert len(set(chosen)) == len(chosen) == 50
        means.append(kept @ values[chosen])
    assert np.mean(means) == pytest.approx(weights @ values / weights.sum(), rel=0.01)


def test_a_solo_player_is_believed_to_hold_many_trumps():
    view = deal_of(hands=list(HANDS), contract="solo-S", declarer=3, play="G7").view(1)
    belief = believe(view, 500, rng())
    # Ten trumps are out, so an even share would be 3.3.
    assert 5.2 < sum(belief.holds(3, card) for card in view.order.trumps) < 7


def test_whoever_leads_trump_is_believed_to_be_the_partner():
    hands = [HANDS[2], HANDS[1], HANDS[0], HANDS[3]]

    def chance(lead):
        view = deal_of(hands=hands, contract="sauspiel-G", declarer=2, play=lead).view(1)
        belief = believe(view, 500, rng())
        assert sum(belief.partners.values()) == pytest.approx(1)
        assert belief.partners[0] == pytest.approx(belief.holds(0, parse_card("GA")))
        return belief.partners[0]

    assert chance("SO") > 0.8
    assert chance("SK") < 0.45
