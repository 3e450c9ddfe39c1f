"""Glossary entries as HTML."""

from collections.abc import Iterable
from itertools import groupby
from xml.etree.ElementTree import Element

from schafkopf.cards import Cards
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.reference.glossary import Term, term_link, terms
from schafkopf_tutor.shared.html import Content, picture, tag

_MOST_CARDS_BESIDE = 2


def by_topic(words: Wording, found: Iterable[Term], own_decks: bool) -> list[Element]:
    """With `own_decks`, each term shows the cards that its game is played with."""
    topics = {topic: list(group) for topic, group in groupby(found, lambda term: term.topic)}
    titles = {topic: words(f"lookup.topic-{topic}") for topic in topics}
    jumps = (tag("a", title, href=f"#topic-{topic}") for topic, title in titles.items())
    parts = [tag("nav", *jumps)]
    for topic, group in topics.items():
        parts += [tag("h2", titles[topic], id=f"topic-{topic}"), entries(words, group, own_decks)]
    return parts


def with_related(words: Wording, term: Term, own_decks: bool) -> list[Element]:
    parts = [tag("div", entries(words, [term], own_decks), css="featured")]
    if related := [terms()[id] for id in term.see]:
        parts += [tag("h2", words("lookup.related")), entries(words, related, own_decks)]
    return parts


def entries(words: Wording, found: Iterable[Term], own_decks: bool) -> Element:
    drawn = (_entry(term.in_own_deck(words) if own_decks else words, term) for term in found)
    return tag("div", *drawn, css="entries")


def anchor(words: Wording, id: str) -> Element:
    return tag("a", terms()[id].name[words.language], href=term_link(id))


def pictures(words: Wording, cards: Cards) -> Element:
    row = tag("div", css="cards")
    for card in cards:
        image = picture(words, card)
        image.set("title", words.label(card))
        row.append(image)
    return row


def _entry(words: Wording, term: Term) -> Element:
    badge = [tag("span", words(f"lookup.family-{term.family}"), css="badge")] if term.family else []
    text = tag("div", tag("header", tag("h3", anchor(words, term.id)), *badge), css="text")
    if other_names := _other_names(words, term):
        text.append(tag("p", *other_names, css="names"))
    text.append(tag("p", term.explanation(words)))
    entry = tag("article", text, id=f"term-{term.id}")
    if term.cards:
        is_beside = len(term.cards) <= _MOST_CARDS_BESIDE
        (entry if is_beside else text).append(pictures(words, term.cards))
    if term.see:
        links = (anchor(words, id) for id in term.see)
        text.append(tag("p", tag("span", words("lookup.see")), *links, css="see"))
    return entry


def _other_names(words: Wording, term: Term) -> list[Content]:
    own = term.name[words.language]
    names = [
        (words(f"lookup.in-{language}"), name)
        for language, name in term.name.items()
        if name != own
    ]
    if term.talk:
        names.append((words("lookup.at-the-table"), ", ".join(term.talk)))
    return [tag("span", f"{label} ", tag("b", name)) for label, name in names]
