"""A sitting in one browser tab: it takes the learner's answers, and saves each step first."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from random import Random

from schafkopf.rules.actions import Action, Play, cards_of
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play import decision
from schafkopf_tutor.games.play.commands import Button, OpenLevel, ShowThought, WhyNot
from schafkopf_tutor.games.play.example import example_scene, play_through
from schafkopf_tutor.games.play.hints import HintState, Step
from schafkopf_tutor.games.play.scenes import PACES, SittingScenes
from schafkopf_tutor.games.play.sitting import Sitting
from schafkopf_tutor.games.play.slips import Slip, is_worth_a_look, mistake
from schafkopf_tutor.games.play.story import Beat
from schafkopf_tutor.games.play.turn_state import TurnState
from schafkopf_tutor.shared.scene import Answer, Command, Scene
from schafkopf_tutor.store.settings import Pace

Change = Callable[[Sitting], Sitting]


class Viewer(ABC):
    """All that is private to the tab. Subclasses say where the sitting is kept."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.turn_state = TurnState()
        self.slip: Slip | None = None
        """What was wrong with the learner's last answer."""
        self._shown = len(sitting.view.moves)
        """How many moves the felt has shown; -1 before the cards as dealt."""
        self._beats: list[Beat] = []

    @abstractmethod
    def _save(self, change: Change) -> bool:
        """False if another tab has moved on. The step is then dropped."""

    def take_scenes(self, words: Wording, pace: Pace) -> list[Scene]:
        """Whatever has not been shown yet, and last the scene that waits for an answer."""
        example, line = self.turn_state.example, self.turn_state.line
        if example:
            self.turn_state = replace(self.turn_state, line=None)
            moves = play_through(example.deal, line, words, PACES[pace]) if line else []
            return [*moves, example_scene(example, words)]
        scenes = SittingScenes(self.sitting, words, self._beats)
        shown, self._shown, self._beats = self._shown, len(scenes.beats), scenes.beats
        return [*scenes.lead_in(shown, pace), scenes.scene(self.turn_state)]

    @property
    def lacks_hint(self) -> bool:
        """Whether a move could be hinted, and is not."""
        sitting, hint_state = self.sitting, self.turn_state.hint_state
        return sitting.is_due and sitting.aids.hints and not (hint_state and hint_state.hinted)

    def keep_hint_open(self) -> None:
        if self.lacks_hint:
            self._show_hint(self._hint_state().at(Step.MOVE))

    def answer(self, answer: Answer, rng: Random, guard: bool = False) -> None:
        """With `guard`, a blunder is held back until the learner insists."""
        self.slip = None
        if not (self._steer(answer.command, rng) or self._consult(answer.command)):
            action = decision.action_of(self.sitting.view, answer)
            self._move(action, guard and self.sitting.aids.guard)

    def _steer(self, command: Command | None, rng: Random) -> bool:
        match command:
            case OpenLevel(level):
                self.turn_state = replace(self.turn_state, opened=level, refusal=None)
            case Button.CLOSE_LEVEL:
                self.turn_state = replace(self.turn_state, opened=None, refusal=None)
            case ShowThought(index_seen) if self.sitting.hides_thoughts:
                self.turn_state = replace(self.turn_state, peeking=index_seen)
            case ShowThought(index_seen):
                self._show_thought(index_seen)
            case Button.PEEK if self.turn_state.peeking is not None:
                self._show_thought(self.turn_state.peeking)
            case Button.NO_PEEK:
                self.turn_state = replace(self.turn_state, peeking=None)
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
        self._step(lambda sitting: sitting.with_help("hint"), turn_state)

    def _show_thought(self, index_seen: int) -> None:
        turn_state = replace(
            self.turn_state, thinking=self.turn_state.thinking | {index_seen}, peeking=None
        )
        self._step(lambda sitting: sitting.with_help("thinking"), turn_state)

    def _move(self, action: Action, guard: bool) -> None:
        view, known = self.sitting.view, self.turn_state.hint_state
        if refusal := view.refusal(action):
            refused = cards_of(action) if isinstance(action, Play) else ()
            self.turn_state = replace(
                self.turn_state, refusal=refusal, refused=refused, stopped=None
            )
            self.slip = Slip(refusal, rule=refusal.id, tried=action)
        elif guard and (hint_state := self._hint_state()).objects_to(action):
            turn_state = replace(
                self.turn_state, hint_state=hint_state, stopped=action, refusal=None, refused=()
            )
            self._step(lambda sitting: sitting.with_help("guard"), turn_state)
        elif self._step(lambda sitting: sitting.move(action), TurnState()):
            # Only now, so that the others need not wait for the search.
            is_judged = self.sitting.has_hints and is_worth_a_look(view, action)
            if is_judged and (assessment := (known or HintState.of(view)).assessment):
                self.slip = mistake(assessment, action)

    def _step(self, change: Change, turn_state: TurnState) -> bool:
        is_saved = self._save(change)
        if is_saved:
            self.turn_state = turn_state
        return is_saved
