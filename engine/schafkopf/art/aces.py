"""Aces: the German Sau has two large signs above an emblem, the French ace one in a wreath."""

from schafkopf.art import heads
from schafkopf.art.palette import (
    BLUE,
    BLUSH,
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    GREY,
    LIME,
    OCHRE,
    RED,
    SKIN,
    SKY,
    STEEL,
    SUIT_INKS,
    TAN,
    WHITE,
)
from schafkopf.art.pen import (
    CENTRE_X,
    CENTRE_Y,
    beads,
    disc,
    flipped,
    line,
    paired,
    placed,
    rod,
    scallops,
    shadow,
    shape,
    stamp,
    wash,
)
from schafkopf.art.props import blossom
from schafkopf.cards import Suit

_MEADOW = (
    shape("M-52 60c4-12 26-12 38-10s34-5 36 9c0 15-72 16-74 1Z", LIME)
    + shape("M-52 60q38 14 74-1c0 15-72 16-74 1Z", GREEN)
    + line("M-30 60l-2-4m4 4l1-5M-10 62l-2-4m4 4l1-5M14 59l1-4", GREEN, 1.1)
    + placed(blossom(WHITE, GOLD), -19, 57, 0.5)
)

_BOAR = (
    _MEADOW
    + line("M-44 6c-8-3-6-12-1-10s-2 8-6 3", width=1.6)
    + shape("M-28 28l4 12-2 13h6l4-14 1-11M10 28l4 13 1 12h6V28", "#543")
    + shape(
        "M-40 0l1-8 4 3 2-9 4 5 3-9 4 6 4-9 3 7 5-9 3 7 5-7 2 8 6-6 1 8 6-4v8l6-2-2 10Z", "#543"
    )
    + shape(
        "M-46 12C-44-8-14-14 6-12 24-10 34 6 50 14l-2 11q-12 6-26 5-5 3-12 3L6 44l1 11H0l-2-12"
        "-2-9q-12 2-22-2l-10 11 1 12h-7l-3-14 3-9q-5-8-4-20Z",
        BROWN,
    )
    + wash("M-38 6C-30-6-6-9 8-6-6-2-22-2-38 6", TAN)
    + shadow("M-26 32q2-5 2-9Q0 32 18 22q12 6 30 3-12 6-26 5Q-4 38-26 32")
    + line("M-26 32q5-10-1-18M-4 34q-4-8 0-16M16 4q-5 12 3 22M34 23l13-1")
    + line("M-18 8l-4 4M-10 6l-4 5M-2 5l-4 4M-12 16l-4 4M-34 12l-4 5M8 10l-3 4", TAN, 1.1)
    + shape("M16 2Q10-8 13-17q10 5 11 16", TAN)
    + shape("M49 13c6 0 4 13-1 12-3-2-2-11 1-12Z", BLUSH)
    + shape("M35 24q9 1 7-13-2 8-7 9Z", WHITE)
    + disc(30, 9, 2.4, WHITE)
    + line("M30.6 9h0M50 19v1", width=2.2)
    + line("M26 5l7 2", width=1.2)
    + line("M0 54h7M-42 54h7", width=3)
)

_BARREL = (
    rod("M-17 58l-3 10M17 58l3 10", BROWN, 5)
    + shape("M-22 0C-32 18-32 42-22 60q22 7 44 0C32 42 32 18 22 0Z", TAN)
    + shadow("M13 2q8 30 0 61l9-3C32 42 32 18 22 0")
    + line("M-13 2q-9 30 0 60M-4 3q-3 30 0 60M5 3q3 30 0 60M13 2q9 30 0 60")
    + rod("M-25 10q25 8 50 0M-25 50q25 8 50 0", GREY, 3.6)
    + beads("M-21 11q21 6 43 0M-21 51q21 6 43 0", WHITE, 1.4, 7)
    + shape("M-22 0c4-7 40-7 44 0-4 6-40 6-44 0Z", CREAM)
    + shape("M0 20l10 13L0 46l-10-13Z", GOLD)
    + shape("M0 24l7 9-7 9-7-9Z", WHITE)
    + wash("M0 24l3.5 4.5-7 9L0 42l3.5-4.5-7-9Z", BLUE)
    + rod("M-27 26h-13v5M-36 26v-5m-2 0h4", GOLD, 2.6)
    + rod("M-32 42c7 0 7 10 0 10", STEEL, 1.6)
    + shape("M-46 39v18h14V39Z", GOLD)
    + line("M-42 45v9M-37 45v9", OCHRE, 1.6)
    + scallops("M-45 39q6-4 13 0", WHITE, 5)
    + placed(
        paired(
            shape("M2 0q2-9 8-7 2-8 8-5 5-6 12-3 0 7-6 8-1 6-8 4Q9 3 2 0Z", LIME)
            + line("M2 0l22-12", GREEN)
        ),
        0,
        -4,
    )
)

