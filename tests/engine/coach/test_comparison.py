"""The comparison of two cards: what it finds in a known deal, and that all it says is true."""

from itertools import permutations
from random import Random

import pytest

from schafkopf.cards import parse_card
from schafkopf.coach.comparison import compare, effect
from schafkopf.coach.explain import Certainty, claims_in
from schafkopf.records.record import Record
from schafkopf.records.replay import load_deal
from schafkopf.rules.actions import Play
from schafkopf.text.catalogue import ENGINE_CATALOGUE, LANGUAGES
from schafkopf.text.wording import Wording
from tests.support import positions
from tests.support.advised import parts
from tests.support.games import deal_of
from tests.support.playouts import random_rules, random_stages

HANDS = (
    "EO GO EU HA H9 GA G7 E7",
    "HO HZ H7 EA EK E9 E8 SZ",
    "SO GU HK GZ GK G9 SA S7",
    "HU SU H8 EZ G8 SK S9 S8",
)
SOLO, SAUSPIEL = "solo-H", "sauspiel-E"
SECOND_LEADS = "EU HO HK H8"
DEALS = 150


def tactic(contract, play, card, other, is_open=True):
    deal = load_deal(Record(hands=HANDS, contract=contract, declarer=0, play=play))
    view, cards = deal.view(deal.to_move), (parse_card(card), parse_card(other))
    assert set(cards) <= set(view.legal_cards())
    return compare(view, *cards, deal if is_open else None).tactic


@pytest.mark.parametrize(
    ("contract", "play", "card", "other", "theme"),
    [
        (SOLO, "", "EO", "GA", "drawing-trumps"),
        (SOLO, "", "EO", "H9", "which-trump"),
        (SOLO, "", "H9", "EO", "which-trump"),
        (SOLO, "", "GA", "G7", "which-lead"),
        (SOLO, "", "G7", "GA", "which-lead"),
        (SOLO, "", "GA", "EO", "forcing"),
        (SOLO, SECOND_LEADS, "H7", "EA", "trump-in-defence"),
        (SOLO, SECOND_LEADS, "EA", "SZ", "letting-a-friend-trump"),
        (SAUSPIEL, SECOND_LEADS, "E8", "H7", "running-away"),
        (SAUSPIEL, "H9 H7 HK HU", "EZ", "S8", "seeking"),
        (SOLO, "EU H7", "SO", "HK", "taking-the-trick"),
        (SOLO, "GA", "HZ", "E8", "taking-the-trick"),
        (SOLO, "GA", "HO", "H7", "going-high"),
        (SOLO, "GA", "H7", "HO", "winning-low"),
        (SOLO, "GA", "E8", "HZ", "ducking"),
        (SOLO, "E7 EA", "HK", "S7", "overtaking-a-friend"),
        (SOLO, "E7 EA", "GZ", "S7", "smearing"),
        (SOLO, "EU", "HZ", "H7", "smearing"),
        (SOLO, "EO", "HZ", "H7", "what-to-keep"),
        (SOLO, "EO", "H7", "HZ", "holding-back"),
        (SOLO, "GA", "SZ", "EA", "making-a-void"),
    ],
)
def test_with_open_cards(contract, play, card, other, theme):
    found = tactic(contract, play, card, other)
    assert found.theme == theme
    assert found.hint.key in ENGINE_CATALOGUE


@pytest.mark.parametrize(
    ("card", "other", "theme"),
    [("GA", "EO", "cashing"), ("G7", "EO", "keeping-trumps"), ("G7", "E7", "which-lead")],
)
def test_a_void_that_has_not_been_shown_names_no_theme(card, other, theme):
    assert tactic(SOLO, "", card, other, is_open=False).theme == theme


def random_comparisons(deals):
    """And first a partner who may run away, which random deals seldom give."""
    deal = load_deal(Record(hands=HANDS, contract=SAUSPIEL, declarer=0, play=SECOND_LEADS))
    for card, other in permutations(deal.view(1).legal_cards(), 2):
        yield deal, card, compare(deal.view(1), card, other)
    for seed in range(deals):
        rng = Random(seed)
        for deal in random_stages(random_rules(rng), seed):
            view = None if deal.is_over else deal.view(deal.to_move)
            pairs = list(permutations(view.legal_cards(), 2)) if view else []
            for card, other in rng.sample(pairs, min(2, len(pairs))):
                yield deal, card, compare(view, card, other, rng.choice((None, None, deal)))


def test_all_that_is_said_of_random_pairs_is_true_of_the_cards():
    said = {}
    for deal, card, (found, objection) in random_comparisons(DEALS):
        statements, view = [objection, *([found.hint] if found else [])], deal.view(deal.to_move)
        if deal.declarers and not deal.contract.is_by_tricks and card != view.under:
            statements.append(effect(view, card))
        for claim in claims_in(deal.to_move, Play(card), *statements):
            assert claim.certainty is Certainty.LIKELY or claim.holds(deal), (claim, deal)
        said |= {it.key: it for it in statements}
    sentences = {key for key in ENGINE_CATALOGUE if key.startswith(("objection", "tactic"))}
    assert len(sentences & set(said)) > 0.9 * len(sentences)
    for key, statement in said.items():
        for words in map(Wording, LANGUAGES):
            text = words.say(statement)
            assert "{better" not in ENGINE_CATALOGUE.entry(key)[words.language]
            assert text.endswith((".", "?"))


def test_seeking_promises_no_sow_where_it_may_be_withheld():
    fields = {"hands": HANDS, "contract": SAUSPIEL, "declarer": 0, "play": "H9 H7 HK HU"}
    view = load_deal(Record(options={"withhold_sow": True}, **fields)).view(3)
    assert "forces" not in Wording().say(effect(view, parse_card("EZ")))
    usual = load_deal(Record(**fields)).view(3)
    assert "forces the Eichel sow out" in Wording().say(effect(usual, parse_card("EZ")))


def test_no_opponent_can_trump_the_search_for_the_sow():
    deal = deal_of(
        hands=list(positions.HANDS), contract="sauspiel-E", declarer=0, play="G7 GK GA H7"
    )
    view = deal.without_kontra().view(3)
    said = {code: {it.id for it in parts(effect(view, parse_card(code)))} for code in ("E8", "SZ")}
    assert "seeks" in said["E8"] and "may-be-trumped" not in said["E8"]
    assert "may-be-trumped" in said["SZ"]
