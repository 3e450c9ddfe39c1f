"""What the learner has opened or tried since his last move. None of it is saved."""

from dataclasses import dataclass

from schafkopf.cards import Card, Cards
from schafkopf.coach import Counterexample
from schafkopf.rules.actions import Action, cards_of
from schafkopf.rules.contracts import Level
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf_tutor.games.play.hints import HintState
from schafkopf_tutor.shared.scene import Mark


@dataclass(frozen=True)
class TurnState:
    hint_state: HintState | None = None
    refusal: Statement | None = None
    refused: Cards = ()
    stopped: Action | None = None
    """The move that the guard holds back."""
    opened: Level | None = None
    thinking: frozenset[int] = frozenset()
    peeking: int | None = None
    """The move whose reason is shown once the learner agrees that this counts as help."""
    example: Counterexample | None = None
    line: Deal | None = None
    """The end of the example's line that is to be played through."""

    @property
    def marks(self) -> dict[Card, Mark]:
        hinted = self.hint_state.hinted if self.hint_state else None
        marks: dict[Card, Mark] = dict.fromkeys(cards_of(hinted), "hint")
        marks.update(dict.fromkeys(self.refused, "wrong"))
        marks.update(dict.fromkeys(cards_of(self.stopped), "chosen"))
        return marks
