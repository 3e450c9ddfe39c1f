"""A tile: a fan of cards or a badge, a few words, and one link. Needs ``tiles.css``."""

from xml.etree.ElementTree import Element

from schafkopf.cards import Cards
from schafkopf.text.wording import Wording
from schafkopf_tutor.server.card_pictures import picture_address
from schafkopf_tutor.shared.html import tag


def fan(words: Wording, cards: Cards) -> Element:
    drawn = tag("div", css="fan")
    drawn.set("aria-hidden", "true")
    for place, card in enumerate(cards):
        address = picture_address(card, words.pattern, words.language)
        drawn.append(
            tag("img", src=address, alt="", style=f"--place: {place - (len(cards) - 1) / 2}")
        )
    return drawn


def tile(picture: Element, title: str, text: str, note: str = "") -> Element:
    """Inside a container whose key starts with ``tile-``, all of it becomes the link or button."""
    words = tag("div", tag("b", title), tag("p", text))
    if note:
        words.append(tag("small", note))
    return tag("div", picture, words, css="tile")
