"""The back of a card: Bavaria's white and blue lozenges."""

from functools import cache

from schafkopf.art import palette as ink
from schafkopf.art.pen import CENTRE_X, CENTRE_Y, beads, disc, on_card, placed
from schafkopf.art.signs import sign
from schafkopf.cards import Suit

_LOZENGES = (
    '<pattern id="back-lozenges" width="14" height="24" patternUnits="userSpaceOnUse" '
    'patternTransform="translate(60 95)rotate(-28)">'
    '<path d="M7 0l7 12-7 12-7-12Z" fill="#4a94d6" stroke="none"/></pattern>'
)


_FIELD = (
    '<rect x="7" y="7" width="106" height="176" rx="5" fill="url(#back-lozenges)" '
    f'stroke="{ink.NAVY}" stroke-width="2.4"/>'
)


def _medallion() -> str:
    """The four signs in a beaded ring."""
    signs = "".join(
        placed(placed(sign(suit, "german"), 0, -13, 0.66), 0, 0, turn=90 * step)
        for step, suit in enumerate(Suit)
    )
    return (
        disc(0, 0, 30, ink.NAVY)
        + beads("M0-27a27 27 0 1 1-.1 0", ink.GOLD, 2.2, 5.3)
        + disc(0, 0, 24, ink.PAPER)
        + signs
    )


@cache
def back_svg() -> str:
    return on_card(_LOZENGES + _FIELD + placed(_medallion(), CENTRE_X, CENTRE_Y))
