"""The running deal as scenes: the bots' moves one by one, then the learner's turn."""

from collections.abc import Sequence
from dataclasses import replace

from schafkopf.coach.commentary import Topics
from schafkopf.rules.actions import Pass, Phase, Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.view import View
from schafkopf.text.moves import action_label, question
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play import decision
from schafkopf_tutor.games.play.aims import plan_messages
from schafkopf_tutor.games.play.commands import Button, ShowThought
from schafkopf_tutor.games.play.hints import HintState
from schafkopf_tutor.games.play.settlement import progress_line, settled
from schafkopf_tutor.games.play.sitting import Sight, Sitting
from schafkopf_tutor.games.play.story import Beat, story
from schafkopf_tutor.games.play.turn_state import TurnState
from schafkopf_tutor.shared.house_rules.titles import table_title
from schafkopf_tutor.shared.i18n import STAND_IN
from schafkopf_tutor.shared.scene import Choice, Message, Scene
from schafkopf_tutor.shared.scene_builder import view_scene
from schafkopf_tutor.store.settings import Pace

_SECONDS = {"own": 0.55, "card": 0.85, "talk": 1.0, "trick": 1.7}
PACES: dict[Pace, float] = {"slow": 1.9, "normal": 1.0, "fast": 0.45}
_MOST_COMMENTS = 6


