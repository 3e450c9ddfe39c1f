"""What a rule of thumb gives: a move and its reason."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from schafkopf.cards import Card
from schafkopf.rules.actions import Action, Play
from schafkopf.rules.facts import Fact, Statement

Situation = TypeVar("Situation")


class Advice(NamedTuple):
    action: Action
    reason: Statement
    """Addressed to the player who moves. Its `id` names the rule of thumb."""


def do(action: Action, maxim: str, /, **facts: Fact) -> Advice:
    return Advice(action, Statement(f"reason.{maxim}", **facts))


def play(card: Card, maxim: str, /, **facts: Fact) -> Advice:
    return do(Play(card), maxim, card=card, **facts)


def clause(name: str, /, **facts: Fact) -> Statement:
    """A part that several reasons share."""
    return Statement(f"clause.{name}", **facts)


def first_that_applies(
    maxims: Iterable[Callable[[Situation], Advice | None]], situation: Situation
) -> Advice | None:
    return next(filter(None, (maxim(situation) for maxim in maxims)), None)
