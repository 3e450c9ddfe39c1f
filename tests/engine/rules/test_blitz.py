"""The blitz: who may, what it costs, who knows of it, and how it is recorded."""

import numpy as np
import pytest

from schafkopf import maxims
from schafkopf.cards import parse_cards
from schafkopf.coach.figures import assess
from schafkopf.knowledge.whereabouts import ASIDE, Whereabouts
from schafkopf.records.completion import completions
from schafkopf.records.record import parse_record
from schafkopf.records.replay import load_deal
from schafkopf.records.writer import write_record
from schafkopf.rules.actions import BLITZES, Pass, Pick, action_code, parse_action
from schafkopf.rules.refusals import RuleError
from schafkopf.search.sampler import Sampler
from schafkopf.search.worlds import rebuild

BLACK, RED = BLITZES["black"], BLITZES["red"]
HANDS = [
    "QC QS JH 9D KS 8H",
    "JC 10D AS 9S 7C KH",
    "QH 8D 10C 9C 7S AH",
    "JS JD KD AC 8S 9H",
    "QD AD KC 10S 10H 7H",
]
CALLED = {"contract": "call-AS", "declarer": 0, "bury": "8C 8H"}


def loaded(**fields):
    table = {"rules": "sheepshead", "options": {"blitz": True}}
    return load_deal(parse_record({**table, "hands": HANDS, "blind": "7D 8C", **fields}))


def finished(deal):
    while not deal.is_over:
        deal = deal.apply(deal.legal_actions()[0])
    return deal


def refusal(**fields):
    with pytest.raises(RuleError) as caught:
        loaded(**fields)
    return caught.value.code


def test_it_takes_the_option_and_both_queens_of_a_colour_as_dealt():
    assert loaded().legal_actions() == (Pass(), Pick(), BLACK)
    assert loaded(options={}).legal_actions() == (Pass(), Pick())
    in_the_blind = loaded(hands=["QC 7D JH 9D KS 8H", *HANDS[1:]], blind="QS 8C")
    assert in_the_blind.refusal(BLACK).id == "blitz-needs-the-queens"


def test_it_doubles_the_bill():
    plain, blitzed = (finished(loaded(**CALLED, blitz=it)).bill for it in (False, True))
    assert blitzed.payout == tuple(2 * paid for paid in plain.payout)
    assert blitzed.lines[-1].what.facts == {"queens": BLACK.blitz}


@pytest.mark.parametrize("fields", [{"auction": "pick"}, CALLED])
def test_the_others_know_where_the_queens_are(fields):
    view = loaded(**fields, blitz=True).view(3)
    assert {Whereabouts(view).places(queen) for queen in BLACK.blitz} == {(0, ASIDE)}
    worlds, _ = Sampler(view).draw(40, np.random.default_rng(1))
    assert all(rebuild(view, world).view(3) == view for world in worlds)


def test_the_coach_values_a_blitz_at_twice_the_pick():
    found = assess(loaded().view(0), effort=0.1)
    assert found[BLACK].payout == pytest.approx(2 * found[Pick()].payout)
    assert found.action == BLACK


def test_two_queens_alone_are_not_worth_it():
    deal = loaded(hands=["QH QD 9C 8S 7S 9H", None, None, None, None], blind="")
    assert RED in deal.legal_actions()
    assert maxims.advise(deal.view(0)).action == Pass()


def test_moves_and_records_are_read_as_written():
    assert parse_action(action_code(RED)) == RED
    deal = finished(loaded(**CALLED, blitz=True))
    assert write_record(deal).to_json()["blitz"] is True
    assert load_deal(write_record(deal)) == deal


def test_with_all_four_queens_the_record_keeps_the_colour():
    deal = loaded(hands=["QC QS QH QD KS 8H", None, None, None, None]).apply(RED)
    assert load_deal(write_record(deal)).blitz == RED.blitz


def test_the_cards_played_tell_the_colour_of_an_unknown_hand():
    unknown = {"hands": [None, HANDS[1], None, None, None], "blind": "", **CALLED, "bury": ""}
    assert refusal(**unknown, blitz=True) == "blitz-needs-colour"
    assert loaded(**unknown, blitz=True, play="JH JC QH").blitz == BLACK.blitz
    assert refusal(**unknown, blitz="red", play="JH JC QH") == "not-in-hand"


def test_a_buried_queen_is_not_filled_in_as_the_blind():
    deal = finished(loaded(**{**CALLED, "bury": "QC 8H"}, blitz=True))
    play = write_record(deal).play
    unknown = {"hands": [None, *HANDS[1:]], "blind": "", **CALLED, "bury": ""}
    [whole] = completions(loaded(**unknown, blitz=True, play=play))
    assert set(whole.bury) == set(parse_cards("QC 8H"))
    assert whole.bill.payout == deal.bill.payout


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({**CALLED, "options": {}}, "field-does-not-apply"),
        ({"auction": "pass pass"}, "field-does-not-apply"),
        ({"auction": "pass pick"}, "blitz-without-queens"),
        ({"auction": "pick", "blitz": "red"}, "blitz-needs-the-queens"),
        ({"auction": "pick", "blitz": "green"}, "bad-field"),
    ],
)
def test_a_record_that_cannot_have_had_one(fields, code):
    assert refusal(**{"blitz": True, **fields}) == code
