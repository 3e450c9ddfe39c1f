"""The viewer of one who plays alone. His sitting is kept among his own games."""

from collections.abc import Callable
from datetime import datetime
from random import Random

from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.commands import Button
from schafkopf_tutor.games.play.played import PlayedDeal
from schafkopf_tutor.games.play.sitting import Sitting
from schafkopf_tutor.games.play.turn_state import TurnState
from schafkopf_tutor.games.play.viewer import Change, Viewer
from schafkopf_tutor.shared.scene import Command
from schafkopf_tutor.store.games import Games, SavedSitting

Clock = Callable[[], datetime]


class Controller(Viewer):
    def __init__(self, games: Games, id: int, revision: int, sitting: Sitting, now: Clock) -> None:
        super().__init__(sitting)
        self._games, self._now = games, now
        self.id, self.revision = id, revision

    @staticmethod
    def begin(games: Games, sitting: Sitting, now: Clock) -> "Controller":
        id = games.start(
            sitting.agreement.model_dump(mode="json"), sitting.current.to_json(), now()
        )
        controller = Controller(games, id, 0, sitting, now)
        controller._shown = -1
        return controller

    @staticmethod
    def resume(games: Games, id: int, now: Clock) -> "Controller":
        saved = games.load(id)
        return Controller(games, id, saved.revision, _read(saved), now)

    def catch_up(self) -> bool:
        """Take over what another tab has saved. True if that holds other moves, not just a hint."""
        saved = self._games.load(self.id)
        if saved.revision == self.revision:
            return False
        before, self.sitting, self.revision = self.sitting, _read(saved), saved.revision
        if (before.number, before.deal) == (self.sitting.number, self.sitting.deal):
            return False
        self.turn_state, self.slip = TurnState(), None
        self._shown = len(self.sitting.view.moves)
        return True

    def count_hint(self) -> None:
        """For help that he takes on another page."""
        self._step(lambda sitting: sitting.with_help("hint"), self.turn_state)

    def _steer(self, command: Command | None, rng: Random) -> bool:
        """He needs nobody's consent to go back or on."""
        match command:
            case Button.UNDO:
                self._step(Sitting.undo, TurnState())
                self._shown = len(self.sitting.view.moves)
            case Button.NEXT:
                self._step(lambda sitting: sitting.next_deal(rng), TurnState())
                self._shown = -1
            case Button.AGAIN:
                # As a sitting of its own, so that the finished deal and its review stay.
                again = Controller.begin(self._games, self.sitting.again(), self._now)
                self.id, self.revision, self.sitting = again.id, again.revision, again.sitting
                self.turn_state, self._shown = TurnState(), -1
            case Button.STEP:
                self._step(Sitting.step, TurnState())
            case Button.TRICK:
                self._step(Sitting.finish_trick, TurnState())
            case _:
                return super()._steer(command, rng)
        return True

    def _save(self, change: Change) -> bool:
        sitting = change(self.sitting)
        data = sitting.current.to_json()
        if not self._games.save(self.id, self.revision, sitting.number, data, self._now()):
            return False
        self.revision, self.sitting = self.revision + 1, sitting
        return True


def _read(saved: SavedSitting) -> Sitting:
    deals = [PlayedDeal.from_json(data) for data in saved.deals]
    return Sitting.resume(Agreement.model_validate(saved.plan), deals)
