"""Crowns and hats, in the coordinates of the head they sit on."""

from schafkopf.art.palette import GOLD, GREEN, OCHRE, STEEL, WHITE
from schafkopf.art.pen import beads, disc, line, placed, rod, scallops, shadow, shape


def _circlet(jewel: str) -> str:
    return shape("M-14-17Q0-20 15-17v6Q0-14-14-11Z", OCHRE) + beads(
        "M-10-14.6Q0-16.5 12-14.6", jewel, 3, 5.2
    )


def _plume(colour: str, x: float, y: float, turn: float) -> str:
    """An ostrich feather that sweeps back from its quill."""
    vane = "M0 0C3-14-14-19-23-11q-5 5-2 11 3 1 4-3 3 2 5-2 3 3 5-1 2 4 5 2Q-4 1 0 0Z"
    ribs = "M0 0Q-7-15-21-7m5 2v-3m5 2l-1-3m6 5l-1-3"
    return placed(shape(vane, colour) + line(ribs, width=0.5), x, y, turn=turn)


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
            "M-14-16q-5-8-2-13 6 2 5 6 5 4 9-1-5-4 2-11 8 7 3 11 4 5 9 1-1-4 5-6 3 5-2 13Z",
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
        shape("M-12-14l-2-11 5 2 2-6 4 3 2-6 2 6 4-3 2 6 6-2-2 11Q1-20-12-14Z", GOLD)
        + scallops("M-11-15Q1-20 14-14", WHITE, 2.6)
        + line("M-7-21h0M1-23v1M9-21h0", jewel, 3.2)
    )


def helmet(plume: str) -> str:
    return (
        _plume(plume, 1, -22, 2)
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
        _plume(plume, 0, -22, 0)
        + shape("M-13-11C-30-13-18-25 2-26s26 11 12 14Z", cloth)
        + line("M-15-15l-1-3M-8-17v-4M0-18l1-5M8-18l2-4M15-17l2-2", GOLD, 2.2)
        + rod("M-12-11q12-4 25-1", GOLD, 2.4)
    )


def tall_hat(felt: str, plume: str) -> str:
    return (
        _plume(plume, 1, -18, -6)
        + shape("M-12-15l5-17q8-5 16 0l4 17Z", felt)
        + line("M-3-31l-2 10M1-32v11M5-31l2 10", GOLD, 0.7)
        + rod("M-10-19q11-3 21 0", GOLD, 2.6)
        + shape("M-21-15Q0-19 22-16q-2 7-9 5Q0-14-12-10q-7 2-9-5Z", felt)
    )


def hunters_hat(felt: str, feather: str) -> str:
    return (
        shape("M-13-13Q-10-30-2-31 8-28 14-14Z", felt)
        + shape("M-5-16Q-8-32-24-35-21-21-5-16Z", feather)
        + line("M-5-16l-14-15", width=0.5)
        + shape("M-17-7l-1-13Q0-19 23-11 0-14-17-7Z", felt)
        + shadow("M-17-7l-1-13Q0-19 23-11 0-14-17-7")
    )


def bonnet(cloth: str, plume: str) -> str:
    """A soft cap that droops over one ear."""
    return (
        _plume(plume, 5, -22, 3)
        + shape("M14-13C24-28-4-31-16-23-28-15-24-3-14-8Z", cloth)
        + shadow("M-23-12q6 2 12-6l-3 10q-8 4-9-4")
        + line("M-6-16l-5-6M1-17l-2-7", width=0.5)
        + rod("M-13-10q12-6 27-3", GREEN, 3.2)
        + disc(8, -15, 2.8, GOLD)
    )


def flat_cap(cloth: str, feather: str) -> str:
    return (
        shape("M-14-12l-5-12Q2-31 20-23l-6 11Z", cloth)
        + shadow("M-14-12l-5-12 9-2 3 13")
        + shape("M-14-16q14-3 29 0v5q-15-3-29 1Z", GOLD)
        + shape("M6-16Q2-33-17-35-11-22 6-16Z", feather)
        + disc(6, -16, 2.4, WHITE)
    )
