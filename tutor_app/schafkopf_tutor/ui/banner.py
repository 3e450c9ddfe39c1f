"""A page's headline on green felt. Needs ``tiles.css`` and ``banner.css``."""

from xml.etree.ElementTree import Element

from schafkopf.cards import Cards
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.ui.markup import show_html
from schafkopf_tutor.ui.tiles import fan


def show_banner(words: Wording, cards: Cards, *said: Element) -> None:
    """For a container whose key starts with ``felt-``."""
    show_html(tag("div", tag("div", *said), fan(words, cards), css="banner"))
