"""Faces, hair and beards, looking right. The origin is between the cheeks."""

from typing import NamedTuple

from schafkopf.art.palette import BLUSH, RED, SKIN, SKIN_SHADE, WHITE
from schafkopf.art.pen import line, rod, scallops, shape, wash


class Features(NamedTuple):
    jaw: str
    brows: str
    nose: str
    mouth: str
    lips: str = "#a43"


_BROAD_JAW = "M-12-15V3C-12 12-5 17 2 17S13 11 13 2V-15Z"
_SLIM_JAW = "M-12-15V0C-11 10-3 16 2 16S13 7 13-2V-15Z"

STERN = Features(_BROAD_JAW, "M-8-7q4-2 8 1M6-6q3-3 6-2", "M3-4q4 4 4 8-2 2-5 1", "M0 11h6")
KIND = Features(_BROAD_JAW, "M-8-5q3-4 8-2M6-7q4-2 6 1", "M3-3l1 4c5 2 2 6-2 4", "M-1 10q4 3 8 0")
PROUD = Features(_SLIM_JAW, "M-8-6q4-3 8-1M6-7q3-4 6-1", "M3-4l4 8-5 1", "M0 10q3 1 6 0")
MERRY = Features(_BROAD_JAW, "M-7-7q3-3 7-1M6-8q3-2 6 1", "M3-2q1 3 3 5-1 3-4 2", "M-2 9q5 5 10 0")
YOUNG = Features(_SLIM_JAW, "M-7-6q3-3 7-1M6-7q3-2 6 0", "M3-2q1 3 3 6l-3 1", "M-1 9q4 3 7 0")
GENTLE = Features(
    _SLIM_JAW,
    "M-7-7q3-2 6-1M6-8q3-1 5 1",
    "M4 0l1 4H3",
    "M0 9l2-.6 1 .4 1-.4 2 .6Q3 12 0 9",
    lips=RED,
)


def face(features: Features) -> str:
    return (
        shape(features.jaw, SKIN)
        + wash("M-12-14h25v4Q0-12-7-8q-3 14 3 23Q-11 11-11.6 0", SKIN_SHADE)
        + line("M-5 4.5h0M10 3.5h0", BLUSH, 4.6)
        + wash("M-7-2q3-4 7 0-3 3-7 0M5-2q4-4 7 0-3 3-7 0", WHITE)
        + line("M-3-2.2h0M9-2.2h0", width=2.8)
        + line("M-7.5-2q4-3.5 7.5 0M5.5-2q3-3.5 6.5 0" + features.brows, width=1)
        + line(features.nose)
        + line(features.mouth, features.lips, 1.2)
    )


class Hair(NamedTuple):
    """Some of it hangs behind the face, some falls over it."""

    behind: str
    in_front: str


def cropped(colour: str) -> Hair:
    return Hair(
        shape("M-13-15Q-20-2-13 10H0L15-2V-15Z", colour),
        shape("M-14-15H6Q0-10-8-10l-2 11-4-2Z", colour) + shape("M-11 0c-4-6-7 4-1 6", SKIN),
    )


def bobbed(colour: str) -> Hair:
    return Hair(
        shape("M-13-15C-20-4-16 4-21 10q3 9 14 5H12q9 0 8-7-4-6-5-23Z", colour),
        shape("M-14-15H14v6Q4-13-8-9q-3 10 0 19-3 5-8 3 2-10 2-28", colour)
        + line("M-12-7q-2 10 0 17"),
    )


def curly(colour: str) -> Hair:
    return Hair(
        scallops("M13-12q5 9 1 22M-14-12q-6 12-1 26", colour, 7),
        scallops("M11-14H-8q-6 8-4 24", colour, 6)
        + line("M-13-6q-3 3 1 4m-2 3q-3 3 1 4m-4 2q-2 3 1 4"),
    )


def flowing(colour: str) -> Hair:
    return Hair(
        shape("M-12-17C-24-6-14 6-23 16q-4 8 3 12H20q6-6 1-13C16 6 23-6 13-17Z", colour)
        + line("M-16 2q1 8-3 14t1 8M16 2q-1 8 2 14"),
        shape("M3-13Q-2-7-9-6q-2 6-1 13C-18 0-17-19 1-19S17-6 14 0Q12-9 3-13Z", colour),
    )


def braided(colour: str) -> Hair:
    return Hair(
        "",
        scallops("M-13 2q-4 14-1 34M14 2q3 14 1 30", colour, 5.6)
        + shape("M3-13Q-2-7-9-6q-2 6-2 11C-19 0-17-19 1-19S18-4 14 2Q12-9 3-13Z", colour),
    )


def pinned_up(colour: str) -> Hair:
    return Hair(
        scallops("M-14 4q-7-12 0-20H14q6 8 1 18", colour, 8),
        shape("M3-13Q-2-7-9-6q-2 6-2 9C-19 0-17-19 1-19S18-4 14 0Q12-9 3-13Z", colour)
        + rod("M-12 8v2M14 8v1", WHITE, 2.4),
    )


def moustache(colour: str) -> str:
    return shape("M3 6C-2 4-4 9-9 5q1 8 12 3 11 4 13-4C12 9 8 4 3 6Z", colour)


def walrus(colour: str) -> str:
    return shape("M3 6Q-5 4-7 15q4-6 10-6.5 7 0 9 6Q12 4 3 6Z", colour)


def goatee(colour: str) -> str:
    return shape("M-2 13q5 1 9 0 1 6-3 11-6-4-6-11Z", colour) + moustache(colour)


def _beard(chin: str, strands: str, colour: str) -> str:
    """The chin runs from the left ear to the right; the lips stay free."""
    return shape(f"M-12 1{chin}Q12 8 8 9q-5 8-11 0-6 0-9-8Z", colour) + line(strands, width=0.5)


def round_beard(colour: str) -> str:
    chin = "C-16 16-6 25 3 25S17 14 13 1"
    return _beard(chin, "M-7 13q0 4 3 7M2 16v6M9 14q0 4-2 6", colour) + moustache(colour)


def long_beard(colour: str) -> str:
    chin = "C-16 18-4 24 3 34 9 24 17 18 13 1"
    return _beard(chin, "M-5 16q1 5 4 8M3 16v12M9 16q0 4-2 7", colour) + walrus(colour)


def forked_beard(colour: str) -> str:
    chin = "C-15 14-8 20-7 30q7-1 10-7 2 6 9 7C11 20 16 12 13 1"
    return _beard(chin, "M-4 15q2 5 0 10M8 15q-1 5 1 10", colour) + moustache(colour)


def square_beard(colour: str) -> str:
    chin = "Q-14 14-9 26q3 3 6 0 3 4 6 0 3 4 5 0 3 2 5-1Q16 12 13 1"
    return _beard(chin, "M-4 15l1 11M3 16v10M9 15l-1 11", colour) + walrus(colour)
