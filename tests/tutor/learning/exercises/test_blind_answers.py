"""The answers at tables with a blind, against the figures of the rules; and what cannot be."""

# ruff: noqa: E501 (a table reads best with one line to a row)

import pytest
from pydantic import ValidationError

from schafkopf.cards import parse_cards
from schafkopf_tutor.learning.exercises.check import question_faults, wordings
from schafkopf_tutor.learning.exercises.kinds import parse_question
from schafkopf_tutor.shared.content.causes import first_cause
from schafkopf_tutor.shared.scene import Answer
from tests.support.sheepshead import CRACKABLE, ONE_DUCKED, ask


def answer(kind, **fields):
    solution = parse_question(ask(kind, **fields)).solution
    return solution.choice or set(solution.cards)


def shares(roles, **fields):
    return [int(answer("share", role=role, **fields)) for role in roles]


@pytest.mark.parametrize(
    ("points", "tricks", "share"),
    [(120, 6, 3), (120, 5, 2), (91, 4, 2), (90, 4, 1), (60, 3, -1), (31, 2, -1), (30, 2, -2), (0, 0, -3)],
)  # fmt: skip
def test_sheepshead_shares(points, tricks, share):
    outcome = {"points": points, "tricks": tricks}
    roles = ("picker", "partner", "opponent")
    assert shares(roles, contract="call-AC", **outcome) == [2 * share, share, -share]
    assert shares(roles[::2], contract="alone", **outcome) == [4 * share, -share]


@pytest.mark.parametrize(("points", "share"), [(91, 2), (61, 1), (60, -2), (10, -2)])
@pytest.mark.parametrize(
    ("rules", "contract", "own"),
    [("home-3", "alone", 2), ("home-4", "call-7D", 1), ("home-5", "call-AC", 2)],
)
def test_home_tokens(rules, contract, own, points, share):
    found = shares(("picker", "opponent"), rules=rules, contract=contract, points=points, tricks=4)
    assert found == [own * share, -share]


@pytest.mark.parametrize(
    ("rules", "hand", "cards"),
    [
        ("sheepshead", "QC QS QH AC 10C AS AH 7H", "10S 10H"),
        ("sheepshead", "QC QS AC 10C AS 10S AH 10H", ""),
        ("sheepshead", "QC QS QH QD JC JS JH JD", "AC AS AH"),
        ("home-4", "7D 8D 9D KD 10D AD JD JH JS JC", "QD"),
        ("home-5", "QC QS QH QD AC 10C KC 9C 6C", "8C"),
        ("home-5", "QC QS QH QD JC JS JH JD AD", ""),
    ],
)
def test_the_rare_calls_are_offered(rules, hand, cards):
    question = parse_question(ask("callable-cards", rules=rules, hand=hand))
    assert set(question.solution.cards) == set(parse_cards(cards))
    assert list(question_faults(question)) == []


def test_any_bury_of_the_same_worth_is_right_unless_it_is_forbidden_or_a_trump():
    question = parse_question(ask("bury", contract="call-AH", hand="QC QS JD 10D AC 10C 10S 10H"))
    pairs = ("AC 10C", "AC 10S", "AC 10H", "AC 10D", "10C 10S", "AC")
    verdicts = [question.judge(Answer(cards=parse_cards(pair))).correct for pair in pairs]
    assert verdicts == [True, True, False, False, False, False]


@pytest.mark.parametrize(("kontras", "seats"), [((), [2, 3]), ((3,), [1, 4]), ((3, 1), [])])
def test_who_may_crack(kontras, seats):
    answers = [answer("may-crack", **CRACKABLE, kontras=kontras, seat=seat) for seat in range(5)]
    assert [seat for seat in range(5) if answers[seat] == "yes"] == seats


def test_passed_deals_queue_doublers_or_count_as_leasters():
    deals, doubler = "passed passed picked passed", {"all_pass": "doubler"}
    assert answer("doubled-hands", options=doubler, deals=deals) == "2"
    assert answer("hands-left", options=doubler, deals=deals) == "9"
    assert answer("hands-left", deals=deals) == "6"


def test_chances():
    assert answer("hand-chance", least=2, most=3) == "64"
    assert answer("hand-chance", least=0, most=0) == "2"
    assert answer("hand-chance", cards="QC QS QH QD") == "58"
    assert answer("blind-chance", hand="QS JC JD 8D 10C 7H") == "63"


def test_a_lead_of_the_under_card_is_followed_without_being_shown():
    hands = ["QC QS JD AD AC 7C", "QH JC 10C KC AH 7H", "QD JS AS 10S 10H 8H", "JH 10D KS 9S KH 9C"]
    deal = {"hands": [*hands, "KD 9D 8S 7S 9H 8C"], "blind": "8D 7D", "bury": "AC 7C"}
    fields = ask("legal-cards", **deal, contract="call-AH", declarer=0, under="7D", play="7D")
    question = parse_question(fields)
    assert question.solution.cards == parse_cards("AH")
    assert list(question_faults(question)) == []
    assert "under card asks for hearts" in wordings(question)[1].say(question.hints()[0])


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        (ask("callable-cards", rules="schafkopf", hand="EO"), "needs-blind"),
        (ask("callable-cards", options={"partner": "jack"}, hand="QC QS QH QD JC JS JH JD"), "nothing-is-called"),
        (ask("bury", contract="call-AC", hand="QC QS QH QD JC JS JH 7C"), "too-few-fail-cards"),
        (ask("bury", contract="call-AC", hand="QC QS QH QD JC 7S 7H AC"), "called-card-is-own"),
        (ask("share", contract="alone", role="partner", points=70, tricks=3), "no-partner"),
        (ask("share", contract="alone", cracks=1, points=70, tricks=3), "needs-option"),
        (ask("share", contract="alone", points=14, tricks=0), "impossible-points"),
        (ask("share", contract="alone", points=100, tricks=6), "impossible-points"),
        (ask("share", contract="alone", points=120, tricks=7), "impossible-points"),
        (ask("play", contract="call-AC", declarer=0, hand="QC 7S"), "picker-keeps"),
        (ask("play", contract="call-10C", hand="QC AC"), "picker-keeps-ace"),
        (ask("play", contract="call-AC", declarer=0, under="7S", hand="7C 7S"), "no-under"),
        (ask("trick-winner", contract="call-AC", under="7S", trick="KH 7S 9H 8H 7H"), "no-under"),
        (ask("leaster-winner", **{**ONE_DUCKED, "play": "7D"}), "not-finished"),
        (ask("hand-chance", cards="QC QS", least=3), "no-such-count"),
    ],
)  # fmt: skip
def test_what_cannot_happen_is_refused_with_its_cause(fields, fault):
    with pytest.raises(ValidationError) as caught:
        parse_question(fields)
    assert first_cause(caught.value).why.id == fault
