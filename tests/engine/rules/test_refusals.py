"""Each refusal names the right rule, in words that fit the table."""

import pytest

from schafkopf.cards import parse_card, parse_cards
from schafkopf.rules.actions import parse_action
from schafkopf.rules.calls import bury_refusal, call_refusal
from schafkopf.rules.contracts import parse_contract
from schafkopf.rules.game import Game
from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.text.wording import Wording
from tests.support.positions import after, dealt, judge

WITHHOLD = {"options": {"withhold_sow": True}}
PICKER = {"preset": "sheepshead", "is_declarer": True}
UNDER = {**PICKER, "under": parse_card("7D")}


def worded(refusal, preset):
    rules = load_rules(preset)
    return Wording("en", rules.pattern, rules.family).say(refusal)


@pytest.mark.parametrize(
    ("position", "table", "rule", "words"),
    [
        ("wenz|EA E7 GA|GA|EK", {}, "follow-suit", "Play the Eichel sow or the Eichel seven."),
        ("solo-H|EO E7|EO|EK", {}, "trump-is-not-its-suit", "does not count as Eichel"),
        ("solo-H|EO E7|E7|H7", {}, "follow-trump", "Play the Eichel Ober."),
        ("sauspiel-G|GA G9 G8 G7|G7|GK", {}, "called-card-must-fall", "now: the Gras sow."),
        ("sauspiel-G|GA G9 G8|G8|GK", WITHHOLD, "called-card-must-fall", "but you have 3."),
        ("sauspiel-G|GA S7|GA|EK", {}, "called-card-not-discarded", "first Gras lead"),
        ("sauspiel-G|GA G9 G8 GO|G8|", {}, "running-away-needs-four", "you have 3."),
        ("sauspiel-G|GA G9|G9|", {"preset": "kurz"}, "called-card-leads", "short deck"),
        ("call-AS|AS 9S 8S 7S|7S|", {"preset": "sheepshead"}, "called-card-leads", "spades only"),
        ("call-7D|7D QC|QC|", {"preset": "home-4"}, "called-card-leads", "lead trump only"),
        ("call-7D|7D QC|7D|AS", {"preset": "home-4"}, "called-card-not-discarded", "first trump"),
        ("call-AS|7S QC|7S|AH", PICKER, "hold-card-not-discarded", "first spade lead"),
        ("call-10S|AS 7S|7S|", PICKER, "kept-ace-must-fall", "play the ace of spades"),
        ("call-10S|AS QC|AS|KH", PICKER, "kept-ace-not-discarded", "keep the ace of spades"),
        ("call-AS|7D QC|QC|KS", UNDER, "under-must-fall", "Play it: the seven of diamonds."),
        ("call-AS|7D QC|7D|AD", UNDER, "under-not-discarded", "counts only as spades"),
    ],
)
def test_refused_cards(position, table, rule, words):
    refusal = judge(*position.split("|"), **table)
    assert refusal.id == rule
    assert words in worded(refusal, table.get("preset", "schafkopf"))


@pytest.mark.parametrize(
    ("position", "table"),
    [
        ("sauspiel-G|GA G9 G8 G7|G7|", {}),
        ("sauspiel-G|GA G9 G8 G7|G7|GK", WITHHOLD),
        ("sauspiel-G|GA|GA|EK", {}),
        ("sauspiel-G|GA S7|GA|EK", {"called_suit_led": True}),
        ("call-AS|7S QC|7S|", PICKER),
        ("call-AS|7D QC|7D|", UNDER),
    ],
)
def test_allowed_cards(position, table):
    assert judge(*position.split("|"), **table) is None


ACES_AND_TENS = "AC AS AH 10C 10S 10H QC QS"


@pytest.mark.parametrize(
    ("preset", "hand", "call", "rule", "words"),
    [
        ("schafkopf", "GO E7 S7", "sauspiel-G", "call-needs-the-suit", "Eichel sow or the Sch"),
        ("schafkopf", "GA G7 EO", "sauspiel-G", "called-card-is-own", "gesperrt"),
        ("schafkopf", "H7 E7", "sauspiel-H", "called-card-is-trump", "call the Eichel sow."),
        ("sheepshead", "7C QC", "call-10C", "call-must-be-ace", "all three fail aces"),
        ("sheepshead", ACES_AND_TENS, "call-10C", "called-card-is-own", "go alone"),
        ("sheepshead", "AH QC", "call-AC", "must-go-under", "You have no clubs"),
        ("sheepshead", "7C QC", "call-AC under", "under-not-needed", "cannot go under"),
        ("home-5", "7C AS 7S", "call-10S", "call-must-be-ace", "only when no ace can be"),
        ("home-5", "AS 7S", "call-KS", "call-must-be-highest", "the ten of spades"),
        ("home-5", "7S", "alone", "must-call", "Call the ace of spades."),
        ("home-4", "7D 8D", "call-KD", "call-is-fixed", "Call the nine of diamonds."),
    ],
)
def test_refused_calls(preset, hand, call, rule, words):
    refusal = call_refusal(load_rules(preset), parse_cards(hand), parse_action(f"announce {call}"))
    assert refusal.id == rule
    assert words in worded(refusal, preset)


def test_only_aces_keeps_other_pickers_from_going_under():
    rules, call = load_rules("sheepshead", {"under": "only-aces"}), "announce call-AC under"
    assert call_refusal(rules, parse_cards("AH 7H QC"), parse_action(call)).id == "under-only-aces"
    assert call_refusal(rules, parse_cards("AH QC"), parse_action(call)) is None


@pytest.mark.parametrize(
    ("contract", "bury", "rule", "words"),
    [
        ("call-AC", "7C 8C", "bury-keeps-hold-card", "the eight of clubs or the seven of clubs"),
        ("call-10S", "AS 7C", "bury-keeps-ace", "keep the ace of spades"),
        ("alone", "7C 7C", "bury-two", "two different"),
        ("alone", "7C 9C", "not-in-hand", "nine of clubs"),
    ],
)
def test_refused_buries(contract, bury, rule, words):
    game = Game(load_rules("sheepshead"), parse_contract(contract))
    refusal = bury_refusal(game, parse_cards("7C 8C AS QC"), parse_cards(bury))
    assert refusal.id == rule
    assert words in worded(refusal, "sheepshead")


@pytest.mark.parametrize(("moves", "rule"), [("EO", "not-now"), ("pass," * 5, "deal-is-over")])
def test_a_move_out_of_its_time(moves, rule):
    with pytest.raises(RuleError) as refused:
        after(dealt(), moves)
    assert refused.value.code == rule
