"""A sitting in one browser tab: it takes the learner's answers, and saves each step first."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from random import Random

from schafkopf.coach import advise
from schafkopf.rules.actions import Play
from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.play import board, decision
from schafkopf_tutor.play.board import Extras
from schafkopf_tutor.play.plan import Plan
from schafkopf_tutor.play.played import PlayedDeal
from schafkopf_tutor.play.sitting import Sitting
from schafkopf_tutor.progress.games import Games
from schafkopf_tutor.scene import Answer

Clock = Callable[[], datetime]


class Session:
    def __init__(self, games: Games, id: int, revision: int, sitting: Sitting, now: Clock) -> None:
        self._games, self._now = games, now
        self.id, self.revision, self.sitting = id, revision, sitting
        self.extras = Extras()
        self._shown = self._seen_count()

    @staticmethod
    def begin(games: Games, sitting: Sitting, now: Clock) -> "Session":
        id = games.start(sitting.plan.model_dump(mode="json"), sitting.current.to_json(), now())
        session = Session(games, id, 0, sitting, now)
        session._shown = 0
        return session

    @staticmethod
    def resume(games: Games, id: int, now: Clock) -> "Session":
        saved = games.load(id)
        deals = [PlayedDeal.from_json(data) for data in saved.deals]
        sitting = Sitting.resume(Plan.model_validate(saved.plan), deals)
        return Session(games, id, saved.revision, sitting, now)

    def take_unshown(self) -> int:
        """How many seen moves the table has shown already. The rest now count as shown."""
        shown, self._shown = self._shown, self._seen_count()
        return shown

    def give_hint(self) -> None:
        sitting = self.sitting
        if sitting.view.to_move == sitting.seat and not (self.extras.hint or sitting.plan.watch):
            extras = replace(self.extras, hint=advise(sitting.view), refusal=None, refused=())
            self._save(sitting.with_help("hint"), extras)

    def answer(self, answer: Answer, rng: Random) -> None:
        sitting, choice = self.sitting, answer.choice or ""
        if choice == board.HINT:
            self.give_hint()
        elif choice.startswith(board.THINK):
            opened = self.extras.thinking | {int(choice.removeprefix(board.THINK))}
            self._save(sitting.with_help("thinking"), replace(self.extras, thinking=opened))
        elif choice.startswith(decision.BACK):
            self.extras = replace(self.extras, opened=decision.opened_level(choice), refusal=None)
        elif choice == board.UNDO:
            self._save(sitting.undo(), Extras())
            self._shown = self._seen_count()
        elif choice in (board.NEXT, board.AGAIN):
            self._save(
                sitting.next_deal(rng) if choice == board.NEXT else sitting.again(), Extras()
            )
            self._shown = 0
        elif choice in (board.STEP, board.TRICK):
            self._save(sitting.step() if choice == board.STEP else sitting.finish_trick(), Extras())
        else:
            self._move(answer)

    def _move(self, answer: Answer) -> None:
        action = decision.action_of(self.sitting.view, answer)
        try:
            moved = self.sitting.move(action)
        except RuleError as error:
            refused = answer.cards if isinstance(action, Play) else ()
            self.extras = replace(self.extras, refusal=error.why, refused=refused)
        else:
            self._save(moved, Extras())

    def _save(self, sitting: Sitting, extras: Extras) -> None:
        """If another tab has moved on, this one's step is dropped, and it catches up when drawn."""
        data = sitting.current.to_json()
        if self._games.save(self.id, self.revision, sitting.number, data, self._now()):
            self.revision, self.sitting, self.extras = self.revision + 1, sitting, extras

    def _seen_count(self) -> int:
        return len(self.sitting.current.seen_moves(self.sitting.seat))
