"""A hint is about the card that tempts, names what makes an exception, and links to its plan."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from benchmarks.explanations import NEED_NO_TIE, link_of, real_positions
from schafkopf.cards import parse_card
from schafkopf.coach import assess
from schafkopf.coach.assessment import Departure, Edge
from schafkopf.coach.comparison import Bench
from schafkopf.coach.explain import hint, is_as_good, rivals, why_not
from schafkopf.coach.explain.rivals import appeal
from schafkopf.rules.actions import Play
from schafkopf.text.catalogue import LANGUAGES
from schafkopf.text.wording import Wording
from tests.support.hinted import SEEKER, with_figures

RUNNER = [
    "GA GZ G9 G7 H9 E8 S8 S7",
    "EO GO HO HA HZ HK G8 GK",
    "SO GU EA EZ E9 SZ S9 H8",
    "EU HU SU H7 EK E7 SA SK",
]
"""Seat 0 holds the called sow and can run away. Seats 2 and 3 have no Gras."""


def text_of(deal, found):
    given = hint(found.view, found)
    assert all(claim.holds(deal) for claim in given.claims if claim.certainty == "certain")
    names = ("Anna", "Sepp", "Resi", "Toni")
    texts = {
        language: " ".join(map(Wording(language, names=names).say, given.sentences))
        for language in LANGUAGES
    }
    return texts["en"]


def tempt_with(monkeypatch, code):
    def only(bench):
        return {card: float(card == parse_card(code)) for card in bench.spot.cards}

    monkeypatch.setattr(rivals, "appeal", only)


def test_people_would_sooner_stay_low_under_the_top_trump_and_twins_count_together():
    _, found = with_figures(SEEKER, "H9 EO GU", "H7", {})
    often = {card.code(): share for card, share in appeal(Bench(found)).items()}
    assert often["H7"] == often["H8"] > 0.5 > often["HU"]
    assert often["H7"] + often["HU"] == pytest.approx(1)


@pytest.mark.parametrize(
    ("code", "named", "unnamed"),
    [("EO", "Eichel Ober", "Herz king"), ("HK", "Herz king", "Eichel Ober")],
)
def test_a_hint_argues_against_the_card_that_tempts(monkeypatch, code, named, unnamed):
    tempt_with(monkeypatch, code)
    text = text_of(*with_figures(SEEKER, "EA", "HA", {}))
    assert named in text and unnamed not in text


def test_a_hint_is_not_silent_on_a_close_card_that_most_would_play(monkeypatch):
    tempt_with(monkeypatch, "HZ")
    assert text_of(*with_figures(SEEKER, "EA", "HA", {"HZ": 0.02})).startswith(
        "The Herz ten does nearly as well"
    )


def test_a_trick_that_wins_the_game_is_the_whole_reason():
    played = "EA HA E9 E7 EO GU H7 H9 GO SO H8 EU G8 GA G9 GK EZ EK E8"
    deal, found = with_figures(SEEKER, played, "HZ", {})
    assert "enough to win" in text_of(deal, found)
    assert hint(found.view, found).purpose is None


def test_a_sow_that_has_run_away_is_not_called_catchable():
    text = text_of(*with_figures(RUNNER, "G7 G8 S9", "H7", {}))
    assert "The Gras sow has run away" in text and "catch" not in text


@pytest.mark.parametrize(
    ("cards", "action", "usual", "unusual"),
    [
        ("G7 G8 S9", "E7", "H7", "The Gras sow has run away and cannot be caught"),
        ("GA G8 S9", "E7", "H7", "The trick holds only 11 points"),
    ],
)
def test_an_exception_to_trumping_the_sow_names_its_ground(cards, action, usual, unusual):
    deal, found = with_figures(RUNNER, cards, action, {})
    found = replace(found, exception=Departure(found.convention, Play(parse_card(usual)), 5, 5))
    rule = "so this is an exception to the rule “defenders trump the called suit”."
    assert text_of(deal, found).endswith(f"{unusual}, {rule}")


@cache
def hints():
    found = [assess(it.view(it.to_move), effort=0.3) for it in real_positions(60, Random(4))]
    return [(it, hint(it.view, it)) for it in found]


def test_most_hints_with_a_real_choice_are_tied_to_the_plan():
    links = [link_of(*it) for it in hints()]
    needed = [it for it in links if it not in NEED_NO_TIE]
    assert len(needed) > 30 and needed.count("not tied") <= len(needed) / 3


@pytest.mark.parametrize(
    ("other_win", "told"),
    [(0.0, "about 6 times in 10 this way, and almost never with"), (0.6, "it pays less")],
)
def test_a_card_that_is_equal_only_with_open_cards_is_not_called_equal(other_win, told):
    played = "EA HA E9 E7 EO GU H7 H9 GO SO H8 EU G8 GA G9 GK EZ EK E8"
    deal, found = with_figures(SEEKER, played, "HK", {})
    choices = tuple(replace(it, loss=0, win=0, is_equal=True) for it in found.choices)
    edges = tuple(Edge(it.action, 5, 0.6, other_win) for it in choices if it.action != found.action)
    found = replace(found, choices=choices, is_exact=True, edges=edges, dominated=frozenset())
    text = text_of(deal, found)
    assert (
        (told in text or other_win)
        and "anyway" not in text
        and len(hint(found.view, found).plan) > 1
    )
    for edge in edges:
        assert not is_as_good(found, edge.other)
        assert told in Wording().say(why_not(found.view, found, edge.other))
