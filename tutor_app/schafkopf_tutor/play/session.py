"""A sitting in one browser tab: it takes the learner's answers, and saves each step first."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from random import Random

from schafkopf.coach import counterexample
from schafkopf.rules.actions import Action, Play, parse_action
from schafkopf.rules.facts import Statement
from schafkopf.text.wording import Wording
from schafkopf_tutor.play import commands, decision
from schafkopf_tutor.play.board import PACES, Board
from schafkopf_tutor.play.coaching import Coaching, Step
from schafkopf_tutor.play.example import example_scene, play_through
from schafkopf_tutor.play.extras import Extras
from schafkopf_tutor.play.plan import Plan
from schafkopf_tutor.play.played import PlayedDeal
from schafkopf_tutor.play.sitting import Sitting
from schafkopf_tutor.play.slips import Slip, is_worth_a_look, mistake
from schafkopf_tutor.progress.games import Games, SavedSitting
from schafkopf_tutor.progress.settings import Pace
from schafkopf_tutor.scene import Answer, Scene

Clock = Callable[[], datetime]


class Session:
    def __init__(self, games: Games, id: int, revision: int, sitting: Sitting, now: Clock) -> None:
        self._games, self._now = games, now
        self.id, self.revision, self.sitting = id, revision, sitting
        self.extras = Extras()
        self.slip: Slip | None = None
        """What was wrong with the learner's last answer."""
        self._shown = self._seen_count()

    @staticmethod
    def begin(games: Games, sitting: Sitting, now: Clock) -> "Session":
        id = games.start(sitting.plan.model_dump(mode="json"), sitting.current.to_json(), now())
        session = Session(games, id, 0, sitting, now)
        session._shown = -1
        return session

    @staticmethod
    def resume(games: Games, id: int, now: Clock) -> "Session":
        saved = games.load(id)
        return Session(games, id, saved.revision, _read(saved), now)

    def catch_up(self) -> bool:
        """Take over what another tab has saved. True if that holds other moves, not just a hint."""
        saved = self._games.load(self.id)
        if saved.revision == self.revision:
            return False
        before, self.sitting, self.revision = self.sitting, _read(saved), saved.revision
        if (before.number, before.deal) == (self.sitting.number, self.sitting.deal):
            return False
        self.extras, self.slip, self._shown = Extras(), None, self._seen_count()
        return True

    def take_scenes(self, words: Wording, pace: Pace) -> list[Scene]:
        """Whatever has not been shown yet, and last the scene that waits for an answer."""
        example, line = self.extras.example, self.extras.line
        if example:
            self.extras = replace(self.extras, line=None)
            moves = play_through(example.deal, line, words, PACES[pace]) if line else []
            return [*moves, example_scene(example, words)]
        shown, self._shown = self._shown, self._seen_count()
        board = Board(self.sitting, words)
        return [*board.lead_in(shown, pace), board.scene(self.extras)]

    def keep_hint_open(self) -> None:
        sitting, coaching = self.sitting, self.extras.coaching
        is_due = sitting.view.to_move == sitting.seat and not sitting.plan.watch
        if is_due and not (coaching and coaching.hinted):
            self._show_hint(self._coaching().at(Step.MOVE))

    def answer(self, answer: Answer, rng: Random, guard: bool = False) -> None:
        """With `guard`, a blunder is held back until the learner insists."""
        self.slip = None
        command, space, value = (answer.choice or "").partition(" ")
        if not (self._steer(command + space, value, rng) or self._consult(command + space, value)):
            self._move(decision.action_of(self.sitting.view, answer), guard)

    def _steer(self, command: str, value: str, rng: Random) -> bool:
        sitting = self.sitting
        match command:
            case commands.LEVEL:
                self.extras = replace(self.extras, opened=decision.level_of(value), refusal=None)
            case commands.THINK if sitting.hides_thoughts:
                self.extras = replace(self.extras, peeking=int(value))
            case commands.THINK:
                self._show_thought(int(value))
            case commands.PEEK if self.extras.peeking is not None:
                self._show_thought(self.extras.peeking)
            case commands.NO_PEEK:
                self.extras = replace(self.extras, peeking=None)
            case commands.UNDO:
                self._save(sitting.undo(), Extras())
                self._shown = self._seen_count()
            case commands.NEXT:
                self._save(sitting.next_deal(rng), Extras())
                self._shown = -1
            case commands.AGAIN:
                # As a sitting of its own, so that the finished deal and its review stay.
                again = Session.begin(self._games, sitting.again(), self._now)
                self.id, self.revision, self.sitting = again.id, again.revision, again.sitting
                self.extras, self._shown = Extras(), -1
            case commands.STEP:
                self._save(sitting.step(), Extras())
            case commands.TRICK:
                self._save(sitting.finish_trick(), Extras())
            case _:
                return False
        return True

    def _consult(self, command: str, value: str) -> bool:
        extras = self.extras
        match command:
            case commands.HINT:
                self._show_hint(self._coaching().next_step())
            case commands.WHY_NOT:
                self._show_hint(replace(self._coaching(), doubted=parse_action(value)))
            case commands.THINK_AGAIN:
                self.extras = replace(extras, stopped=None)
            case commands.ANYWAY if extras.stopped:
                self._move(extras.stopped, guard=False)
            case commands.EXAMPLE:
                self._open_example()
            case commands.WRONG_LINE | commands.RIGHT_LINE if extras.example:
                is_wrong = command == commands.WRONG_LINE
                line = extras.example.wrong if is_wrong else extras.example.right
                self.extras = replace(extras, line=line)
            case commands.CLOSE_EXAMPLE:
                self.extras = replace(extras, example=None)
            case _:
                return False
        return True

    def _coaching(self) -> Coaching:
        return self.extras.coaching or Coaching.of(self.sitting.view)

    def _show_hint(self, coaching: Coaching) -> None:
        extras = replace(self.extras, coaching=coaching, refusal=None, refused=(), stopped=None)
        self._save(self.sitting.with_help("hint"), extras)

    def _show_thought(self, index_seen: int) -> None:
        extras = replace(self.extras, thinking=self.extras.thinking | {index_seen}, peeking=None)
        self._save(self.sitting.with_help("thinking"), extras)

    def _open_example(self) -> None:
        assessment, doubted = self._coaching().assessment, self._coaching().doubted
        if assessment and isinstance(doubted, Play) and doubted.card:
            example = counterexample(assessment, doubted.card)
            sorry = None if example else Statement("coach.no-example")
            self.extras = replace(self.extras, example=example, refusal=sorry)

    def _move(self, action: Action, guard: bool) -> None:
        sitting = self.sitting
        if refusal := sitting.view.refusal(action):
            refused = decision.cards_of(action) if isinstance(action, Play) else ()
            self.extras = replace(self.extras, refusal=refusal, refused=refused, stopped=None)
            self.slip = Slip(refusal, rule=refusal.id, tried=action)
        elif guard and (coaching := self._coaching()).objects_to(action):
            extras = replace(self.extras, coaching=coaching, stopped=action)
            self._save(sitting.with_help("guard"), replace(extras, refusal=None, refused=()))
        else:
            self.slip = self._mistake(action)
            self._save(sitting.move(action), Extras())

    def _mistake(self, action: Action) -> Slip | None:
        if not (self.sitting.plan.has_aids and is_worth_a_look(self.sitting.view, action)):
            return None
        assessment = self._coaching().assessment
        return mistake(assessment, action) if assessment else None

    def _save(self, sitting: Sitting, extras: Extras) -> None:
        """If another tab has moved on, this one's step is dropped, and it catches up when drawn."""
        data = sitting.current.to_json()
        if self._games.save(self.id, self.revision, sitting.number, data, self._now()):
            self.revision, self.sitting, self.extras = self.revision + 1, sitting, extras

    def _seen_count(self) -> int:
        return len(self.sitting.current.seen_moves(self.sitting.seat))


def _read(saved: SavedSitting) -> Sitting:
    deals = [PlayedDeal.from_json(data) for data in saved.deals]
    return Sitting.resume(Plan.model_validate(saved.plan), deals)
