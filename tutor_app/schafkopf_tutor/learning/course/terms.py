"""Links from a lesson's prose to the glossary: ``[runners](term:runners)``."""

import re
from collections.abc import Iterator

from schafkopf.rules.facts import Statement
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.reference.glossary import explain, has_term, term_link, terms
from schafkopf_tutor.shared.content.faults import clipped, content_error, suggestion
from schafkopf_tutor.shared.content.fields import Text

_LINK = re.compile(r"\]\(\s*term:\s*([^()]*?)\s*\)")


def linked_terms(text: Text | None) -> Iterator[str]:
    for version in filter(None, (text, text and text.french)):
        yield from _LINK.findall("\n".join(version.versions.values()))


def check_terms(text: Text | None, at: str) -> None:
    for id in linked_terms(text):
        if not has_term(id):
            known = suggestion(id, terms(), Statement("course.term-ids"))
            raise content_error("course.unknown-term", at, name=clipped(id), known=known)


def check_unlinked(text: Text | None, at: str) -> None:
    """For what is shown as plain text, where a link would appear as it was typed."""
    if any(linked_terms(text)):
        raise content_error("course.link-in-plain-text", at)


def with_links(text: Text, words: Wording) -> str:
    """As Markdown. Each link has the term's explanation as its title."""

    def address(found: re.Match[str]) -> str:
        title = re.sub(r'["\\]', r"\\\g<0>", explain(found[1], words))
        return f']({term_link(found[1])} "{title}")'

    return _LINK.sub(address, text.worded(words))
