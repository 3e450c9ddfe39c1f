import pytest

from schafkopf.cards import spell
from schafkopf.records.replay import explain
from schafkopf.rules.actions import Phase
from schafkopf.rules.refusals import RuleError
from schafkopf.text.wording import Wording
from tests.support.games import deal_of
from tests.support.positions import BLIND, FIVE_HANDS, HANDS

SAUSPIEL = {"hands": list(HANDS), "contract": "sauspiel-G", "declarer": 0}
ONE_HAND = [HANDS[0], None, None, None]
PICKED = {"rules": "sheepshead", "hands": list(FIVE_HANDS), "blind": BLIND, "contract": "call-AC"}


def test_without_an_auction_the_next_decision_is_a_card():
    deal = deal_of(SAUSPIEL, play="EO")
    assert (deal.phase, deal.to_move) == (Phase.PLAYING, 1)


def test_cards_may_be_typed_loosely():
    loose = deal_of(SAUSPIEL, rules=" Schafkopf", contract="Sauspiel-g", play=["qc,", "hk;", "9H"])
    assert loose == deal_of(SAUSPIEL, play="EO HK H9")


def test_cards_and_games_may_have_their_names():
    named = deal_of(SAUSPIEL, contract="Rufspiel Blaue", play="Alter, king of hearts, 9♥")
    assert named == deal_of(SAUSPIEL, play="EO HK H9")


def test_in_a_record_a_leading_s_is_schellen_at_every_table():
    hand = "SK S7 SA QC JD 10H"
    deal = deal_of({"rules": "sheepshead", "hands": [hand, None, None, None, None]})
    assert spell(deal.hands[0], "french") == "KD 7D AD QC JD 10H"


def test_fields_that_cannot_change_the_bill_are_ignored():
    remarks = {"notes": ["a"], "comment": "b", "_table": 7, "blitz": False, "stoss": None}
    assert deal_of(SAUSPIEL, **remarks) == deal_of(SAUSPIEL)


@pytest.mark.parametrize(
    ("changes", "code", "words"),
    [
        ({"play": "EO EA"}, "follow-trump", "Refused in “play”, entry 2 (seat 1). Trump was led"),
        ({"play": "EO XX"}, "unknown-card", "“XX” in “play”"),
        ({"contract": "wnez"}, "unknown-contract", "“wnez”"),
        ({"contract": "bettel-brett"}, "foreign-game", "“bettel-brett” is not a game that we play"),
        ({"contract": "solo"}, "game-needs-suit", "names no suit"),
        ({"auction": "schieber"}, "foreign-game", "“schieber” is not a game that we play"),
        ({"play": "Blaue"}, "ambiguous-card", "in “play”. “Blaue” can mean the Gras sow or"),
        ({"blitz": True}, "field-does-not-apply", "“blitz”"),
        ({"stoss": 2}, "foreign-field", "“stoss”, and it might change the bill"),
        ({"billing": {"doubles": -1}}, "bad-field", "“billing.doubles”"),
        ({"billing": {"bock": 1}}, "unknown-option-part", "“billing.bock”"),
        ({"declarer": 4}, "no-such-seat", "0 to 3"),
        ({"declarer": "0"}, "bad-field", "whole number"),
        ({"declarer": None}, "missing-field", "“declarer”"),
        ({"hands": list(HANDS[:3])}, "hand-count", "4 hands, not 3"),
        ({"hands": ["EO", *HANDS[1:]]}, "hand-size", "Seat 0 has 1 card instead of 8"),
        ({"hands": [HANDS[1], *HANDS[1:]]}, "card-twice", "The Herz Ober"),
        ({"doubles": [1]}, "field-does-not-apply", "“doubles”"),
        ({"kontras": [2]}, "kontra-not-allowed", "Seat 2"),
        ({"kontras": [1, 0, 1]}, "too-many-kontras", "allows 2"),
        ({"auction": "pass play pass pass"}, "auction-disagrees", "“declarer”"),
        ({"auction": "play pass pass pass pass"}, "auction-too-long", "entry 5"),
        ({"hands": ONE_HAND, "play": "EO E8 H9 H8 GO HK"}, "did-not-follow", "the Herz king"),
        ({"hands": ONE_HAND, "play": "EO GO"}, "not-in-hand", "the Gras Ober"),
        ({**PICKED, "play": "QC"}, "missing-field", "“bury”"),
        ({**PICKED, "bury": "7C 7S"}, "bury-keeps-hold-card", "Refused in “bury”"),
    ],
)
def test_a_record_that_cannot_be_is_refused_with_its_cause(changes, code, words):
    with pytest.raises(RuleError) as refused:
        deal_of(SAUSPIEL, **changes)
    assert refused.value.code == code
    assert words in Wording().say(explain(refused.value))
