"""A sitting in one browser tab: it takes the learner's answers, and saves each step first."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from random import Random

from schafkopf.rules.actions import Action, Play, cards_of
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play import decision
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.commands import Button, OpenLevel, ShowThought, WhyNot
from schafkopf_tutor.games.play.example import example_scene, play_through
from schafkopf_tutor.games.play.hints import HintState, Step
from schafkopf_tutor.games.play.played import PlayedDeal
from schafkopf_tutor.games.play.scenes import PACES, Board
from schafkopf_tutor.games.play.sitting import Sitting
from schafkopf_tutor.games.play.slips import Slip, is_worth_a_look, mistake
from schafkopf_tutor.games.play.turn_state import TurnState
from schafkopf_tutor.shared.scene import Answer, Command, Scene
from schafkopf_tutor.store.games import Games, SavedSitting
from schafkopf_tutor.store.settings import Pace

Clock = Callable[[], datetime]


class Controller:
    def __init__(self, games: Games, id: int, revision: int, sitting: Sitting, now: Clock) -> None:
        self._games, self._now = games, now
        self.id, self.revision, self.sitting = id, revision, sitting
        self.turn_state = TurnState()
        self.slip: Slip | None = None
        """What was wrong with the learner's last answer."""
        self._shown = self._seen_count()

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
        self.turn_state, self.slip, self._shown = TurnState(), None, self._seen_count()
        return True

    def take_scenes(self, words: Wording, pace: Pace) -> list[Scene]:
        """Whatever has not been shown yet, and last the scene that waits for an answer."""
        example, line = self.turn_state.example, self.turn_state.line
        if example:
            self.turn_state = replace(self.turn_state, line=None)
            moves = play_through(example.deal, line, words, PACES[pace]) if line else []
            return [*moves, example_scene(example, words)]
        shown, self._shown = self._shown, self._seen_count()
        board = Board(self.sitting, words)
        return [*board.lead_in(shown, pace), board.scene(self.turn_state)]

    def keep_hint_open(self) -> None:
        sitting, hint_state = self.sitting, self.turn_state.hint_state
        is_due = sitting.view.to_move == sitting.seat and not sitting.agreement.watch
        if is_due and not (hint_state and hint_state.hinted):
            self._show_hint(self._hint_state().at(Step.MOVE))

    def answer(self, answer: Answer, rng: Random, guard: bool = False) -> None:
        """With `guard`, a blunder is held back until the learner insists."""
        self.slip = None
        if not (self._steer(answer.command, rng) or self._consult(answer.command)):
            self._move(decision.action_of(self.sitting.view, answer), guard)

    def _steer(self, command: Command | None, rng: Random) -> bool:
        sitting = self.sitting
        match command:
            case OpenLevel(level):
                self.turn_state = replace(self.turn_state, opened=level, refusal=None)
            case Button.CLOSE_LEVEL:
                self.turn_state = replace(self.turn_state, opened=None, refusal=None)
            case ShowThought(index_seen) if sitting.hides_thoughts:
                self.turn_state = replace(self.turn_state, peeking=index_seen)
            case ShowThought(index_seen):
                self._show_thought(index_seen)
            case Button.PEEK if self.turn_state.peeking is not None:
                self._show_thought(self.turn_state.peeking)
            case Button.NO_PEEK:
                self.turn_state = replace(self.turn_state, peeking=None)
            case Button.UNDO:
                self._save(sitting.undo(), TurnState())
                self._shown = self._seen_count()
            case Button.NEXT:
                self._save(sitting.next_deal(rng), TurnState())
                self._shown = -1
            case Button.AGAIN:
                # As a sitting of its own, so that the finished deal and its review stay.
                again = Controller.begin(self._games, sitting.again(), self._now)
                self.id, self.revision, self.sitting = again.id, again.revision, again.sitting
                self.turn_state, self._shown = TurnState(), -1
            case Button.STEP:
                self._save(sitting.step(), TurnState())
            case Button.TRICK:
                self._save(sitting.finish_trick(), TurnState())
            case _:
                return False
        return True

    def _consult(self, command: Command | None) -> bool:
        turn_state = self.turn_state
        match command:
            case Button.HINT:
                self._show_hint(self._hint_state().next_step())
            case WhyNot(action):
                self._show_hint(replace(self._hint_state(), doubted=action))
            case Button.THINK_AGAIN:
                self.turn_state = replace(turn_state, stopped=None)
            case Button.ANYWAY if turn_state.stopped:
                self._move(turn_state.stopped, guard=False)
            case Button.EXAMPLE if layout := self._hint_state().layout:
                self.turn_state = replace(turn_state, example=layout.example, refusal=None)
            case Button.WRONG_LINE | Button.RIGHT_LINE if turn_state.example:
                is_wrong = command is Button.WRONG_LINE
                line = turn_state.example.wrong if is_wrong else turn_state.example.right
                self.turn_state = replace(turn_state, line=line)
            case Button.CLOSE_EXAMPLE:
                self.turn_state = replace(turn_state, example=None)
            case _:
                return False
        return True

    def _hint_state(self) -> HintState:
        return self.turn_state.hint_state or HintState.of(self.sitting.view)

    def _show_hint(self, hint_state: HintState) -> None:
        turn_state = replace(
            self.turn_state, hint_state=hint_state, refusal=None, refused=(), stopped=None
        )
        self._save(self.sitting.with_help("hint"), turn_state)

    def _show_thought(self, index_seen: int) -> None:
        turn_state = replace(
            self.turn_state, thinking=self.turn_state.thinking | {index_seen}, peeking=None
        )
        self._save(self.sitting.with_help("thinking"), turn_state)

    def _move(self, action: Action, guard: bool) -> None:
        sitting = self.sitting
        if refusal := sitting.view.refusal(action):
            refused = cards_of(action) if isinstance(action, Play) else ()
            self.turn_state = replace(
                self.turn_state, refusal=refusal, refused=refused, stopped=None
            )
            self.slip = Slip(refusal, rule=refusal.id, tried=action)
        elif guard and (hint_state := self._hint_state()).objects_to(action):
            turn_state = replace(self.turn_state, hint_state=hint_state, stopped=action)
            self._save(sitting.with_help("guard"), replace(turn_state, refusal=None, refused=()))
        else:
            self.slip = self._mistake(action)
            self._save(sitting.move(action), TurnState())

    def _mistake(self, action: Action) -> Slip | None:
        if not (self.sitting.agreement.has_aids and is_worth_a_look(self.sitting.view, action)):
            return None
        assessment = self._hint_state().assessment
        return mistake(assessment, action) if assessment else None

    def _save(self, sitting: Sitting, turn_state: TurnState) -> None:
        """If another tab has moved on, this one's step is dropped, and it catches up when drawn."""
        data = sitting.current.to_json()
        if self._games.save(self.id, self.revision, sitting.number, data, self._now()):
            self.revision, self.sitting, self.turn_state = self.revision + 1, sitting, turn_state

    def _seen_count(self) -> int:
        return len(self.sitting.current.seen_moves(self.sitting.seat))


def _read(saved: SavedSitting) -> Sitting:
    deals = [PlayedDeal.from_json(data) for data in saved.deals]
    return Sitting.resume(Agreement.model_validate(saved.plan), deals)
