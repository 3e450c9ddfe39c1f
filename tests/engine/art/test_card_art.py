import re
from xml.etree import ElementTree

import pytest

from schafkopf.art import back_svg, card_svg, suit_svg
from schafkopf.cards import ALL_CARDS, Card, Pattern, Rank, Suit

PATTERNS: tuple[Pattern, ...] = ("german", "french")
PIPS = {Rank.TEN: 10, Rank.NINE: 9, Rank.EIGHT: 8, Rank.SEVEN: 7, Rank.SIX: 6, Rank.FIVE: 5}
SVG = "{http://www.w3.org/2000/svg}"
INDEX_RIGHT_EDGE = 36

FACES = [(card, pattern) for pattern in PATTERNS for card in ALL_CARDS]


def every_drawing() -> set[str]:
    faces = {card_svg(*face, language) for face in FACES for language in ("en", "de")}
    signs = {suit_svg(suit, pattern) for suit in Suit for pattern in PATTERNS}
    return faces | signs | {back_svg()}


def ids(svg: str) -> list[str]:
    return re.findall(r' id="([^"]+)"', svg)


def sign_heights(card: Card, pattern: Pattern) -> list[float]:
    """Where the suit signs stand, leaving out the index and the mirrored half."""
    svg = card_svg(card, pattern)
    sign_id = ids(svg)[0]
    spots = re.findall(rf'href="#{sign_id}" transform="translate\(([\d.]+) ([\d.]+)\)', svg)
    return [float(y) for x, y in spots if float(x) > INDEX_RIGHT_EDGE]


def test_drawings_are_well_formed_and_self_contained() -> None:
    harmless = {
        SVG + tag for tag in ("svg", "g", "defs", "use", "path", "circle", "rect", "pattern")
    }
    for svg in every_drawing():
        root = ElementTree.fromstring(svg)
        assert {element.tag for element in root.iter()} <= harmless
        assert set(root.attrib) == {"viewBox"}
        references = re.findall(r'(?:href="|url\()([^")]+)', svg)
        assert set(references) <= {f"#{name}" for name in ids(svg)}


def test_every_path_command_has_all_its_numbers() -> None:
    """A browser silently drops the rest of a path after a miscounted command."""
    arity = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}
    paths = {path for svg in every_drawing() for path in re.findall(r' d="([^"]+)"', svg)}
    for path in paths:
        for command, arguments in re.findall(r"([a-y])([^a-z]*)", path.lower()):
            count = len(re.findall(r"\d*\.\d+|\d+", arguments))
            assert count > 0 and count % arity[command] == 0, path


def test_any_cards_can_stand_inline_on_one_page() -> None:
    names = [name for svg in every_drawing() for name in ids(svg)]
    assert len(names) == len(set(names))


def test_no_two_cards_look_alike() -> None:
    pictures = {re.sub(r' (id|href)="[^"]+"', "", card_svg(*face)) for face in FACES}
    assert len(pictures) == len(FACES)


def test_cards_are_small_enough_to_send_with_every_move() -> None:
    for card, pattern in FACES:
        limit = 2500 if card.rank in PIPS else 6000
        assert len(card_svg(card, pattern).encode()) <= limit, (card, pattern)


@pytest.mark.parametrize("pattern", PATTERNS)
def test_number_cards_show_as_many_pips_as_they_say(pattern: Pattern) -> None:
    for card in ALL_CARDS:
        if card.rank in PIPS:
            assert len(sign_heights(card, pattern)) == PIPS[card.rank], card


@pytest.mark.parametrize("suit", Suit)
def test_the_ober_carries_his_sign_high_and_the_unter_low(suit: Suit) -> None:
    (ober,) = sign_heights(Card(suit, Rank.OBER), "german")
    (unter,) = sign_heights(Card(suit, Rank.UNTER), "german")
    assert ober < 30
    assert 65 < unter < 95


@pytest.mark.parametrize("rank", [Rank.KING, Rank.ACE])
def test_german_kings_and_aces_have_two_signs(rank: Rank) -> None:
    assert all(len(sign_heights(Card(suit, rank), "german")) == 2 for suit in Suit)


def test_language_changes_only_french_queens_and_jacks() -> None:
    for card, pattern in FACES:
        translated = pattern == "french" and card.rank in (Rank.OBER, Rank.UNTER)
        assert (card_svg(card, pattern, "de") != card_svg(card, pattern, "en")) == translated
