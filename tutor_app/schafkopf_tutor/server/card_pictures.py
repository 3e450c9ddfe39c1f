"""The cards as files, so that a browser fetches each once instead of with every page."""

from hashlib import sha256
from typing import get_args

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from schafkopf.art import card_svg
from schafkopf.cards import ALL_CARDS, Card, Pattern
from schafkopf.text.catalogue import LANGUAGES, Language

_CARDS = {card.code(): card for card in ALL_CARDS}
_FOR_GOOD = {"cache-control": "public, max-age=31536000, immutable"}


def picture_address(card: Card, pattern: Pattern, language: Language) -> str:
    """Relative to a page. It changes whenever the picture does."""
    mark = sha256(card_svg(card, pattern, language).encode()).hexdigest()[:8]
    return f"cards/{pattern}/{language}/{card.code()}.svg?{mark}"


async def _picture(request: Request) -> Response:
    pattern, language, code = (request.path_params[it] for it in ("pattern", "language", "code"))
    if pattern not in get_args(Pattern) or language not in LANGUAGES or code not in _CARDS:
        return Response(status_code=404)
    svg = card_svg(_CARDS[code], pattern, language)
    return Response(svg, headers=_FOR_GOOD, media_type="image/svg+xml")


CARD_ROUTE = Route("/cards/{pattern}/{language}/{code}.svg", _picture)
