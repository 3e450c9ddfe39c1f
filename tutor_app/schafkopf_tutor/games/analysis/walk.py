"""A reviewed deal in steps: a scene for each move that the learner saw, and one for the end."""

from dataclasses import replace
from enum import Enum
from random import Random

from schafkopf.cards import Card
from schafkopf.coach.review import Decision, Review, hindsight
from schafkopf.records.summary import summarise
from schafkopf.rules.actions import Action, Phase, Play, cards_of
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.text.moves import action_label
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis import verdicts
from schafkopf_tutor.games.analysis.phrases import move_name, when
from schafkopf_tutor.games.analysis.stored import StoredDeal
from schafkopf_tutor.games.play.commands import Button, WhyNot
from schafkopf_tutor.games.play.decision import action_of
from schafkopf_tutor.games.play.scenes import thought
from schafkopf_tutor.games.play.settlement import bill_sheet
from schafkopf_tutor.games.play.story import Beat, story
from schafkopf_tutor.shared.scene import Answer, Choice, Command, Message, Scene
from schafkopf_tutor.shared.scene_builder import view_scene
from schafkopf_tutor.store.progress import Progress

_BOOKMARK = "walk"
_ONE_CARD = (Phase.PLAYING, Phase.UNDER, Phase.GIVING_BACK)


class Onward(Enum):
    BOARD = "board"

    @property
    def id(self) -> str:
        return self.value


