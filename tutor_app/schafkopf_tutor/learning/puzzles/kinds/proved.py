"""What the kinds of question that only puzzles ask have in common."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import yaml

from schafkopf.cards import Card, Cards, Pattern, spell
from schafkopf.coach import has_failed
from schafkopf.rules.contracts import Contract
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.puzzles.solutions.line import ShownLine
from schafkopf_tutor.shared.content.fields import Content
from schafkopf_tutor.shared.scene import Answer, Row


class Refutation(NamedTuple):
    """What follows a wrong card."""

    start: Deal
    end: Deal
    caption: Statement
    is_imagined: bool = False
    """It is one likely way the hidden cards lie, which the learner has yet to see."""


class ProvedQuestion(Question):
    """It words its own title and idea, and keeps what is slow to compute in a proof."""

    def title(self) -> Statement:
        raise NotImplementedError

    def story(self) -> Statement:
        raise NotImplementedError

    def idea(self, moves: Sequence[Answer]) -> tuple[Statement, ...]:
        """For a learner who has made these right `moves`."""
        raise NotImplementedError

    def shown_lines(self, moves: Sequence[Answer]) -> tuple[ShownLine, ...]:
        """Those that the `idea` speaks of."""
        return ()

    def lines_after(self, cards: Cards) -> tuple[ShownLine, ...]:
        """For an author's idea that names these `cards`."""
        return ()

    def history(self, words: Wording) -> tuple[Row, ...]:
        """Earlier tricks, to be shown beside the table, where they do not push the hand away."""
        return ()

    def fresh_proof(self, seed: int = 0, effort: float = 1) -> Content | None:
        """None if the question is not fair. This and `disproofs` need the compiled search."""
        raise NotImplementedError

    def disproofs(self, seed: int, effort: float) -> Iterator[Statement]:
        """Where a new search contradicts the stored proof."""
        if self.fresh_proof(seed, effort) != self.stored_proof:
            yield self._mend("other-proof")

    def refutation(self, moves: Sequence[Answer], wrong: Answer) -> Refutation | None:
        """Of the answer `wrong`, given after these right `moves`."""
        return None

    @property
    def stored_proof(self) -> Content | None:
        return getattr(self, "proof", None)

    def doubts(self) -> Iterator[Statement]:
        if self.stored_proof is None:
            yield self._mend("no-proof")

    def _mend(self, code: str) -> Statement:
        if (proof := self.fresh_proof()) is None:
            return Statement("scenario.unfair")
        data = as_written(proof, self.table.pattern)
        line = yaml.safe_dump(data, default_flow_style=True, sort_keys=False, width=10_000)
        return Statement(f"scenario.{code}", line=f"proof: {line.strip()}")


def without_coach() -> Statement:
    """Stands for the part of an idea that needs the compiled search."""
    return Statement("ask-hidden.coach-failed" if has_failed() else "ask-hidden.warming-up")


def as_written(value: Any, pattern: Pattern) -> Any:
    """Plain data for a file, with cards spelled in `pattern` and without empty keys."""
    if isinstance(value, Content | dict):
        items = (
            (key, item)
            for key, item in dict(value).items()
            if item not in (None, (), {}) and item is not False
        )
        return {key: as_written(item, pattern) for key, item in items}
    if isinstance(value, Contract):
        return value.code
    if isinstance(value, Card):
        return value.code(pattern)
    if isinstance(value, tuple | list):
        if value and isinstance(value[0], Card):
            return spell(value, pattern)
        return [as_written(item, pattern) for item in value]
    return value
