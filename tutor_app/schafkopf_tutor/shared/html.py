"""HTML built as a tree, so that text stays text, and the small pictures of cards."""

from collections.abc import Iterable
from urllib.parse import quote
from xml.etree.ElementTree import Element, tostring

from schafkopf.art import card_svg, suit_svg
from schafkopf.art.indices import index_label
from schafkopf.cards import Card, Rank, Suit
from schafkopf.text.wording import Wording

Content = Element | str


def tag(name: str, *children: Content, css: str = "", **attributes: str) -> Element:
    element = Element(name, {**attributes, "class": css} if css else attributes)
    for child in children:
        if not isinstance(child, str):
            element.append(child)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + child
        else:
            element.text = (element.text or "") + child
    return element


def document(words: Wording, title: str, style: str, main: Element, css: str = "") -> str:
    """A whole HTML file."""
    viewport = Element("meta", name="viewport", content="width=device-width, initial-scale=1")
    head = (tag("meta", charset="utf-8"), viewport, tag("title", title), tag("style", style))
    page = tag("html", tag("head", *head), tag("body", main), css=css, lang=words.language)
    return f"<!doctype html>\n{tostring(page, encoding='unicode', method='html')}"


def emphasised(sentence: str) -> list[Content]:
    """A catalogue's sentence, in which ``**`` marks the term that is being explained."""
    return [tag("b", part) if at % 2 else part for at, part in enumerate(sentence.split("**"))]


def picture(words: Wording, card: Card) -> Element:
    image = _image(card_svg(card, words.pattern, words.language), words.label(card))
    image.set("data-card", card.code(words.pattern))
    return image


def sign(words: Wording, suit: Suit) -> Element:
    return _image(suit_svg(suit, words.pattern), words.label(suit))


def rank_letters(words: Wording, ranks: Iterable[Rank]) -> str:
    return " ".join(index_label(rank, words.pattern, words.language) for rank in ranks)


def chips(words: Wording, cards: Iterable[Card]) -> list[Content]:
    """Cards small enough for a line of text: the rank's letter and the suit's sign."""
    drawn: list[Content] = []
    for card in cards:
        letter = rank_letters(words, [card.rank])
        drawn += [" ", tag("span", letter, sign(words, card.suit), css="chip")]
    return drawn


def svg_address(svg: str) -> str:
    return f"data:image/svg+xml,{quote(svg, safe=' =:/,')}"


def _image(svg: str, name: str) -> Element:
    return tag("img", src=svg_address(svg), alt=name)
