"""A tile: a fan of cards or a badge, a few words, and one link. Needs ``tiles.css``."""

from xml.etree.ElementTree import Element

from schafkopf.cards import Cards
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.reference.entries import pictures
from schafkopf_tutor.shared.html import tag


def fan(words: Wording, cards: Cards) -> Element:
    drawn = pictures(words, cards)
    drawn.attrib.update({"class": "fan", "aria-hidden": "true"})
    for place, image in enumerate(drawn):
        image.set("style", f"--place: {place - (len(cards) - 1) / 2}")
    return drawn


def tile(picture: Element, title: str, text: str, note: str = "") -> Element:
    """Inside a container whose key starts with ``tile-``, all of it becomes the link or button."""
    words = tag("div", tag("b", title), tag("p", text))
    if note:
        words.append(tag("small", note))
    return tag("div", picture, words, css="tile")
