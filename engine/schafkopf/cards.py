"""Cards, and their two spellings: German (``EO``) and French (``QC``)."""

import re
from collections.abc import Iterable
from enum import IntEnum
from typing import Literal, NamedTuple

Pattern = Literal["german", "french"]
"""Which suit signs a deck shows. It also decides how cards are spelled and named."""


class Suit(IntEnum):
    """In the order in which Ober and Unter rank, highest first."""

    EICHEL = 1
    GRAS = 2
    HERZ = 3
    SCHELLEN = 4

    @property
    def letter(self) -> str:
        return self.name[0]


class Rank(IntEnum):
    """In the order of a side suit, highest first."""

    ACE = 1
    TEN = 2
    KING = 3
    OBER = 4
    UNTER = 5
    NINE = 6
    EIGHT = 7
    SEVEN = 8
    SIX = 9
    FIVE = 10

    @property
    def points(self) -> int:
        return _POINTS.get(self, 0)


_POINTS = {Rank.ACE: 11, Rank.TEN: 10, Rank.KING: 4, Rank.OBER: 3, Rank.UNTER: 2}
_GERMAN_RANKS = dict(zip(Rank, "AZKOU98765", strict=True))
_FRENCH_RANKS: dict[Rank, str] = dict(zip(Rank, ["A", "10", *"KQJ98765"], strict=True))
_FRENCH_SUITS: dict[Suit, str] = dict(zip(Suit, "CSHD", strict=True))

TOTAL_POINTS = 120


class Card(NamedTuple):
    suit: Suit
    rank: Rank

    @property
    def points(self) -> int:
        return self.rank.points

    def code(self, pattern: Pattern = "german") -> str:
        if pattern == "french":
            return _FRENCH_RANKS[self.rank] + _FRENCH_SUITS[self.suit]
        return self.suit.letter + _GERMAN_RANKS[self.rank]

    def __repr__(self) -> str:
        return self.code()


Cards = tuple[Card, ...]

LONG_DECK: Cards = tuple(Card(suit, rank) for suit in Suit for rank in Rank if rank <= Rank.SEVEN)
SHORT_DECK: Cards = tuple(card for card in LONG_DECK if card.rank <= Rank.NINE)
ALL_CARDS: Cards = (
    *LONG_DECK,
    *(Card(suit, Rank.SIX) for suit in Suit),
    Card(Suit.SCHELLEN, Rank.FIVE),
)
"""Every card of any deck: the home game adds sixes and one five."""

_BY_CODE = {
    **{card.code("german"): card for card in ALL_CARDS},
    **{card.code("french"): card for card in ALL_CARDS},
    **{card.suit.letter + "10": card for card in ALL_CARDS if card.rank is Rank.TEN},
}


class UnknownCardError(ValueError):
    def __init__(self, code: str) -> None:
        super().__init__(f"{code[:20]!r} is not a card: write it like EO, HZ, G7 or QC, 10H, 7S")
        self.code = code


def parse_card(code: str) -> Card:
    """Read one card in either spelling and any letter case."""
    try:
        return _BY_CODE[code.strip().upper()]
    except KeyError:
        raise UnknownCardError(code) from None


def split_codes(text: str) -> list[str]:
    """Split at spaces, commas and semicolons."""
    return re.findall(r"[^\s,;]+", text)


def parse_cards(text: str) -> Cards:
    return tuple(parse_card(code) for code in split_codes(text))


def spell(cards: Iterable[Card], pattern: Pattern = "german") -> str:
    return " ".join(card.code(pattern) for card in cards)


def count_points(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)
