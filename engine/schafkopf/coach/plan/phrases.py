"""The makings of a plan's sentences."""

from collections.abc import Iterable

from schafkopf.rules.facts import Fact, Seat, Statement

MOST_NAMED = 3
"""A longer list of cards is not read."""


def say(name: str, /, **facts: Fact) -> Statement:
    return Statement(f"plan.{name}", **facts)


def seats(numbers: Iterable[int]) -> tuple[Seat, ...]:
    return tuple(map(Seat, sorted(numbers)))


def sentence(*clauses: Statement | None) -> Statement | None:
    """Up to three clauses as one sentence."""
    said = [clause for clause in clauses if clause]
    if not said:
        return None
    parts = dict(zip(("first", "second", "third"), said, strict=False))
    return say(f"clauses-{len(said)}", **parts)
