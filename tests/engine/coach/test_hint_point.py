"""A hint gives the reason that decides, and a plan and its link say nothing idle."""

import pytest

from schafkopf.coach.explain import hint
from schafkopf.text.catalogue import LANGUAGES
from tests.support.hinted import hinted, recorded, recorded_deal, said


def check(name, cards, wanted, unwanted):
    found = recorded(name, cards)
    given, deal = hint(found.view, found), recorded_deal(name, cards)
    assert all(claim.holds(deal) for claim in given.claims if claim.certainty == "certain")
    assert all(said(found, it, language) for it in given.sentences for language in LANGUAGES)
    text = hinted(name, cards)
    assert wanted in text and unwanted not in text


@pytest.mark.parametrize(
    ("name", "cards", "wanted", "unwanted"),
    [
        ("human-1602", 0, "Draw trumps first", "its 11 points"),
        ("human-0555", 20, "draws a round of trumps and keeps you on lead", "an opponent trumps"),
        ("sheepshead-0207", 10, "the ace of spades holds this trick", "wins a later one"),
        ("human-0665", 20, "The Herz sow is hard to save anyway", "Draw trumps first"),
        ("human-1670", 17, "but then it is gone", "It is close"),
        ("human-1538", 10, "Keep the Herz Unter", "Eichel Unter"),
    ],
)
def test_the_reason_is_no_side_effect(name, cards, wanted, unwanted):
    check(name, cards, wanted, unwanted)


@pytest.mark.parametrize(
    ("name", "cards", "wanted"),
    [
        ("human-1657", 2, "an opponent has to spend the Eichel Ober"),
        ("human-0051", 15, "Without a trump you are free to add the Schellen ten"),
    ],
)
def test_a_reason_against_one_card_does_not_leave_the_chosen_one_unexplained(name, cards, wanted):
    assert wanted in hinted(name, cards)


@pytest.mark.parametrize(
    ("name", "cards", "wanted", "unwanted"),
    [
        ("human-1675", 27, "you make the others Schneider", "not settle it"),
        ("human-0852", 22, "you make the others Schneider", "not settle it"),
        ("human-1389", 7, "25 of the 39 points", "out of Schneider"),
    ],
)
def test_schneider_is_named_only_where_it_is_the_stake(name, cards, wanted, unwanted):
    check(name, cards, wanted, unwanted)


@pytest.mark.parametrize(
    ("name", "cards", "wanted", "unwanted"),
    [
        ("human-1503", 17, "gamble on a rich trick", "7 times in 10"),
        ("human-0745", 8, "gamble on a rich trick", "Waiting is no safer"),
        ("human-1991", 9, "Throw off the Schellen ten", "Waiting is no safer"),
        ("human-1018", 2, "The Herz king does nearly as well", "only about 5 times"),
        ("sheepshead-0273", 23, "pays the same", "1 more point"),
        ("sheepshead-0054", 6, "about as good", "With the king of hearts"),
        ("sheepshead-0178", 1, "about as good", "If you stay under"),
        ("human-0846", 23, "would hand the opponents 6 more points", "about as good"),
        ("human-0005", 10, "No opponent can beat it", "must spend a higher card"),
    ],
)
def test_what_does_not_tell_two_cards_apart_is_no_reason(name, cards, wanted, unwanted):
    check(name, cards, wanted, unwanted)


@pytest.mark.parametrize(
    ("name", "cards", "unwanted"),
    [
        ("human-0380", 21, "rid of a weak card"),
        ("human-1918", 1, "rid of a weak card"),
        ("sheepshead-0292", 1, "Your plan counts on"),
        ("human-0373", 14, "Your plan counts on"),
        ("human-0555", 20, "secures 3"),
        ("human-0056", 16, "4 of the 28"),
    ],
)
def test_a_link_to_the_plan_fits_the_card(name, cards, unwanted):
    assert unwanted not in hinted(name, cards)


