"""Whoever led, won or speaks, every card of the trick can be read."""

from itertools import product

import pytest

from schafkopf.cards import parse_cards
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.shared.scene import Face, Felt, Player, Scene, Tag
from tests.support.scenes import draw

WORDS = Wording("de", "german", catalogue=CATALOGUE)
# The rank and the suit stand in the upper left corner.
COVERED = """cards => cards.filter((card) => {
  const {x, y, width, height} = card.getBoundingClientRect();
  const corner = [[0.08, 0.06], [0.3, 0.06], [0.08, 0.26], [0.3, 0.26]];
  const onTop = ([right, down]) =>
    card.getRootNode().elementFromPoint(x + right * width, y + down * height);
  return !corner.every((point) => card.contains(onTop(point)));
}).map((card) => card.dataset.card)"""


def trick(seats, leader, held):
    players = [
        Player(
            "Maximilian-Korbinian von Oberpfaffenhofen",
            tags=(Tag("Gegenspieler"),),
            cards=(Face(held),) * 5,
            played=Face(card, trump=True, mark="winner" if seat == (leader + 2) % seats else None),
            says="Hat ausgespielt",
            score="12 Augen",
        )
        for seat, card in enumerate(parse_cards("EK HK E8 E7 E9")[:seats])
    ]
    return Scene(felt=Felt(tuple(players), leader))


@pytest.mark.parametrize("width", [360, 760])
def test_no_card_or_speech_covers_the_corner_of_a_card(browser, width):
    with browser.new_page(viewport={"width": width, "height": 700}) as page:
        covered = {}
        for seats in (3, 4, 5):
            for leader, held in product(range(seats), (None, *parse_cards("SA"))):
                cards = draw(page, trick(seats, leader, held), WORDS).locator(".laid .card")
                if found := cards.evaluate_all(COVERED):
                    covered[seats, leader, held] = found
                assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert covered == {}
