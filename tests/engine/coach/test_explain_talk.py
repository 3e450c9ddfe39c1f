"""Hints before the play: no contradiction, no reason that misses its rival, no repeated names."""

from dataclasses import replace

import pytest

from schafkopf import maxims
from schafkopf.coach import assess
from schafkopf.coach.explain import hint, why_not
from schafkopf.rules.actions import Announce, Phase
from schafkopf.rules.contracts import parse_contract
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import Setup, shuffle
from schafkopf.text.wording import Wording
from tests.support.positions import after, bidding

WORDS = Wording("de")
BETTEL = Announce(parse_contract("bettel"))


def assessed(preset, seed, phase, seat=None):
    """The first such decision when everybody follows the rules of thumb."""
    deal = Deal.start(shuffle(load_rules(preset), seed))
    while deal.phase is not phase or seat not in (None, deal.to_move):
        deal = deal.apply(maxims.advise(deal.view(deal.to_move)).action)
    return assess(deal.view(deal.to_move))


def text_of(found):
    given = hint(found.view, found)
    return " ".join(map(WORDS.say, (given.reason, *given.remarks)))


def test_a_flat_verdict_is_put_down_to_the_rule_of_thumb_if_the_other_choice_ties():
    found = assess(bidding("SO GU H9 H7 EA E9 G8 S7"))
    choices = tuple(replace(choice, is_close=True, is_equal=False) for choice in found.choices)
    text = text_of(replace(found, choices=choices, unsound=frozenset()))
    assert "reicht das nicht" in text and "Faustregel" in text and "knapp" in text


def announcing(hand):
    view = bidding(hand, extra_games=["bettel"])
    deal = Deal.start(Setup(view.rules, (view.hand, None, None, None)))
    return assess(after(deal, "play,pass,pass,pass").view(0), effort=0.3)


def test_a_bettel_is_not_offered_as_the_next_best_game_but_has_its_own_answer():
    found = announcing("EO GO HU HK H9 EA G8 G7")
    assert "Bettel" not in text_of(found)
    assert "ist gefährlich hoch" in WORDS.say(why_not(found.view, found, BETTEL))


def test_a_bettel_is_advised_for_its_low_cards():
    found = announcing("E7 E9 EU G7 G8 GZ H7 H9")
    assert found.action == BETTEL and "so niedrig" in text_of(found)
    other = next(choice.action for choice in found.choices if choice.action != BETTEL)
    assert "niedrig genug für einen Bettel" in WORDS.say(why_not(found.view, found, other))


def test_weak_cards_are_not_the_only_reason_against_a_bettel():
    assert "für einen Bettel sind deine Karten zu hoch" in text_of(
        assessed("wirtshaus", 1, Phase.AUCTION, seat=3)
    )


def test_an_exception_names_the_convention_and_the_cards_that_make_it():
    found = assess(bidding("EO GO HO EA GA HA S9 S8"))
    assert found.aim == Announce(parse_contract("solo-S"))
    text = text_of(found)
    assert "Ein Solo braucht sechs Trümpfe. Dieses Blatt ist eine Ausnahme" in text
    assert "Herz-Sau wohl je einen Stich" in text or "Gras-Sau wohl je einen Stich" in text


@pytest.mark.parametrize(
    ("preset", "seed"),
    [
        ("home-4", 0),
        ("home-4", 1),
        ("home-3", 1),
        ("sheepshead", 3),
        ("sheepshead", 10),
    ],
)
def test_a_bury_names_no_card_more_than_twice(preset, seed):
    found = assessed(preset, seed, Phase.BURYING)
    text = text_of(found)
    assert max(text.count(WORDS.label(card)) for card in found.view.hand) <= 2, text