@pytest.mark.parametrize(
    ("name", "cards", "unwanted"),
    [
        ("human-0373", 14, "no sure trick"),
        ("human-1793", 19, "no sure trick"),
        ("sheepshead-0273", 21, "no sure trick"),
        ("sheepshead-0006", 15, "can add 4 points"),
        ("human-0380", 21, "make it fall"),
        ("sheepshead-0117", 16, "stands alone"),
    ],
)
def test_a_plan_has_no_filler_and_nothing_against_the_card(name, cards, unwanted):
    found = recorded(name, cards)
    text = " ".join(said(found, line) for line in hint(found.view, found).plan)
    assert "points" in text and unwanted not in text


@pytest.mark.parametrize(
    ("name", "cards", "wanted", "unwanted"),
    [
        ("human-0030", 1, "would do little more to win this trick", "no more"),
        ("human-0980", 18, "the Eichel ten would risk too much", "Take the points along"),
        ("human-0898", 20, "all but sure to win", "Save your trump"),
        ("human-1663", 20, "Lead the Schellen seven", "nobody else has a higher"),
        ("human-1331", 16, "all the remaining tricks, in any order", "all but sure"),
        ("sheepshead-0027", 0, "that the opponents are likelier to get", "such a trick"),
        ("sheepshead-0083", 15, "under a higher card of your own side", "almost never"),
    ],
)
def test_a_reason_claims_no_more_than_the_cards_give(name, cards, wanted, unwanted):
    check(name, cards, wanted, unwanted)


def test_a_remark_does_not_repeat_the_reason():
    assert hinted("human-1805", 1).count("is your only Schellen card") == 1


@pytest.mark.parametrize(
    ("name", "cards", "wanted", "unwanted"),
    [
        ("human-0128", 9, "Follow with the Herz Unter", "guards the Herz Unter"),
        ("human-1939", 14, "No opponent can beat it", "gets home"),
        ("human-0734", 20, "ends with 76 points", "ends short"),
    ],
)
def test_a_layout_tells_only_a_step_that_the_worse_card_causes(name, cards, wanted, unwanted):
    check(name, cards, wanted, unwanted)


def test_cards_far_apart_are_not_called_equal_because_the_error_is_large():
    check("sheepshead-0223", 15, "The coach cannot tell whether", "equally good")


@pytest.mark.parametrize(
    ("name", "cards", "wanted"),
    [
        ("human-0349", 4, "Your side takes this trick with a higher trump"),
        ("human-1130", 12, "An opponent spends a higher trump on the Schellen Ober"),
        ("human-0707", 8, "Lead the Eichel nine"),
    ],
)
def test_a_trump_lead_from_below_needs_a_gain(name, cards, wanted):
    check(name, cards, wanted, "sure trick later")


@pytest.mark.parametrize(
    ("name", "cards", "wanted", "unwanted"),
    [
        ("human-1521", 14, "Keeping the Schellen ten is no safer", "sound choice"),
        ("human-1013", 13, "The Eichel king is hard to save anyway", "sound choice"),
        ("human-1473", 5, "Follow with the Herz seven", "Herz ten is about as good"),
        ("human-1850", 3, "would put 11 more points at risk", "equally good"),
    ],
)
def test_points_go_into_a_lost_trick_only_for_a_reason(name, cards, wanted, unwanted):
    check(name, cards, wanted, unwanted)


@pytest.mark.parametrize(
    ("name", "cards", "wanted"),
    [
        ("human-1838", 19, "Try not to end with nothing at all"),
        ("human-1838", 23, "Try not to end with nothing at all"),
        ("human-1780", 24, "You will hardly get out of Schneider any more"),
        ("human-0223", 19, "all but lost, but it takes 30 more points to get out of Schneider"),
    ],
)
def test_a_plan_names_the_aim_that_is_still_in_reach(name, cards, wanted):
    found = recorded(name, cards)
    assert wanted in said(found, hint(found.view, found).plan[0])
    check(name, cards, "", "points in your plan")
