"""What the figures hold. Most props stand upright, with the grip at the origin."""

from schafkopf.art.palette import (
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    LIME,
    RED,
    SKIN,
    STEEL,
    TAN,
    WHITE,
)
from schafkopf.art.pen import disc, line, placed, rod, scallops, shadow, shape

_FIST = shape("M-4-4q4-2 8 0 2 4 0 8-4 2-8 0-2-4 0-8Z", SKIN) + line(
    "M-4-1.5h5M-4 1.5h5", width=0.5
)


def gripped(prop: str, x: float, y: float, turn: float = 0) -> str:
    return placed(prop + _FIST, x, y, turn=turn)


def held(prop: str, x: float, y: float, turn: float = 0) -> str:
    """Gripped by a hand that comes out of a white cuff."""
    return gripped(prop + shape("M3-4l5-2q2 6 0 12L3 4Z", WHITE), x, y, turn)


def arm(course: str, sleeve: str) -> str:
    return rod(course, sleeve, 8)


def raised(prop: str, sleeve: str) -> str:
    """Held at shoulder height, which leaves the space below for the Unter's sign."""
    return arm("M38 26l-2-8", sleeve) + gripped(prop, 34, 11, 4)


def sword(length: int) -> str:
    return (
        shape(f"M-3-7V{6 - length}l3-6 3 6V-7Z", STEEL)
        + shadow(f"M0-7V{-length}l3 6V-7")
        + rod("M-8-5q8-4 16 0M0 0v7", GOLD, 2.4)
    )


def sabre(length: int) -> str:
    bend = -length // 2
    return shape(f"M-2-7Q1{bend}-3{10 - length}l-2-10Q10{bend - 8} 3-7Z", STEEL) + rod(
        "M7-8Q0-5-6-7q-6 8 5 14", GOLD, 2
    )


def _pole(length: int, head: str) -> str:
    return rod(f"M0 9V{-length}", TAN, 2.2) + placed(head, 0, -length)


def halberd(length: int) -> str:
    blade = "M0-17l2 9v5l3-1q0-3 3-4 6 8 0 16-3-1-3-4L2 3v5h-4V3l-7 1q2-6 7-7v-5Z"
    return _pole(length, shape(blade, STEEL) + rod("M0 10v2", GOLD, 4))


def pike(length: int, pennant: str) -> str:
    return _pole(
        length,
        shape("M0 3q8-2 15 3L9 9l6 6q-8-3-15 1Z", pennant)
        + shape("M0-16Q7-3 0 2-7-3 0-16Z", STEEL)
        + line("M0-12V1", width=0.5),
    )


def _sceptre(head: str) -> str:
    return rod("M0 8v-36M-2-10h4M-3-25h6", GOLD, 2.6) + placed(head, 0, -33)


LILY_SCEPTRE = _sceptre(shape("M0-10q5 6 2 10 6-5 6 1 0 3-6 5h-4q-6-2-6-5 0-6 6-1-3-4 2-10Z", GOLD))
_ORB = rod("M0-3v-7M-3-7h6", GOLD, 1.8) + disc(0, 2, 5, GOLD) + line("M-4 2h8", RED, 2)
ORB_SCEPTRE = _sceptre(_ORB)
STAR_SCEPTRE = _sceptre(
    shape("M0-10l2 5 4-2-1 4 4 2-4 2 1 4-4-1-2 4-2-4-4 1 1-4-4-2 4-2-1-4 4 2Z", GOLD)
    + disc(0, -1, 2, RED)
)
JEWEL_SCEPTRE = _sceptre(shape("M0-9l5 7-5 8-5-8Z", RED) + rod("M-6-1q1 7 6 7t6-7", GOLD, 1.8))

_STALK = line("M0 8Q2-10 0-26", GREEN, 1.8) + shape(
    "M1-9q1-9 9-10 0 8-9 10M0-13q-7 0-8-8 7 1 8 8", LIME
)


def blossom(petals: str, heart: str) -> str:
    return scallops("M0-4.5a4.5 4.5 0 1 1-.1 0", petals, 6.3) + disc(0, 0, 3, heart)


def flower(petals: str, heart: str) -> str:
    return _STALK + placed(blossom(petals, heart), 0, -30)


def tulip(petals: str) -> str:
    return _STALK + shape("M0-24q-9-1-7-15l4 4 3-6 3 6 4-4q2 14-7 15Z", petals)


def fan(cloth: str) -> str:
    return (
        scallops("M-12-19Q0-29 13-18", WHITE, 4.6)
        + shape("M0 0l-13-18q13-10 26 0Z", cloth)
        + line("M-6-20L0 0v-22M6-20L0 0", GOLD)
    )


def shield(field: str) -> str:
    return (
        shape("M-13-14q13 3 13-3 0 6 13 3 2 22-13 29Q-15 8-13-14Z", GOLD)
        + shape("M-10-11q7 1 10-2 3 3 10 2 1 17-10 23-11-6-10-23Z", WHITE)
        + shape("M0-13q3 3 10 2L9-1H-9q2 9 9 13Z", field)
    )


def drum(shell: str) -> str:
    return (
        shape("M-14-6v17q14 6 28 0V-6Z", shell)
        + line("M-13-2l4 14 5-12 4 13 5-13 4 12 4-14", WHITE, 1.1)
        + rod("M-13 11q13 5 26 0M-13-4q13 7 26 0", GOLD, 2.2)
        + shape("M-14-6c2-7 26-7 28 0-2 6-26 6-28 0Z", CREAM)
    )


DRUMSTICK = rod("M0 7v-27", TAN, 1.8) + disc(0, -21, 2.4, CREAM)
ORB = placed(_ORB, 0, -9, 1.1) + _FIST
FIFE = (
    rod("M-2 11l46-8", TAN, 3)
    + line("M14 8.2h0M18 7.5h0M31 5.3h0", BROWN, 1.4)
    + placed(_FIST, 24, 8, 0.9, 80)
    + placed(_FIST, 38, 5, 0.9, 80)
)
