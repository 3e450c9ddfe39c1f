"""Court cards: a half-figure and its suit signs, mirrored about a band at the waist."""

from schafkopf.art import palette as ink
from schafkopf.art.figures import FIGURES
from schafkopf.art.pen import beads, disc, double_headed, placed, rod, stamp
from schafkopf.cards import Card, Pattern, Rank

_HEAD_Y = 42


def court(card: Card, pattern: Pattern, figure_id: str, sign_id: str) -> str:
    # The German king steps aside to leave room for a sign on either side of his crown.
    head_x = 72 if pattern == "german" and card.rank is Rank.KING else 64
    figure = placed(FIGURES[pattern][card].markup(), head_x, _HEAD_Y)
    signs = _german_signs(card.rank, sign_id) if pattern == "german" else stamp(sign_id, 103, 19)
    waist = "M8 95H112"
    return (
        double_headed(figure_id, figure + signs)
        + rod(waist, ink.SUIT_INKS[pattern][card.suit], 4)
        + beads(waist, ink.GOLD, 1.8, 5.19)
    )


def _german_signs(rank: Rank, sign_id: str) -> str:
    """On real cards only the height of the sign tells the Ober from the Unter."""
    if rank is Rank.KING:
        return stamp(sign_id, 44, 16, 0.82) + stamp(sign_id, 103, 16, 0.82)
    if rank is Rank.OBER:
        return stamp(sign_id, 103, 22, 1.15)
    buckler = disc(99, 75, 17, ink.GOLD) + disc(99, 75, 14.8, ink.PAPER)
    return buckler + stamp(sign_id, 99, 75, 1.05)