_URN = (
    paired(
        line("M0 8Q10-12 34-8M0 8Q4-12 16-20", GREEN, 1.6)
        + shape("M18-7q9 0 12 10-11 0-12-10M8-6q-8-6-5-16 7 6 5 16", LIME)
        + rod("M12 14c22-14 24 14 8 22", GOLD, 2.6)
    )
    + placed(blossom(RED, GOLD), -37, -8)
    + placed(blossom(RED, GOLD), 37, -8)
    + placed(blossom(SKY, GOLD), -17, -18, 0.8)
    + placed(blossom(GOLD, RED), 17, -18, 0.8)
    + shape(
        "M-15 6q8 10 3 15C-34 30-20 52-4 57q2 7-10 11h28Q2 64 4 57C20 52 34 30 12 21q-5-5 3-15Z",
        BLUE,
    )
    + shadow("M8 22q18 16-8 35h4C20 52 34 30 12 21")
    + line("M-15 42q3 8 9 11M-7 43l4 10M0 44v9M7 43l-4 10M15 42q-3 8-9 11", SKY, 1.5)
    + rod("M-21 33q21 8 42 0", GOLD, 6)
    + beads("M-18 34q18 6 37 0", RED, 3, 6)
    + rod("M-15 6h30M-11 21h22M-4 58h8M-15 69h30", GOLD, 3)
)

_CUPID = (
    paired(
        shape("M8 20C14 0 34-14 52-14q1 8-6 12 3 6-6 11 2 7-8 9 0 7-10 7-4 5-14 3Z", WHITE)
        + wash("M10 19Q18 2 36-6q-2 8-7 10 0 7-7 8-1 6-12 7", SKY)
        + line("M46-2l-13 4M40 9l-13 1M32 18l-11-2", width=0.6)
    )
    + shape("M-6 12l-7 6q-1 12-3 24v14h32V42q-2-12-3-24l-7-6Z", SKIN)
    + shape("M-17 42q16 6 34-3l1 17h-36Z", RED)
    + line("M-10 48q12 1 22-4")
    + rod("M-30 10C-50 16-50 44-30 50", OCHRE, 2.4)
    + line("M-30 10l20 20-20 20", width=0.6)
    + rod("M-11 21q-10 9-31 8", SKIN, 6)
    + rod("M11 20q14 12 5 14L-6 30", SKIN, 6)
    + wash("M-12 18l7-3H6l6 3-2 8h-23Z", SKIN)
    + line("M-6 14q6 5 12 0M0 40h0")
    + line("M-10 29h-42", BROWN, 1.4)
    + disc(-43, 29, 3.8, SKIN)
    + disc(-8, 29.5, 3.8, SKIN)
    + shape("M-55 29q8-9 8-2l-1 2 1 2q0 7-8-2Z", RED)
    + placed(
        flipped(
            heads.curly(GOLD).behind
            + heads.face(heads.MERRY)
            + heads.curly(GOLD).in_front
            + scallops("M-10-16q10-7 22 1", GOLD, 7)
        ),
        0,
        0,
        0.9,
    )
    + scallops("M-22 58q20-9 40-3q4 8-8 9h-28", WHITE, 12)
    + wash("M-22 56h40v9h-40", WHITE)
    + line("M-20 60q4 5 9 1 5 6 11 0 6 4 11-1", SKY, 1.4)
)

# Each is set so that it stays clear of the lower index.
_EMBLEMS = {
    Suit.EICHEL: placed(_BARREL, 55, 101, 1.03),
    Suit.GRAS: placed(_URN, 56, 100, 1.1),
    Suit.HERZ: placed(_CUPID, 60, 97),
    Suit.SCHELLEN: placed(_BOAR, 60, 94),
}

_SCROLL = paired(
    rod("M0 10C4-2 20 6 30 2c8-3 5-11 0-9s-1 6 2 4", GOLD, 1.8)
    + shape("M8 4q8 0 13 8-10 1-13-8", GREEN)
) + disc(0, 8, 3, RED)


def german_ace(suit: Suit, sign_id: str) -> str:
    return (
        placed(_SCROLL, 75, 53)
        + _EMBLEMS[suit]
        + stamp(sign_id, 56, 29, 1.6)
        + stamp(sign_id, 95, 29, 1.6)
    )


def french_ace(suit: Suit, sign_id: str) -> str:
    ring = "M0-35a35 35 0 1 1-.1 0"
    finial = paired(line("M0-39c4-12 18-12 17-4q-2 5-6 1", OCHRE, 1.4)) + shape(
        "M0-46q-7-9 0-20 7 11 0 20Z", GOLD
    )
    wreath = (
        line("M0-39a39 39 0 1 1-.1 0", OCHRE, 1.4)
        + beads(ring, SUIT_INKS["french"][suit], 1.8, 5)
        + finial
        + placed(finial, 0, 0, turn=180)
    )
    return placed(wreath, CENTRE_X, CENTRE_Y) + stamp(sign_id, CENTRE_X, CENTRE_Y, 2.2)
