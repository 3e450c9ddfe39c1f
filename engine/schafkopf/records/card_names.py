"""Every name by which people write a card, in lower case and without spaces or hyphens."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product

from schafkopf.cards import ALL_CARDS, Card, Cards, Rank, Suit

SIGNS = "♣♧♠♤♥♡❤♦♢"
_SUITS = {
    Suit.EICHEL: "♣ ♧ eichel eicheln eichl acorn acorns club clubs kreuz treff",
    Suit.GRAS: "♠ ♤ gras grass laub blatt blau leaf leaves spade spades pik grün gruen "
    "grüne grüner grünes dergrüne diegrüne blaue blauer blaues derblaue dieblaue",
    Suit.HERZ: "♥ ♡ ❤ herz rot heart hearts",
    Suit.SCHELLEN: "♦ ♢ schellen schelln schelle schell bell bells diamond diamonds karo",
}
_RANKS = {
    Rank.ACE: "a ace ass sau sow daus",
    Rank.TEN: "10 t z ten zehn zehner 10er",
    Rank.KING: "k king könig koenig kini",
    Rank.OBER: "o q d ober queen dame",
    Rank.UNTER: "u j b unter jack bube",
    Rank.NINE: "9 nine neun neuner 9er",
    Rank.EIGHT: "8 eight acht achter 8er",
    Rank.SEVEN: "7 seven sieben siebener siebner 7er",
    Rank.SIX: "6 six sechs sechser 6er",
    Rank.FIVE: "5 five fünf fuenf fünfer 5er",
}
_LOW_RANKS = "6 5 4 four vier 3 three drei 2 two zwei"
"""Most of these cards are in no deck of ours."""
_NICKNAMES = {
    "alt": Suit.EICHEL,
    "oid": Suit.EICHEL,
    "blau": Suit.GRAS,
    "rot": Suit.HERZ,
    "rund": Suit.SCHELLEN,
}
"""With "der" they name the suit's Ober, and with "die" its sow."""
_SCHELLEN_SOW = "kugel pumpe bumbl bumbel"


def plain(word: str) -> str:
    """As the names are kept: only letters, digits and signs, with no accents."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(it for it in letters if unicodedata.category(it) not in ("Mn", "Cf", "Pd"))


def _words(text: str) -> list[str]:
    return plain(text).split()


HALF_NAMES = frozenset(_words(" ".join([*_SUITS.values(), *_RANKS.values(), "of"])))
"""Words that are only the beginning of a name."""


def _french_codes(card: Card) -> Iterator[str]:
    """Rank first or suit first, and with T for the ten."""
    code = card.code("french").lower()
    rank, suit = code[:-1], code[-1]
    for letter in {rank, rank.replace("10", "t")}:
        yield from (letter + suit, suit + letter)


GERMAN_CODES = {
    code.lower(): card
    for card in ALL_CARDS
    for code in (card.code(), card.code().replace("Z", "10"))
}
FRENCH_CODES = {code: card for card in ALL_CARDS for code in _french_codes(card)}


@cache
def meanings() -> Mapping[str, Cards]:
    """The cards that each name can mean: none for a card of no deck, like the two of clubs."""
    names: dict[str, Cards] = {"joker": ()}
    for suit, words in _SUITS.items():
        letter = Card(suit, Rank.ACE).code("french")[-1].lower()
        for name in _joined([*_words(words), letter], _words(_LOW_RANKS)):
            names[name] = ()
        for rank, rank_words in _RANKS.items():
            card = Card(suit, rank)
            for name in _joined(_words(words), _words(rank_words)):
                names[name] = (card,) if card in ALL_CARDS else ()
        # Only after its suit: alone, AS is the ace of spades.
        names |= {f"{word}as": (Card(suit, Rank.ACE),) for word in _words(words)}
    names |= _nicknames()
    return names | {code: (card,) for code, card in (FRENCH_CODES | GERMAN_CODES).items()}


def _joined(suits: list[str], ranks: list[str]) -> Iterator[str]:
    for suit, rank in product(suits, ranks):
        yield from (suit + rank, rank + suit, f"{rank}of{suit}")


def _nicknames() -> dict[str, Cards]:
    names: dict[str, Cards] = dict.fromkeys(_SCHELLEN_SOW.split(), (Card(Suit.SCHELLEN, Rank.ACE),))
    for stem, suit in _NICKNAMES.items():
        sow, ober = Card(suit, Rank.ACE), Card(suit, Rank.OBER)
        names |= {f"die{stem}e": (sow,), f"{stem}esau": (sow,), f"die{stem}esau": (sow,)}
        names |= {f"der{stem}e": (ober,), f"den{stem}en": (ober,), f"{stem}er": (ober,)}
        names |= {f"{stem}e": (sow, ober), f"{stem}en": (sow, ober)}
    # Unlike "Alter", it is also just the suit's name.
    names["blauer"] = names["blaue"]
    return names
