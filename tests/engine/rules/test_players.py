"""Sheepshead for four and for three."""

from itertools import combinations
from random import Random

import numpy as np
import pytest

from schafkopf.rules.actions import Announce, Bury, Phase, Pick
from schafkopf.rules.conflicts import option_conflicts
from schafkopf.rules.deal import Deal
from schafkopf.rules.game import Game
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import shuffle
from schafkopf.search.gauges import best_buries
from schafkopf.search.translation import encode
from schafkopf.text.moves import question
from schafkopf.text.wording import Wording
from tests.support.playouts import random_deal


def table(players, **options):
    return load_rules("sheepshead", {"players": players, **options})


@pytest.mark.parametrize(("players", "hand", "blind"), [(5, 6, 2), (4, 7, 4), (3, 10, 2)])
def test_the_deal(players, hand, blind):
    setup = shuffle(table(players), 1)
    assert [len(cards) for cards in setup.hands] == [hand] * players
    assert len(setup.blind) == blind


@pytest.mark.parametrize("players", [4, 3])
def test_the_picker_is_alone_and_settles_with_everyone(players):
    rules = table(players)
    picked = Deal.start(shuffle(rules, 1)).apply(Pick())
    assert picked.legal_actions() == (Announce(rules.lone_contract),)
    deal = random_deal(rules, 1, lambda it: it.is_over and it.declarer == 0)
    own, *others = deal.bill.payout
    assert len(set(others)) == 1 and abs(others[0]) in (1, 2, 3)
    assert own == -(players - 1) * others[0]


def test_four_players_bury_four_and_are_told_so():
    deal = random_deal(table(4), 1, lambda it: it.phase is Phase.BURYING)
    view = deal.view(deal.declarer)
    assert Wording().say(question(view)).startswith("Bury four cards.")
    assert "genau vier verschiedene" in Wording("de").say(deal.refusal(Bury(view.hand[:2])))
    assert len(deal.legal_actions()) == 330


@pytest.mark.parametrize("players", [5, 4, 3])
def test_the_search_weighs_every_bury_once(players):
    rules = table(players)
    code = encode(Game(rules, rules.lone_contract))
    hand = Random(players).sample(rules.deck, rules.declarer_hand_size)
    buries = np.array([code.mask(cards) for cards in combinations(hand, rules.blind_size)])
    best, _, chances = best_buries(code, np.full(len(buries), code.mask(hand)), buries)
    assert chances.sum() == pytest.approx(1, abs=0.1)
    assert chances[buries == best[0]] == chances.max()


@pytest.mark.parametrize(
    ("options", "conflict"),
    [({"partner": "jack"}, "jack-alone"), ({"under": "only-aces"}, "under-alone")],
)
def test_rules_for_a_partner_need_five_players(options, conflict):
    assert [it.id for it in option_conflicts(table(4, **options).options)] == [conflict]
