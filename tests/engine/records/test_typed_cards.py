from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from schafkopf.cards import ALL_CARDS, parse_cards, spell
from schafkopf.records.typed_cards import typed_cards
from schafkopf.text.catalogue import LANGUAGES
from schafkopf.text.wording import Wording
from tests.support import strategies

PATTERNS = ("german", "french")


def read(text, pattern="german", **more):
    return " ".join(
        it.card.code() if it.card else f"<{it.text}>" for it in typed_cards(text, pattern, **more)
    )


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Q♣ J♦ 10♥", "EO SU HZ"),
        ("Q♣️J♦️10❤️", "EO SU HZ"),
        ("♠A ♠10 ♡ K", "GA GZ HK"),
        ("Th tc 9d", "HZ EZ S9"),
        ("CQ DJ HT", "EO SU HZ"),
        ("Eichel-Ober Herz Sau Schellnsau", "EO HA SA"),
        ("Grün–König, Gruen 7er; Laub Zehner", "GK G7 GZ"),
        ("the queen of clubs, 10 of hearts and the Jack of Diamonds", "EO HZ SU"),
        ("Kreuz Dame Pik-Bube Karo As AS", "EO GU SA GA"),
        ("Alter, der Blaue, die Blaue, Roter, der Runde, die Kugel", "EO GO GA HO SO SA"),
        ("die Alte und der blaue Unter", "EA GU"),
        ("['EO', \"ＧＯ\"] - (h10).", "EO GO HZ"),
        ("", ""),
    ],
)
def test_cards_are_read_as_people_type_them(text, cards):
    assert read(text) == cards


@pytest.mark.parametrize(("language", "pattern"), list(product(LANGUAGES, PATTERNS)))
def test_every_name_that_we_print_is_read(language, pattern):
    words = Wording(language, pattern)
    assert read(" ".join(map(words.label, ALL_CARDS)), pattern) == spell(ALL_CARDS)
    assert read(words.fill("{cards}", cards=ALL_CARDS), pattern) == spell(ALL_CARDS)


def test_any_two_codes_of_a_record_keep_their_meaning():
    codes = [card.code(pattern) for card in ALL_CARDS for pattern in PATTERNS] + ["S10", "H10"]
    for pair in map(" ".join, product(codes, repeat=2)):
        assert read(pair) == spell(parse_cards(pair))


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("EO Herz Sua GO", "EO <Herz Sua> GO"),
        ("queen of clbs, Eichle-Ober", "<queen of clbs> <Eichle-Ober>"),
        ("X♣ J♦", "<X♣> SU"),
        ("Herz, Sau", "<Herz> <Sau>"),
        ("Ober EO XX YY DU", "<Ober> EO <XX> <YY> <DU>"),
    ],
)
def test_what_is_no_card_is_quoted_whole(text, pieces):
    assert read(text) == pieces
    assert not any(it.doubt for it in typed_cards(text))


@pytest.mark.parametrize(
    ("text", "pattern", "said"),
    [
        ("Blaue", "german", "“Blaue” can mean the Gras sow or the Gras Ober. Write GA or GO."),
        ("Blauer", "german", "“Blauer” can mean the Gras sow or the Gras Ober. Write GA or GO."),
        ("Alte", "german", "“Alte” can mean the Eichel sow or the Eichel Ober. Write EA or EO."),
        (
            "SK",
            "french",
            "“SK” can mean the king of spades or the king of diamonds. Write KS or KD.",
        ),
        ("2♣", "french", "“2♣” is a card that none of our games uses."),
        ("5H", "french", "“5H” is a card that none of our games uses."),
    ],
)
def test_a_doubt_names_its_cause(text, pattern, said):
    [typed] = typed_cards(text, pattern)
    assert typed.card is None
    assert Wording(pattern=pattern).say(typed.doubt) == said


def test_a_leading_s_is_schellen_or_spades_by_its_company():
    assert read("SK S7 SA") == "SK S7 SA"
    assert read("SK S7 SA QC", "french") == "<SK> <S7> <SA> EO"
    assert read("SK S7 EO", "french") == "SK S7 EO"
    assert read("SK S7 CQ", "french") == read("SK S7 CQ") == "GK G7 EO"
    assert read("SK", "french", beside="DA") == "GK"
    assert read("SK CQ GO") == "<SK> EO GO"


@given(
    st.lists(strategies.cards, unique=True),
    st.sampled_from([" ", ", ", ";", "\n", "\xa0"]),
    st.sampled_from([str.upper, str.lower]),
    st.sampled_from(PATTERNS),
)
def test_any_hand_reads_back_however_its_codes_are_parted(hand, gap, case, pattern):
    assert read(case(gap.join(card.code(pattern) for card in hand)), pattern) == spell(hand)


@given(st.text("EGHSCDQJKAOUZTeghsqo0179 ,;-.\n♣♥\ufe0f²٣ſİß"), st.sampled_from(PATTERNS))
def test_what_is_no_card_is_quoted_and_never_raises(text, pattern):
    assert all(it.card or it.text for it in typed_cards(text, pattern))
