"""The rule sheet as one HTML file that needs nothing else."""

from importlib.resources import files
from math import sqrt
from xml.etree.ElementTree import Element

from schafkopf.rules.ruleset import Rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.house_rules.sheet import grids
from schafkopf_tutor.shared.house_rules.sheet.sections import Item, Section, sections
from schafkopf_tutor.shared.html import chips, document, emphasised, tag

_STYLE = (files("schafkopf_tutor.shared.house_rules.sheet") / "sheet.css").read_text("utf-8")
_PAGE_CAPACITY = 605
"""Type size in points, times the square root of the characters, that fills a page."""
_ROW_CHARACTERS = 130
"""How much prose would fit where a row of a table stands."""
_LARGEST_TYPE = 11.0


def sheet_html(words: Wording, title: str, rules: Rules) -> str:
    """`title` may be a user's text."""
    subtitle = words("sheet.subtitle", seats=rules.seats, cards=len(rules.deck))
    main = tag(
        "main",
        tag("header", tag("h1", title), tag("p", subtitle)),
        grids.trumps(words, rules),
        *([grids.games(words, rules)] if rules.ladder else []),
        tag("div", *(prose(words, section) for section in sections(rules)), css="prose"),
        grids.payouts(words, rules),
    )
    has_ours = any(grids.OURS in text for part in main[1:] for text in part.itertext())
    ours = f"{grids.OURS} {words('sheet.ours')}" if has_ours else ""
    main.append(tag("footer", tag("span", ours), tag("span", "Schafkopf Tutor")))
    style = f":root {{ --print-size: {_type_size(main):.1f}pt; }}\n{_STYLE}"
    return document(words, title, style, main)


def _type_size(main: Element) -> float:
    """A table with few rules prints them larger."""
    characters = sum(map(len, main.itertext())) + _ROW_CHARACTERS * len(main.findall(".//tr"))
    return min(_PAGE_CAPACITY / sqrt(characters), _LARGEST_TYPE)


def prose(words: Wording, section: Section) -> Element:
    paragraphs = (_paragraph(words, item) for item in section.items)
    return tag("section", tag("h2", words.say(section.title)), *paragraphs)


def _paragraph(words: Wording, item: Item) -> Element:
    text = " ".join(map(words.say, item.sentences))
    return tag("p", *emphasised(text), *chips(words, item.cards))
