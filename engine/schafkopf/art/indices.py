"""The corner index. Its letters are strokes, so that no font can change them."""

from schafkopf.art.palette import SUIT_INKS
from schafkopf.art.pen import line, stamp
from schafkopf.art.pips import PIP_COUNTS
from schafkopf.cards import Card, Pattern, Rank

_TAB = "M1 66V10q0-9 9-9h24v57q0 8-8 8Z"
_GLYPHS = {
    "A": "M9 32l9-22 9 22M12 26h12",
    "K": "M11 10v22M26 10L12 23m5-4l10 13",
    "O": "M18 10c-12 0-12 22 0 22s12-22 0-22",
    "U": "M10 10v13c0 12 16 12 16 0V10",
    "Q": "M18 10c-12 0-12 22 0 22s12-22 0-22m1 16l8 8",
    "J": "M16 10h8v15c0 9-13 9-13 1",
    "D": "M11 10v22h4c16 0 16-22 0-22Z",
    "B": "M11 20h7c9 0 9-10 0-10h-7v22h8c10 0 10-12-1-12",
    "10": "M6 13l4-3v22M23 10c-8 0-8 22 0 22s8-22 0-22",
    "9": "M25 17c0-10-15-9-15 0s15 9 15 0c1 12-4 17-12 14",
    "8": "M18 20c-9 0-9-10 0-10s9 10 0 10c-10 0-10 12 0 12s10-12 0-12",
    "7": "M10 10h16q-8 10-10 22",
    "6": "M11 25c0 10 15 9 15 0s-15-9-15 0c-1-12 4-17 12-14",
    "5": "M24 10H13l-1 10c17-6 18 17-1 11",
}


def index_label(rank: Rank, pattern: Pattern, language: str) -> str:
    if pattern == "german":
        ober, unter = "OU"
    else:
        ober, unter = "DB" if language == "de" else "QJ"
    letters = {Rank.ACE: "A", Rank.KING: "K", Rank.OBER: ober, Rank.UNTER: unter}
    return letters.get(rank) or str(PIP_COUNTS[rank])


def index(card: Card, pattern: Pattern, label: str, sign_id: str) -> str:
    """The top-left index: the rank, with the sign below it."""
    colour = SUIT_INKS[pattern][card.suit]
    # The tinted tab keeps the index's sign from being counted among the pips.
    tab = f'<path d="{_TAB}" fill="{colour}" opacity=".13" stroke="none"/>'
    return tab + line(_GLYPHS[label], colour, 4.6) + stamp(sign_id, 17.5, 51)