class SittingScenes:
    def __init__(self, sitting: Sitting, words: Wording, known: Sequence[Beat] = ()) -> None:
        """`known` are the beats of earlier scenes of the same sight."""
        self.sitting = sitting
        self.words = words
        self.beats = story(sitting.current, sitting.seat, sitting.sight is Sight.PUBLIC, known)
        topics = Topics()
        self._telling = [
            (beat.index_seen, said)
            for beat in (self.beats if sitting.has_hints else ())
            for said in _said_of(beat)
            if sitting.agreement.watch or topics.is_new(said, beat.after)
        ]

    def lead_in(self, since: int, pace: Pace) -> list[Scene]:
        """The scenes that show each move after the first `since` that the learner saw.

        With -1 they begin with the cards as dealt.
        """
        scenes = []
        if since < 0 and self.beats:
            opening = self._scene(self.beats[0].before, Deal.start(self.sitting.deal.setup), 0)
            scenes.append(replace(opening, pause=_SECONDS["card"] * PACES[pace]))
        for beat in self.beats[max(since, 0) :]:
            if beat is self.beats[-1] and not beat.ends_trick:
                break
            scene = self._scene(beat.after, beat.deal, beat.index_seen + 1, beat.ends_trick)
            scenes.append(replace(scene, pause=_SECONDS[self._kind(beat)] * PACES[pace]))
        return scenes

    def scene(self, turn_state: TurnState) -> Scene:
        sitting, words, view = self.sitting, self.words, self.sitting.view
        hint_state = turn_state.hint_state or HintState(view, None)
        scene = self._scene(view, sitting.deal, len(self.beats), turn_state=turn_state)
        if view.is_over and not sitting.agreement.has_aids:
            return replace(scene, rows=())
        if view.is_over or sitting.agreement.watch:
            rows = tuple(replace(row, id="") for row in scene.rows if row.cards)
            scene = replace(scene, rows=rows, choices=self._onward(), tools=self._undo())
            return settled(scene, sitting, words) if view.is_over else scene
        if not sitting.is_due:
            rows = tuple(replace(row, id="") for row in scene.rows if row.cards)
            return replace(scene, rows=rows, tools=self._undo())
        if turn_state.stopped:
            return self._stopped(scene, hint_state.warning(turn_state.stopped))
        notices = [Message(words.say(turn_state.refusal), "bad")] if turn_state.refusal else []
        sheets, has_aids = hint_state.sheets(words), sitting.agreement.has_aids
        hint_tools = hint_state.tools(words) if sitting.has_hints else ()
        messages = (*notices, *hint_state.messages(words))
        if sitting.has_hints and not sheets:
            messages += (*plan_messages(hint_state, self.beats, words), *scene.messages)
        return replace(
            scene,
            prompt=words.say(question(view)),
            choices=decision.choices(view, words, turn_state.opened, hint_state.hinted),
            selection=decision.selection(view, words),
            messages=messages,
            sheets=sheets,
            tools=(*hint_tools, *self._undo()) if has_aids else (),
            waiting=words("coach.thinking") if has_aids else "",
        )

    def _stopped(self, scene: Scene, warning: Statement) -> Scene:
        words = self.words
        hint = [Choice.of(Button.HINT, words("coach.after-none"))] if self.sitting.has_hints else []
        choices = (
            Choice.of(Button.THINK_AGAIN, words("coach.think-again"), "chosen"),
            *hint,
            Choice.of(Button.ANYWAY, words("coach.anyway")),
        )
        return replace(scene, prompt=words.say(warning), choices=choices)

    def _scene(
        self,
        view: View,
        deal: Deal,
        told: int,
        finished_trick: bool = False,
        turn_state: TurnState | None = None,
    ) -> Scene:
        """The table after the first `told` beats."""
        beats = self.beats[:told]
        hands = deal.hands if self.sitting.agreement.open_hands else ()
        # Without a hand to reason from, the sides that a view suggests are wrong until the end.
        lacks_hand = self.sitting.sight is Sight.PUBLIC and not view.is_over
        scene = view_scene(
            view,
            self.words,
            marks=turn_state.marks if turn_state else None,
            says=self._says(beats),
            open_hands=hands,
            finished_trick=finished_trick,
            aids=self.sitting.agreement.has_aids and not lacks_hand,
        )
        mover, prompt = view.to_move, ""
        is_told = not (finished_trick or self.sitting.agreement.watch)
        if is_told and mover is not None and mover != self.words.me:
            prompt = self.words("move.ask-wait", who=Seat(mover))
        is_narrated = self.sitting.agreement.has_aids and self.sitting.sight is Sight.OWN
        return replace(
            scene,
            banner=(*scene.banner, self._place()),
            prompt=prompt,
            messages=self._comments(beats, turn_state) if self.sitting.has_hints else (),
            steady=True,
            narration=self._narration(beats) if is_narrated else "",
        )

    def _place(self) -> str:
        agreement = self.sitting.agreement
        table = table_title(self.words, agreement.table_name, agreement.rules)
        return " · ".join([*progress_line(self.sitting, self.words), table])

    def _says(self, beats: list[Beat]) -> dict[int, str]:
        """Each player's last words, until cards cover them."""
        said: dict[int, str] = {}
        for beat in beats:
            seat, phase, action = beat.move
            is_new_round = phase is Phase.TAKING and beat.before.moves[-1].phase is not phase
            if isinstance(action, Play) or phase is Phase.ANNOUNCING or is_new_round:
                said.clear()
            is_silent = phase in (Phase.KONTRA, Phase.DOUBLING) and isinstance(action, Pass)
            if not (isinstance(action, Play) or is_silent or seat == self.words.me):
                said[seat] = self.words.say(action_label(beat.before, action))
        return said

    def _comments(self, beats: list[Beat], turn_state: TurnState | None) -> tuple[Message, ...]:
        """Newest first, back to the learner's own last move."""
        messages: list[Message] = []
        played = self.sitting.current
        numbers = played.seen_moves(self.sitting.seat)
        for beat in reversed(beats):
            found = [said for said in beat.findings if (beat.index_seen, said) in self._telling]
            messages += [Message(self.words.say(said), "good") for said in found[::-1]]
            if beat.move.seat == self.words.me:
                messages += [Message(self.words.say(beat.reason), "hint")] if beat.reason else []
            elif (beat.index_seen, beat.comment) in self._telling:
                messages += self._comment(beat, turn_state)
            number = numbers[beat.index_seen]
            is_learners = played.is_by_person(number, self.sitting.seat) and number >= played.set_up
            if is_learners or len(messages) >= _MOST_COMMENTS:
                break
        return tuple(messages)

    def _narration(self, beats: list[Beat]) -> str:
        return " ".join(map(self.words.say, _said_of(beats[-1]))) if beats else ""

    def _comment(self, beat: Beat, turn_state: TurnState | None) -> list[Message]:
        words, message = self.words, Message(self.words.say(beat.comment))
        # Among people, nobody may peek at cards through a bot's thoughts.
        if beat.reason is None or self.sitting.is_shared:
            return [message]
        if self.sitting.agreement.watch or (turn_state and beat.index_seen in turn_state.thinking):
            return [replace(message, quote=thought(words, beat.move.seat, beat.reason))]
        if turn_state and turn_state.peeking == beat.index_seen:
            warning = words("play.peek-warning", who=Seat(beat.move.seat))
            return [
                replace(message, tool=Choice.of(Button.NO_PEEK, words("play.no-peek"))),
                Message(warning, "hint", tool=Choice.of(Button.PEEK, words("play.peek"))),
            ]
        think = Choice.of(ShowThought(beat.index_seen), words("play.think"))
        return [replace(message, tool=think)]

    def _kind(self, beat: Beat) -> str:
        if beat.ends_trick:
            return "trick"
        is_others = self.sitting.is_shared and beat.move.seat != self.words.me
        if beat.reason is None and not is_others:
            return "own"
        return "card" if isinstance(beat.move.action, Play) else "talk"

    def _onward(self) -> tuple[Choice, ...]:
        sitting = self.sitting
        if not sitting.deal.is_over:
            offered = [Button.STEP, Button.TRICK] if sitting.deal.game else [Button.STEP]
        else:
            offered = [Button.NEXT] if sitting.has_next_deal else []
            if sitting.agreement.mode == "practice":
                offered.append(Button.AGAIN)
        return tuple(
            Choice.of(it, self.words(f"play.{it.id}"), "chosen" if it is offered[0] else None)
            for it in offered
        )

    def _undo(self) -> tuple[Choice, ...]:
        undo = Choice.of(Button.UNDO, self.words("play.undo-short"))
        return (undo,) if self.sitting.can_undo else ()


def _said_of(beat: Beat) -> list[Statement]:
    """Nobody comments on the learner's own move, but it may settle something."""
    is_own = beat.move.seat == beat.after.seat
    return beat.findings if is_own else [beat.comment, *beat.findings]


def thought(words: Wording, seat: int, reason: Statement) -> str:
    """A bot's real reason. It talks to itself, so there "you" is the bot."""
    text = replace(words, me=seat).say(reason)
    is_about_you = STAND_IN in text and words.me is not None and words.names[words.me] == STAND_IN
    key = "play.thought-about-you" if is_about_you else "play.thought"
    return words(key, who=Seat(seat), text=text, stand_in=STAND_IN)
