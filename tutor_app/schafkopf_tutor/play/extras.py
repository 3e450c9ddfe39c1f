"""What the learner has opened or tried since his last move. None of it is saved."""

from dataclasses import dataclass

from schafkopf.cards import Cards
from schafkopf.coach import Counterexample
from schafkopf.rules.actions import Action
from schafkopf.rules.contracts import Level
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf_tutor.play.coaching import Coaching


@dataclass(frozen=True)
class Extras:
    coaching: Coaching | None = None
    refusal: Statement | None = None
    refused: Cards = ()
    stopped: Action | None = None
    """The move that the guard holds back."""
    opened: Level | None = None
    thinking: frozenset[int] = frozenset()
    example: Counterexample | None = None
    line: Deal | None = None
    """The end of the example's line that is to be played through."""
