"""A hint speaks of the card that a club player would have played, and says what differs here."""

import re

import pytest

from tests.support.hinted import hinted


@pytest.mark.parametrize(
    ("name", "cards", "wanted"),
    [
        ("human-1083", 12, "The Eichel Ober would win the game at once"),
        ("human-0953", 20, "and you still have the Eichel Ober"),
        ("human-0846", 12, "The Herz nine is so low"),
        ("human-0747", 25, "The Gras Ober is a sound choice too, as it risks 8 points fewer"),
        ("human-0689", 11, "Saving the Eichel Ober gains little"),
        ("human-0593", 16, "The Eichel seven does nearly as well"),
        ("human-0598", 0, "That is a risk, but waiting is worse"),
    ],
)
def test_the_card_that_a_player_asks_about_gets_a_word(name, cards, wanted):
    assert wanted in hinted(name, cards)


@pytest.mark.parametrize(
    ("name", "cards", "wanted", "unwanted"),
    [
        ("human-0306", 12, "Seeking with the Gras seven promises little", "can beat it"),
        ("human-0953", 20, "With the Schellen ten your side gets the trick", "and the lead"),
        ("human-1671", 4, "exception to the rule", "With only 2 trumps"),
        ("human-0396", 21, "Eichel ten", "does little more"),
        ("human-1899", 20, "free to add the Schellen ten", "It can go like this"),
        ("human-0026", 17, "with the Herz seven", "Do not go lower"),
    ],
)
def test_a_reason_says_what_is_different_here(name, cards, wanted, unwanted):
    text = hinted(name, cards)
    assert wanted in text and unwanted not in text


@pytest.mark.parametrize(
    ("name", "cards"), [("human-0847", 5), ("human-0689", 11), ("human-1076", 15)]
)
def test_a_count_that_does_not_bear_on_the_choice_is_left_out(name, cards):
    assert not re.search("points in your plan|spare", hinted(name, cards))


def test_two_cards_that_stay_under_get_one_figure_for_the_trick():
    text = hinted("human-0847", 5)
    assert "Keep the Herz king out of it" in text and "Played now" not in text
