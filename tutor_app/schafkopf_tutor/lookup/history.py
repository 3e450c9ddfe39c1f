"""Where the games come from, and who their relatives are, as HTML."""

from xml.etree.ElementTree import Element

from schafkopf.cards import parse_cards
from schafkopf.text.wording import Wording
from schafkopf_tutor.lookup.entries import pictures
from schafkopf_tutor.tables.sheet.markup import tag

_EVENTS = ("name", "book", "sow", "wisconsin", "milwaukee")
_RELATIVES = {"skat": "JC JS JH JD", "doppelkopf": "QC QC", "euchre": ""}


def history(words: Wording) -> list[Element]:
    events = (
        tag("li", tag("b", words(f"history.{it}-when")), tag("p", words(f"history.{it}")))
        for it in _EVENTS
    )
    return [
        tag("h2", words("history.title")),
        tag("ol", *events, css="timeline"),
        tag("h2", words("history.relatives")),
        tag("div", *(_relative(words, name) for name in _RELATIVES), css="entries"),
    ]


def _relative(words: Wording, name: str) -> Element:
    text = tag("div", tag("h3", name.capitalize()), tag("p", words(f"history.{name}")), css="text")
    if cards := parse_cards(_RELATIVES[name]):
        text.append(pictures(Wording(words.language, "french"), cards))
    return tag("article", text)
