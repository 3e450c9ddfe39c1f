"""The eight suit signs, each centred on the origin and about 24 units tall."""

from functools import cache

from schafkopf.art import palette as ink
from schafkopf.art.pen import beads, document, line, shape, wash
from schafkopf.cards import Pattern, Suit

_ACORN = "M0-13C8-11 8-5 8 1q3 1 2 4-2 5-8 5v3h-4v-3q-6 0-8-5-1-3 2-4C-8-5-8-11 0-13Z"
_LEAF = "M0-13C3-8 11-4 11 3c0 6-7 8-10 4l1 6h-4l1-6c-3 4-10 2-10-4C-11-4-3-8 0-13Z"
_HEART = "M0-6C2-13 11-12 11-4 11 3 3 6 0 12-3 6-11 3-11-4-11-12-2-13 0-6Z"
_BELL = "M-2.5-10a2.6 2.6 0 1 1 5 0A10.3 10.3 0 0 1 3 10Q0 15-3 10A10.3 10.3 0 0 1-2.5-10Z"
_CLUB = (
    "M-1 3C-6 11-12 6-11 1c1-4 5-5 8-3C-8-6-5-12 0-12S8-6 3-2c3-2 7-1 8 3 1 5-5 10-10 2"
    "q0 6 3 9h-8q3-3 3-9Z"
)
_SPADE = "M0-12C3-7 10-3 10 3c0 6-7 7-9 2q0 4 3 7h-8q3-3 3-7c-2 5-9 4-9-2C-10-3-3-7 0-12Z"
_DIAMOND = "M0-13Q4-6 10 0 4 6 0 13-4 6-10 0-4-6 0-13Z"

_OUTLINES: dict[Pattern, dict[Suit, str]] = {
    "german": dict(zip(Suit, (_ACORN, _LEAF, _HEART, _BELL), strict=True)),
    "french": dict(zip(Suit, (_CLUB, _SPADE, _HEART, _DIAMOND), strict=True)),
}

_GERMAN_SIGNS = {
    Suit.EICHEL: (
        shape(_ACORN, ink.GREEN)
        + shape("M0-13C8-11 8-5 8 2H-8C-8-5-8-11 0-13Z", ink.TAN)
        + shape("M0-13C8-11 8-5 8 2H0", ink.BROWN)
        + line("M-6 4.5l2 2 2-2 2 2 2-2 2 2 2-2", ink.LIME, 1.2)
    ),
    Suit.GRAS: (
        shape(_LEAF, ink.LIME)
        + shape("M0-13C3-8 11-4 11 3c0 6-7 8-10 4l1 6H0", ink.GREEN)
        + line("M0-9V8M-6 2l6 4 6-4M-5-3l5 4 5-4", "#153", 0.7)
    ),
    Suit.HERZ: (
        shape(_HEART, ink.RED)
        + shape("M0-6C2-13 11-12 11-4 11 3 3 6 0 12", ink.WINE)
        + line("M-8-4q0-4 3-4", ink.BLUSH, 1.2)
    ),
    Suit.SCHELLEN: (
        shape(_BELL, ink.GOLD)
        + wash("M0-10A10 10 0 0 1 0 10", ink.OCHRE)
        + shape("M-10-3Q0-1 10-3v4Q0 3-10 1Z", ink.BLUE)
        + beads("M-6-.4Q0 .4 7-.5", ink.WHITE, 1.4, 4)
        + shape("M-3 10a3 3.5 0 0 1 6 0Q0 15-3 10", ink.RED)
    ),
}


def sign(suit: Suit, pattern: Pattern) -> str:
    if pattern == "german":
        return _GERMAN_SIGNS[suit]
    return wash(_OUTLINES[pattern][suit], ink.SUIT_INKS[pattern][suit])


@cache
def suit_svg(suit: Suit, pattern: Pattern) -> str:
    """The sign alone, with a pale rim that keeps it legible on dark ground."""
    rim = line(_OUTLINES[pattern][suit], ink.PAPER, 3.4)
    return document("-15 -15 30 30", rim + sign(suit, pattern))
