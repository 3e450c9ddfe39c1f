"""A Hochzeit at the table: what the learner is asked, and what he gets to see."""

from random import Random

import pytest

from schafkopf.cards import parse_cards
from schafkopf.maxims import advise
from schafkopf.rules.actions import Pass, Phase
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import Setup
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.stored import load_stored
from schafkopf_tutor.games.analysis.walk import Walk
from schafkopf_tutor.games.imports.entered_deal import EnteredDeal
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.played import PlayedDeal
from schafkopf_tutor.games.play.sitting import Sitting
from schafkopf_tutor.games.play.story import story
from schafkopf_tutor.games.practice.form import Form, arrange
from schafkopf_tutor.shared.i18n import CATALOGUE, seat_names
from tests.support.reviewed import stored

RULES = load_rules("schafkopf", {"extra_games": ["hochzeit"]})
HANDS = (
    "EO GO SO EU HK H8 SA G9",
    "GU SU HA H7 EZ E8 GK S8",
    "HO EA EK E7 GZ G8 SK S9",
    "HU HZ H9 E9 GA G7 SZ S7",
)


def seated(seat):
    deal = Deal.start(Setup(RULES, tuple(map(parse_cards, HANDS))))
    return Sitting.start(Agreement.at("practice", RULES, "", seat=seat), deal)


def test_only_a_learner_with_one_trump_is_asked_and_no_silence_is_shown():
    asked = seated(2)
    assert asked.deal.phase is Phase.OFFERING and story(asked.current, 2) == []
    other = seated(0)
    assert other.deal.phase is Phase.AUCTION and not other.can_undo
    assert [beat.move.seat for beat in story(other.current, 0)] == [2]
    assert asked.move(Pass()).undo().deal == asked.deal


@pytest.mark.parametrize("seat", [0, 2, 3])
def test_it_is_played_to_the_end_and_resumed_at_every_turn(seat):
    sitting = seated(seat)
    while not sitting.deal.is_over:
        assert PlayedDeal.from_json(sitting.current.to_json()) == sitting.current
        sitting = sitting.move(advise(sitting.view, single_games=False).action)
    assert sitting.deal.bill.declarers == (0, 2)


def test_it_can_be_practised():
    deal = arrange(Form(game="hochzeit"), RULES, 1, Random(1))
    assert (deal.phase, deal.to_move) == (Phase.GIVING_BACK, 1)


def test_a_deal_from_memory_asks_for_the_offer():
    entered = EnteredDeal(options={"extra_games": ["hochzeit"]}, dealt=tuple(HANDS[2].split()))
    assert entered.deal.phase is Phase.OFFERING


@pytest.mark.parametrize("seat", range(4))
def test_its_review_shows_the_two_cards_to_the_partners_only(games, now, seat):
    sitting = seated(seat)
    while not sitting.deal.tricks:
        sitting = sitting.move(advise(sitting.view, single_games=False).action)
    walk = Walk(load_stored(games, stored(games, sitting, now)))
    words = Wording("de", names=seat_names(4, seat), me=seat, catalogue=CATALOGUE)
    shown = set()
    for step in range(walk.end):
        walk.step = step
        felt = walk.scene(words, is_open=False).felt
        shown |= {face.card for row in (felt.middle, felt.aside) if row for face in row.cards}
    assert shown - {None} == (set(parse_cards("HO G9")) if seat in (0, 2) else set())
