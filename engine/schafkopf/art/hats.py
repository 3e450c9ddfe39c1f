"""Crowns and hats, in the coordinates of the head they sit on."""

from schafkopf.art.palette import GOLD, OCHRE, RED, STEEL, WHITE
from schafkopf.art.pen import beads, disc, line, placed, rod, scallops, shadow, shape


def _circlet(jewel: str) -> str:
    return shape("M-14-17Q0-20 15-17v6Q0-14-14-11Z", OCHRE) + beads(
        "M-10-14.6Q0-16.5 12-14.6", jewel, 3, 5.2
    )


def _plume(colour: str, x: float, y: float, turn: float) -> str:
    """An ostrich feather that sweeps back from its quill."""
    vane = "M0 0C0-14-16-18-24-9q-3 5 0 10l3-5 2 3 2-5 3 3 1-4 3 3Q-3-3 0 0Z"
    return placed(shape(vane, colour) + line("M0 0Q-7-15-20-8", width=0.5), x, y, turn=turn)


def pointed_crown(cap: str) -> str:
    return (
        shape("M-13-17C-14-34 15-34 14-17Z", cap)
        + shape("M-14-16l-2-13 7 7 1-9 5 9 3.5-11L4-22l5-9 1 9 7-7-2 13Z", GOLD)
        + rod("M-16-29h0M-8-31h0M.5-33h0M9-31h0M17-29h0", WHITE, 2.4)
        + _circlet(cap)
    )


def arched_crown(cap: str) -> str:
    arch = "M-12-17C-20-29-6-32 .5-27 7-32 21-29 13-17"
    return shape(arch, cap) + rod(arch + "M.5-17v-19M-2-33.5h5", GOLD, 2.2) + _circlet(WHITE)


def leafy_crown(cap: str) -> str:
    return (
        shape("M-12-17C-14-36 15-36 13-17Z", cap)
        + shape(
            "M-14-16q-5-8-2-13 6 2 5 6 5 4 9-1-5-4 2.5-11 7.5 7 2.5 11 4 5 9 1-1-4 5-6 3 5-2 13Z",
            GOLD,
        )
        + _circlet(cap)
    )


def turban_crown(cap: str) -> str:
    return (
        shape("M-11-20l-3-12 7 5 2-7 5.5 6L6-34l2 7 7-5-3 12Z", GOLD)
        + shape("M-14-10C-23-17-14-24 0-24s24 7 15 14Q0-14-14-10Z", WHITE)
        + line("M-13-12q0-7 6-10M-4-13q0-6 6-10M6-13q0-5 5-8", cap, 2.4)
    )


def tiara(jewel: str) -> str:
    return (
        shape("M-11-15l-3-10 8 4 7-9 6 9 8-4-3 10Q1-19-11-15Z", GOLD)
        + rod("M-14-26h0M1-31h0M15-26h0", WHITE, 2.6)
        + disc(1, -22, 2, jewel)
    )


def pearl_diadem(jewel: str) -> str:
    return (
        scallops("M-12-20Q1-35 14-19", WHITE, 3.4)
        + shape("M-12-14v-5Q1-32 13-19v5Q1-20-12-14Z", GOLD)
        + line("M-7-19h0M1-22v1M8-19h0", jewel, 3.2)
    )


def helmet(plume: str) -> str:
    return (
        _plume(plume, 1, -23, 12)
        + shape("M-14-13C-15-33 15-33 15-13Z", STEEL)
        + shadow("M-14-13Q-14-27-1-28q-7 5-6 15")
        + rod("M3-27q5 4 5 12", GOLD, 2)
        + shape("M-21-17Q0-13 22-18 19-10 12-10 0-13-12-9q-7-1-9-8Z", GOLD)
    )


def slouch_hat(felt: str, plume: str) -> str:
    return (
        shape("M-12-15l2-13q10-5 19-1l4 12Z", felt)
        + line("M-10-19l21-3", GOLD, 3)
        + shape("M-24-7Q-21-16-2-18t24-7C24-13 8-13-2-11T-24-7Z", felt)
        + shadow("M-24-7Q0-15 22-24C23-13 8-13-2-11T-24-7")
        + _plume(plume, 2, -20, 0)
    )


def slashed_beret(cloth: str, plume: str) -> str:
    return (
        _plume(plume, 4, -22, 10)
        + shape("M-13-11C-30-13-18-25 2-26s26 11 12 14Z", cloth)
        + line("M-15-15l-1-3M-8-17v-4M0-18l1-5M8-18l2-4M15-17l2-2", GOLD, 2.2)
        + rod("M-12-11q12-4 25-1", GOLD, 2.4)
    )


def tall_hat(felt: str, plume: str) -> str:
    return (
        _plume(plume, -6, -18, 22)
        + shape("M-11-15l1-18q11-4 22 0v18Z", felt)
        + shadow("M-11-15l1-18 6-1v19")
        + line("M-9-20q10-2 19 0", plume, 3.6)
        + shape("M-20-12Q0-21 21-13q-3 4-8 2Q0-14-12-10q-5 2-8-2Z", felt)
    )


def hunters_hat(felt: str, feather: str) -> str:
    return (
        shape("M-13-13Q-10-30-2-31 8-28 14-14Z", felt)
        + shape("M-5-16Q-8-32-24-35-21-21-5-16Z", feather)
        + line("M-5-16l-14-15", width=0.5)
        + shape("M-17-7l-1-13Q0-19 23-11 0-14-17-7Z", felt)
        + shadow("M-17-7l-1-13Q0-19 23-11 0-14-17-7")
    )


def stocking_cap(cloth: str, tassel: str) -> str:
    return (
        shape("M14-14C14-36-18-36-24-14l3 1q3-6 8-7v8Z", cloth)
        + shadow("M-21-13q3-12 16-11l-8 4Z")
        + disc(-23, -11, 3.4, tassel)
        + scallops("M-12-12q12-5 26-1", WHITE, 5.4)
    )


def flat_cap(cloth: str, feather: str = RED) -> str:
    return (
        shape("M-14-12l-5-12Q2-31 20-23l-6 11Z", cloth)
        + shadow("M-14-12l-5-12 9-2 3 13")
        + shape("M-14-16q14-3 29 0v5q-15-3-29 1Z", GOLD)
        + shape("M6-16Q2-33-17-35-11-22 6-16Z", feather)
        + disc(6, -16, 2.4, WHITE)
    )