class Walk:
    def __init__(self, stored: StoredDeal) -> None:
        self.stored = stored
        self.review: Review | None = None
        """None while the search is still getting ready."""
        self.step = 0
        self.tried: Action | None = None
        """A move that the learner asks about, in the place of the one that he made."""
        self._refusal: Statement | None = None
        self._is_resumed = False
        self._beats = story(stored.played, stored.seat)
        self._numbers = stored.played.seen_moves(stored.seat)
        self.end = len(self._beats)

    def grade(self, review: Review) -> None:
        """Opens at the costliest decision, unless the learner has moved on already."""
        self.review = review
        numbers = review.moments or list(review.decisions)
        if numbers and self.step == 0 and not self._is_resumed:
            self.step = self.step_of(max(numbers, key=lambda number: review.turns[number].loss))

    def resume(self, progress: Progress) -> None:
        """Where he left it, if this is the deal that he looked at last."""
        saved = progress.bookmark(_BOOKMARK) or {}
        if saved.get("deal") == list(self.stored.key) and saved.get("step") in range(self.end + 1):
            self.step, self._is_resumed = int(saved["step"]), True

    def save_place(self, progress: Progress) -> None:
        place = {"version": 1, "deal": list(self.stored.key), "step": self.step}
        progress.set_bookmark(_BOOKMARK, place)

    def step_of(self, number: int) -> int:
        return self._numbers.index(number)

    @property
    def number(self) -> int:
        """Of the move at this step, among all of the deal."""
        return self._numbers[self.step] if self.step < self.end else len(self.stored.deal.moves)

    def jump(self, step: int) -> None:
        self.step, self.tried, self._refusal = step, None, None

    def open_at(self, number: int) -> None:
        """At the first move from `number` on that the learner saw."""
        self.jump(sum(seen < number for seen in self._numbers))
        self._is_resumed = True

    def go(self, command: Command | None) -> None:
        if isinstance(command, WhyNot):
            self._try(command.action)
        elif command in self._targets():
            self.jump(self._targets()[command])

    def tap(self, card: Card) -> None:
        """Tries `card` at the learner's next turn with a card, from this step on."""
        if (step := self._next_card()) is not None:
            self.jump(step)
            self._try(action_of(self._beats[step].before, Answer(cards=(card,))))

    def _next_card(self) -> int | None:
        graded = self.review.turns if self.review else {}
        steps = (it for it in range(self.step, self.end) if self._numbers[it] in graded)
        return next((it for it in steps if self._beats[it].move.phase in _ONE_CARD), None)

    def _try(self, action: Action) -> None:
        beat = self._beats[self.step]
        self._refusal = beat.before.refusal(action)
        self.tried = None if self._refusal or action == beat.move.action else action

    @property
    def decision(self) -> Decision | None:
        if self.review is None or self.step == self.end:
            return None
        made = self.review.turns.get(self.number)
        return made.instead(self.tried) if made and self.tried else made

    def scene(self, words: Wording, is_open: bool) -> Scene:
        if self.step == self.end:
            scene = self._ending(words, is_open)
        elif self._is_own(self.step):
            scene = self._own_move(self._beats[self.step], words, is_open)
        else:
            scene = self._other_move(self._beats[self.step], words, is_open)
        targets = self._targets()
        retry = Choice.of(Button.RETRY, words("replay.retry"), "chosen")
        tools = [retry] if self.can_retry else []
        if self.tried:
            tools.append(Choice.of(Onward.BOARD, words("replay.play-it-out")))
        is_live = self._next_card() is not None
        return replace(
            scene,
            rows=tuple(it if is_live else replace(it, id="") for it in scene.rows if it.cards),
            choices=tuple(
                Choice.of(
                    button, words(f"replay.{button.id}"), "dim" if target == self.step else None
                )
                for button, target in targets.items()
            ),
            tools=tuple(tools),
        )

    @property
    def is_refused(self) -> bool:
        """The card that he has just tried is not allowed."""
        return self._refusal is not None

    @property
    def can_retry(self) -> bool:
        deal = self.shown
        return not deal.is_over and (deal.setup.is_complete or self.decision is not None)

    def position(self, rng: Random) -> Deal:
        """To play on from. Unknown hands are dealt to fit what the learner knew."""
        deal, decision = self.shown, self.decision
        if deal.setup.is_complete or decision is None:
            return deal
        belief = decision.assessment.belief
        return belief.deal(rng.choices(range(len(belief.weights)), list(belief.weights))[0])

    def _is_own(self, step: int) -> bool:
        return step < self.end and self._beats[step].move.seat == self.stored.seat

    @property
    def shown(self) -> Deal:
        """Before one of the learner's moves, and after anyone else's."""
        if self.step == self.end:
            return self.stored.deal
        if self._is_own(self.step):
            return self.stored.deal.rewind(self._numbers[self.step])
        return self._beats[self.step].deal

    def _targets(self) -> dict[Command, int]:
        own = [step for step in range(self.end) if self._is_own(step)]
        return {
            Button.EARLIER: max((step for step in own if step < self.step), default=0),
            Button.BACK: max(self.step - 1, 0),
            Button.FORWARD: min(self.step + 1, self.end),
            Button.LATER: min((step for step in own if step > self.step), default=self.end),
        }

    def _own_move(self, beat: Beat, words: Wording, is_open: bool) -> Scene:
        decision, view, action = self.decision, beat.before, self.tried or beat.move.action
        scene = view_scene(
            view,
            words,
            marks=verdicts.marks(decision)
            if decision
            else dict.fromkeys(cards_of(action), "chosen"),
            says=verdicts.table_talk(self._beats[: self.step], words),
            open_hands=self.shown.hands if is_open else (),
        )
        prompt = words("replay.your-move", when=when(view, words), move=action_label(view, action))
        if self.tried:
            move, made = (move_name(view, it, words) for it in (action, beat.move.action))
            prompt = words("replay.what-if", when=when(view, words), move=move, made=made)
        # Only in a watched deal has the learner's own seat a bot's reason.
        messages = tuple(Message(words.say(reason)) for reason in [beat.reason] if reason)
        if self._refusal:
            refused = (Message(words.say(self._refusal), "bad"),)
            return replace(scene, prompt=prompt, messages=refused)
        if decision is None:
            return replace(scene, prompt=prompt, messages=messages)
        messages = (*(() if self.tried else messages), *verdicts.messages(decision, words))
        deal = self.shown.apply(action)
        if is_open and not decision.is_forced and (later := hindsight(deal, self.number)):
            messages += (Message(words.say(later.text), title=words("grade.hindsight")),)
        sheets = verdicts.options(decision, words, may_ask=True)
        return replace(scene, prompt=prompt, messages=messages, sheets=sheets)

    def _other_move(self, beat: Beat, words: Wording, is_open: bool) -> Scene:
        scene = view_scene(
            beat.after,
            words,
            says=verdicts.table_talk(self._beats[: self.step + 1], words),
            open_hands=beat.deal.hands if is_open else (),
            finished_trick=beat.ends_trick,
        )
        why = thought(words, beat.move.seat, beat.reason) if beat.reason else ""
        found = (Message(words.say(finding), "good") for finding in beat.findings)
        messages = (Message(words.say(beat.comment), quote=why), *found)
        return replace(scene, prompt=when(beat.before, words), messages=messages)

    def _ending(self, words: Wording, is_open: bool) -> Scene:
        deal = self.stored.deal
        ends_trick = bool(deal.moves) and isinstance(deal.actions[-1], Play) and deal.is_over
        hands = deal.hands if is_open else ()
        scene = view_scene(
            deal.view(self.stored.seat), words, open_hands=hands, finished_trick=ends_trick
        )
        bill = summarise(deal).bill
        if bill is None:
            key = "cli.payout-unknown" if deal.is_over else "replay.stops-here"
            return replace(scene, prompt=words("replay.end"), messages=(Message(words(key)),))
        return replace(
            scene,
            prompt=words("replay.end"),
            messages=tuple(Message(words.say(it)) for it in (bill.result, *bill.notes)),
            sheets=(bill_sheet(bill, words),) if bill.lines else (),
        )
