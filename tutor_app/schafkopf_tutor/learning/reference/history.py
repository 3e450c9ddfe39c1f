"""Where the games come from, and who their relatives are, as HTML."""

from dataclasses import replace
from xml.etree.ElementTree import Element

from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.reference.entries import entries
from schafkopf_tutor.learning.reference.glossary import terms
from schafkopf_tutor.shared.html import tag

_EVENTS = ("name", "book", "sow", "wisconsin", "milwaukee")


def history(words: Wording) -> list[Element]:
    events = (
        tag("li", tag("b", words(f"history.{it}-when")), tag("p", words(f"history.{it}")))
        for it in _EVENTS
    )
    relatives = (term for term in terms().values() if term.topic == "relatives")
    return [
        tag("h2", words("history.title")),
        tag("ol", *events, css="timeline"),
        tag("h2", words("history.relatives")),
        entries(replace(words, pattern="french"), relatives, own_decks=False),
    ]
