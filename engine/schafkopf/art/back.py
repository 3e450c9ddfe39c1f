"""The back of a card: Bavaria's white and blue lozenges."""

from functools import cache

from schafkopf.art import palette as ink
from schafkopf.art.pen import on_card

_LOZENGES = (
    '<pattern id="back-lozenges" width="14" height="24" patternUnits="userSpaceOnUse" '
    'patternTransform="translate(60 95)rotate(-28)">'
    '<path d="M7 0l7 12-7 12-7-12Z" fill="#4a94d6" stroke="none"/></pattern>'
)


@cache
def back_svg() -> str:
    field = (
        '<rect x="7" y="7" width="106" height="176" rx="5" fill="url(#back-lozenges)" '
        f'stroke="{ink.NAVY}" stroke-width="2"/>'
    )
    return on_card(_LOZENGES + field)
