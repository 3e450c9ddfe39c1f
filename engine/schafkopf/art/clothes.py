"""Shoulders and chests, in the coordinates of the head. They end at the waist, y = 53."""

from schafkopf.art.palette import BROWN, GOLD, INK, SKIN, STEEL, WHITE
from schafkopf.art.pen import beads, disc, line, paired, rod, scallops, shadow, shape

_NECK = shape("M-6 10v16H7V10", SKIN)
_TORSO = "M-8 19l-12 5q-3 14 1 29h38q4-15 1-29L8 19Z"
_TORSO_SHADE = shadow("M-20 24q-3 14 1 29h7q-5-15-1-32")
_CLOAK = "M-9 18C-30 20-40 32-42 53H42C40 32 30 20 9 18Z"

RUFF = scallops("M-12 17Q0 28 14 16", WHITE, 6)
FALLING_COLLAR = shape("M-8 16l-8 8 10 7 7-9 6 9 9-8-8-7-7 6Z", WHITE)


def _puffed_sleeves(cloth: str, slashes: str) -> str:
    return paired(
        shape("M18 38h18l3 15H18Z", cloth)
        + shadow("M18 38h18l3 15H18")
        + shape("M16 23C32 18 41 32 37 42q-9 6-20 2Z", cloth)
        + line("M24 26q3 7 2 15M30 27q4 6 3 12", slashes, 2.2)
    )


def doublet(cloth: str, sleeves: str, collar: str) -> str:
    return (
        _NECK
        + _puffed_sleeves(sleeves, cloth)
        + shape(_TORSO, cloth)
        + _TORSO_SHADE
        + line("M-9 36H11M-8 42H10M-7 48H9", GOLD, 1.8)
        + rod("M1 26v26", GOLD, 2.6)
        + collar
    )


def caped(cloth: str, cape: str, collar: str) -> str:
    """A striped doublet, with a short cape thrown over one shoulder."""
    return (
        _NECK
        + _puffed_sleeves(cloth, WHITE)
        + shape(_TORSO, cloth)
        + line("M-6 30v22M1 30v22M8 30v22M15 28v24", GOLD, 1.6)
        + shape("M-7 18C-32 18-42 34-45 53H-8q-6-18 1-35Z", cape)
        + shadow("M-22 28l-5 25h6M-30 32l-9 21h6")
        + rod("M-9 22q-6 14 0 30", GOLD, 3.4)
        + collar
    )


def jerkin(cloth: str, sleeves: str, collar: str) -> str:
    """The foot soldier's laced waistcoat."""
    return (
        _NECK
        + _puffed_sleeves(sleeves, WHITE)
        + shape(_TORSO, cloth)
        + _TORSO_SHADE
        + shape("M-7 20l3 33H6l2-33Z", WHITE)
        + line("M-5 32l11 4-10 4 9 4-9 4 9 4M6 32l-11 4 11 4-10 4 9 4-9 4", BROWN)
        + collar
    )


def cuirass(sash: str, sleeves: str) -> str:
    return (
        _NECK
        + paired(
            shape("M18 36h18l3 17H18Z", sleeves)
            + shape("M16 22q21-2 22 20-10-4-20 1Z", STEEL)
            + line("M21 31q7-3 13 0M21 37q8-3 15 0", GOLD, 1.6)
        )
        + shape(_TORSO, STEEL)
        + _TORSO_SHADE
        + line("M1 28v25")
        + shape("M-20 24l7-3Q0 38 20 46l-1 7H12Q-9 42-20 24Z", sash)
        + rod("M-9 19q10 10 19 0", GOLD, 3.6)
    )


def ermine_robe(cloth: str, tunic: str) -> str:
    return (
        shape(_CLOAK, cloth)
        + shape("M-12 22v31h24V22", tunic)
        + paired(
            shadow("M26 38l5 15h-5M33 35l5 18h3q-2-12-7-20")
            + shape("M6 16q20 2 28 16-7 8-17 7v14H9Z", WHITE)
            + line("M16 24v2M21 31v2M26 28v2M13 33v2M13 45v2", INK, 1.5)
        )
        + scallops("M-14 27Q-8 43 0 43t14-16", GOLD, 2.8)
        + disc(0, 46, 3.8, GOLD)
    )


def tabard(cloth: str, panel: str) -> str:
    """The flat, banded robe of French-suited courts."""
    return (
        _NECK
        + shape(_CLOAK, cloth)
        + shape("M-14 20l4 33h20l4-33Z", panel)
        + line("M-9 32l9 6 9-6M-9 39l9 6 9-6M-8 46l8 6 8-6", WHITE, 1.6)
        + paired(
            shape("M11 19l10 2q-5 16-3 32H9q-1-18 2-34Z", GOLD)
            + beads("M16 24q-3 14-2 28", cloth, 3, 5)
            + line("M23 33l7-5M23 41l12-6M24 49l14-6", GOLD, 1.8)
        )
    )


def gown(cloth: str, bodice: str) -> str:
    return (
        paired(shape("M8 26L20 8q10 8 6 20Z", WHITE) + line("M12 25l11-13M14 27l11-8", width=0.4))
        + shape("M-5 10v10q-4 4-15 6v14h40V26Q9 24 6 20V10Z", SKIN)
        + paired(
            shape("M16 40h16l5 13H15Z", bodice)
            + shape("M15 26c13-5 22 7 18 16q-8 5-17 1Z", cloth)
            + line("M22 29q3 5 2 12M27 29q4 5 2 11", GOLD, 1.5)
        )
        + shape("M-17 26Q0 43 17 26q3 13-3 27h-28q-6-14-3-27Z", cloth)
        + shape("M-9 34l5 19h8l5-19Z", bodice)
        + rod("M-16 26Q0 43 16 26", GOLD, 2.2)
        + scallops("M-6 21Q0 31 8 20", WHITE, 2.2)
        + disc(0, 36, 2.6, cloth)
    )
