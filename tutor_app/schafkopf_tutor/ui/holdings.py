"""What is at stake when a learner is deleted, or meets another."""

from schafkopf.text.formats import listed
from schafkopf.text.wording import Wording
from schafkopf_tutor.store.learners import Holdings


def holdings_line(words: Wording, held: Holdings) -> str:
    things = [words(f"code.{kind}", count=count) for kind, count in held._asdict().items() if count]
    if not things:
        return words("code.holds-nothing")
    return words("code.holds", things=listed(things, words.language))
