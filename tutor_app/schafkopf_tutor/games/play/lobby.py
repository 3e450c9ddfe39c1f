"""A learner's sittings of one mode: the one on the table, and those that wait to be taken up."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import NamedTuple

from schafkopf_tutor.games.own_rules.choice import ChosenTable
from schafkopf_tutor.games.play.agreement import Agreement, Mode
from schafkopf_tutor.games.play.controller import Clock, Controller
from schafkopf_tutor.games.play.sitting import Sitting
from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.sittings import Head, Sittings


class Unfinished(NamedTuple):
    controller: Controller
    played_at: datetime


def _is_played_out(controller: Controller) -> bool:
    return controller.sitting.deal.is_over and not controller.sitting.has_next_deal


class Lobby:
    """Beginning a sitting ends no other: each stays until it is over or given up."""

    def __init__(self, progress: Progress, games: Games, mode: Mode, now: Clock) -> None:
        self._progress, self._games, self._now = progress, games, now
        self._sittings, self._bookmark = Sittings(progress, mode), f"sitting/{mode}"

    def current(self) -> int | None:
        """The id of the sitting on the table; None while the learner chooses a new one."""
        chosen = self._progress.bookmark(self._bookmark)
        if chosen is None:
            head = self._likeliest()
        else:
            head = chosen["id"] and self._sittings.with_id(chosen["id"])
        return head.id if head else None

    def begin(self, sitting: Sitting) -> Controller:
        controller = Controller.begin(self._games, sitting, self._now)
        self.take_up(controller.id)
        return controller

    def take_up(self, id: int) -> None:
        self._choose(id)

    def leave(self) -> None:
        self._choose(None)

    def give_up(self, controller: Controller) -> None:
        """It is not offered again. Its finished deals stay among the learner's games."""
        if self.current() == controller.id:
            self.leave()
        self._sittings.close(controller.id, controller.revision)

    def has(self, id: int) -> bool:
        return self._sittings.with_id(id) is not None

    def unfinished(
        self, is_over: Callable[[Controller], bool] = _is_played_out, at: ChosenTable | None = None
    ) -> Iterator[Unfinished]:
        """The one played last comes first. One that is over is closed, and so read only once."""
        for head in self._sittings.unclosed():
            try:
                agreement = Agreement.model_validate(head.plan)
                if at and at != (agreement.table_name, agreement.rules):
                    continue
                controller = Controller.resume(self._games, head.id, self._now)
            except ValueError:
                # Saved by a newer version, with rules that this one cannot play.
                continue
            if is_over(controller):
                self._sittings.close(controller.id, controller.revision)
            else:
                yield Unfinished(controller, head.played_at)

    def _choose(self, id: int | None) -> None:
        """An import leaves this bookmark out, so it may hold an id of this database."""
        chosen = {"version": 1, "id": id}
        if chosen != self._progress.bookmark(self._bookmark):
            self._progress.set_bookmark(self._bookmark, chosen)

    def _likeliest(self) -> Head | None:
        """With none chosen yet: the newest, unless it is untouched and another is under way."""
        newest = self._sittings.newest()
        if newest and not newest.revision and (played := self._sittings.last_played()):
            controller = Controller.resume(self._games, played.id, self._now)
            return newest if _is_played_out(controller) else played
        return newest
