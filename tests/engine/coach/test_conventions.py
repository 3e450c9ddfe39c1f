import pytest

from schafkopf.cards import spell
from schafkopf.coach import Strength, advise, assess
from schafkopf.coach.grades import Grade, grade_of
from schafkopf.coach.values import card_choice
from schafkopf.maxims.conventions import card_conventions
from schafkopf.rules.actions import parse_action
from schafkopf.search.company import Company
from tests.support.games import deal_of, rows

DEFENDER = "SU H9 H7 EK E8 GA G7 S9"
DECLARER = "EO HO GU HA H8 E9 GK SA"
PARTNER = "GO HU EA E7 GZ G9 SZ S8"
FOURTH = "SO EU HZ HK EZ G8 SK S7"


def view_of(*hands, play="", contract="sauspiel-E"):
    deal = deal_of(hands=list(hands), contract=contract, declarer=hands.index(DECLARER), play=play)
    return deal.view(deal.to_move)


def kept_by(view):
    return {it.name: {move.card.code() for move in it.actions} for it in card_conventions(view)}


def test_a_defender_seeks_or_at_least_leads_a_side_suit():
    assert kept_by(view_of(DEFENDER, DECLARER, PARTNER, FOURTH)) == {
        "seek": {"EK", "E8"},
        "lead-a-side-suit": {"EK", "E8", "GA", "G7", "S9"},
    }


def test_the_declaring_side_leads_trump_and_spares_the_called_suit():
    assert kept_by(view_of(PARTNER, DECLARER, DEFENDER, FOURTH)) == {
        "lead-trump": {"GO", "HU"},
        "spare-the-called-suit": {"GO", "HU", "GZ", "G9", "SZ", "S8"},
    }


def test_points_go_to_a_friends_sure_trick_and_not_to_an_opponents():
    solo = {"contract": "solo-S", "play": "EO"}
    assert kept_by(view_of(DECLARER, PARTNER, DEFENDER, FOURTH, **solo)) == {
        "give-no-points": {"GO", "HU", "S8"}
    }
    partner = "SO EU HZ HK EA G8 SK S7"
    other = "GO HU EZ E7 GZ G9 SZ S8"
    assert kept_by(view_of(DECLARER, partner, DEFENDER, other, play="EO")) == {"smear": {"HZ"}}


def test_nothing_is_expected_in_a_game_for_tricks():
    assert not kept_by(view_of(DECLARER, PARTNER, DEFENDER, FOURTH, contract="solo-H-tout"))


def test_the_hint_keeps_to_the_conventions_about_as_often_as_people_do():
    kept = []
    for row in rows("human.jsonl")[:200:5]:
        deal = deal_of(row, play="")
        found = assess(deal.view(deal.to_move), effort=0.3)
        if found.convention:
            kept.append(found.action in found.convention.actions)
            assert kept[-1] != bool(found.exception)
    assert len(kept) > 25 and sum(kept) / len(kept) > 0.85


@pytest.mark.parametrize(
    ("among_people", "against_strong", "is_left"),
    [
        ((9, 1), (9, 1), True),
        ((9, 1), (0, 1), False),
        ((0, 1), (9, 1), False),
        ((9, 5), (9, 1), False),
    ],
)
def test_an_exception_needs_a_clear_gain_in_both_companies(
    among_people, against_strong, is_left, monkeypatch
):
    view, ace = view_of(DEFENDER, DECLARER, PARTNER, FOURTH), parse_action("GA")
    value_cards, lead = card_choice.value_cards, card_choice.lead
    fresh = {Company.PEOPLE: among_people, Company.STRONG: against_strong}
    gains = {}

    def favour_the_ace(view, rng, effort, company, cards=()):
        study = value_cards(view, rng, effort, company, cards)
        study.trials[0].outcomes[ace]["payout"] = 99
        gains[id(study)] = fresh.get(company)
        return study

    monkeypatch.setattr(card_choice, "value_cards", favour_the_ace)
    monkeypatch.setattr(card_choice, "CLEAR_GAIN", 0.01)
    monkeypatch.setattr(card_choice, "lead", lambda it, *two: gains[id(it)] or lead(it, *two))
    found = assess(view, effort=0.05)
    assert (found.action == ace) == is_left == bool(found.exception)


def test_leaving_two_conventions_takes_one_fresh_look_in_each_company(monkeypatch):
    view = view_of(DEFENDER, DECLARER, PARTNER, FOURTH)
    payouts = {parse_action("GA"): 60, parse_action("SU"): 99}
    value_cards, companies = card_choice.value_cards, []

    def favour_both(view, rng, effort, company, cards=()):
        study = value_cards(view, rng, effort, company, cards)
        for action, outcomes in study.trials[0].outcomes.items():
            outcomes["payout"] = payouts.get(action, 20)
        companies.append(company)
        return study

    monkeypatch.setattr(card_choice, "value_cards", favour_both)
    assert assess(view, effort=0.05).action == parse_action("SU")
    assert companies == [Company.MIXED, Company.PEOPLE, Company.STRONG]


def test_a_defenders_trump_lead_is_not_called_good():
    found = assess(view_of(DEFENDER, DECLARER, PARTNER, FOURTH))
    assert found.broken_by(lead := parse_action("SU")).name == "lead-a-side-suit"
    assert grade_of(found, lead) is not Grade.GOOD


def test_a_sheepshead_defender_leads_the_called_suit_on_every_seed():
    own = "AD 10D JH 9H 8C 7S"
    deal = deal_of(
        rules="sheepshead", hands=[own, None, None, None, None], contract="call-AH", declarer=2
    )
    hints = {advise(deal.view(0), Strength.HARD, seed).action for seed in range(3)}
    assert [spell([hint.card], "french") for hint in hints] == ["9H"]


@pytest.mark.parametrize(
    ("hands", "contract", "play", "card", "usual"),
    [
        (
            "H8 GU HA HU E8 EO H7 H9, SU E9 SK HZ E7 EU GO S8, "
            "GZ HK S9 HO S7 SO GA EZ, EA GK SZ SA EK G8 G7 G9",
            "sauspiel-E",
            "H7 HZ SO G7 GA GK HU EU E7 EZ EA E8 SA HA S8 S7 H8 SU HK G8 E9",
            "HO",
            "S9",
        ),
        (
            "HK EU G7 HO G9 S9 HZ GO, G8 H8 GU H7 EZ S8 H9 EO, "
            "SA SZ SU GZ EK E9 HA SK, S7 HU GA EA GK E7 SO E8",
            "sauspiel-S",
            "HK H7 SU HU GA G7 G8 GZ GK G9 S8 HA SA S7 S9 H8 EZ EK E7 HZ GO",
            "H9",
            "EO",
        ),
    ],
)
def test_an_ending_that_is_lost_with_open_cards_is_played_for_its_chance(
    hands, contract, play, card, usual
):
    deal = deal_of(hands=hands.split(", "), contract=contract, declarer=0, play=play)
    found = assess(deal.view(deal.to_move))
    assert found.is_exact and found.by_thumb.action == parse_action(usual)
    assert found.action == parse_action(card)
    edge = next(it for it in found.edges if it.other == found.by_thumb.action)
    assert edge.win > edge.other_win + 0.15
    assert grade_of(found, edge.other) is Grade.GOOD
