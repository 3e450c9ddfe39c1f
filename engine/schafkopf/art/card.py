"""Puts the face of a card together."""

from functools import lru_cache

from schafkopf.art.aces import french_ace, german_ace
from schafkopf.art.courts import court
from schafkopf.art.indices import index, index_label
from schafkopf.art.pen import double_headed, on_card
from schafkopf.art.pips import PIP_COUNTS, french_pips, german_pips
from schafkopf.art.signs import sign
from schafkopf.cards import Card, Pattern, Rank


@lru_cache(maxsize=256)
def card_svg(card: Card, pattern: Pattern, language: str = "en") -> str:
    """The face of a card, 120 by 190 units. The language picks the French index letters."""
    label = index_label(card.rank, pattern, language)
    # Ids differ wherever drawings do, so that any cards can stand inline on one page.
    name = f"{pattern[0]}{card.suit.letter}{label}"
    sign_id = f"{name}s"
    return on_card(
        f'<defs><g id="{sign_id}">{sign(card.suit, pattern)}</g></defs>'
        + _picture(card, pattern, name, sign_id)
        + double_headed(f"{name}i", index(card, pattern, label, sign_id))
    )


def _picture(card: Card, pattern: Pattern, name: str, sign_id: str) -> str:
    if card.rank in PIP_COUNTS:
        return german_pips(card, sign_id) if pattern == "german" else french_pips(card, sign_id)
    if card.rank is Rank.ACE:
        return (
            german_ace(card.suit, sign_id)
            if pattern == "german"
            else french_ace(card.suit, sign_id)
        )
    return court(card, pattern, f"{name}f", sign_id)
