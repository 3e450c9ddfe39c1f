"""What a rule of thumb gives: a move and its reason."""

from typing import NamedTuple

from schafkopf.rules.actions import Action
from schafkopf.rules.facts import Fact, Statement


class Advice(NamedTuple):
    action: Action
    reason: Statement
    """Addressed to the player who moves. Its `id` names the rule of thumb."""


def because(maxim: str, /, **facts: Fact) -> Statement:
    return Statement(f"reason.{maxim}", **facts)
