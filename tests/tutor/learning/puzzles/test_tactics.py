"""Each theme's predicate, on a Herz Solo by seat 0 or a Sauspiel on the Eichel sow."""

import pytest

from schafkopf.cards import parse_card
from schafkopf.records.record import Record
from schafkopf.records.replay import load_deal
from schafkopf_tutor.learning.puzzles.tactics import Dilemma, tactic_of
from schafkopf_tutor.learning.puzzles.themes import THEMES
from schafkopf_tutor.shared.i18n import CATALOGUE

HANDS = (
    "EO GO EU HA H9 GA G7 E7",
    "HO HZ H7 EA EK E9 E8 SZ",
    "SO GU HK GZ GK G9 SA S7",
    "HU SU H8 EZ G8 SK S9 S8",
)
SOLO, SAUSPIEL = "solo-H", "sauspiel-E"
SECOND_LEADS = "EU HO HK H8"


def tactic(contract, play, card, other, is_open=True):
    deal = load_deal(Record(hands=HANDS, contract=contract, declarer=0, play=play))
    view, cards = deal.view(deal.to_move), (parse_card(card), parse_card(other))
    assert set(cards) <= set(view.legal_cards())
    return tactic_of(Dilemma(view, *cards, deal if is_open else None))


@pytest.mark.parametrize(
    ("contract", "play", "card", "other", "theme", "name"),
    [
        (SOLO, "", "EO", "GA", "drawing-trumps", "drawing-trumps"),
        (SOLO, "", "EO", "H9", "which-trump", "higher-trump"),
        (SOLO, "", "H9", "EO", "which-trump", "lower-trump"),
        (SOLO, "", "GA", "G7", "which-lead", "higher-lead"),
        (SOLO, "", "G7", "GA", "which-lead", "lower-lead"),
        (SOLO, "", "GA", "EO", "forcing", "forcing"),
        (SOLO, SECOND_LEADS, "H7", "EA", "trump-in-defence", "trump-in-defence"),
        (SOLO, SECOND_LEADS, "EA", "SZ", "letting-a-friend-trump", "letting-a-friend-trump"),
        (SAUSPIEL, SECOND_LEADS, "E8", "H7", "running-away", "running-away"),
        (SAUSPIEL, "H9 H7 HK HU", "EZ", "S8", "seeking", "seeking"),
        (SOLO, "EU H7", "SO", "HK", "taking-the-trick", "taking-the-trick"),
        (SOLO, "GA", "HZ", "E8", "taking-the-trick", "trumping-in"),
        (SOLO, "GA", "HO", "H7", "going-high", "going-high"),
        (SOLO, "GA", "H7", "HO", "winning-low", "winning-low"),
        (SOLO, "GA", "E8", "HZ", "ducking", "ducking"),
        (SOLO, "E7 EA", "HK", "S7", "overtaking-a-friend", "overtaking-a-friend"),
        (SOLO, "E7 EA", "GZ", "S7", "smearing", "smearing"),
        (SOLO, "EU", "HZ", "H7", "smearing", "smearing-ahead"),
        (SOLO, "EO", "HZ", "H7", "what-to-keep", "what-to-keep"),
        (SOLO, "EO", "H7", "HZ", "holding-back", "holding-back"),
        (SOLO, "GA", "SZ", "EA", "making-a-void", "making-a-void"),
    ],
)
def test_with_open_cards(contract, play, card, other, theme, name):
    found = tactic(contract, play, card, other)
    assert (found.theme, found.name) == (theme, name)
    assert theme in THEMES and found.hint.key in CATALOGUE and found.move.key in CATALOGUE


@pytest.mark.parametrize(
    ("card", "other", "name"),
    [("GA", "EO", "cashing"), ("G7", "EO", "keeping-trumps"), ("G7", "E7", "other-suit")],
)
def test_a_void_that_has_not_been_shown_names_no_theme(card, other, name):
    assert tactic(SOLO, "", card, other, is_open=False).name == name
