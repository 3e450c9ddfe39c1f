"""A reviewed deal in steps: a scene for each move that the learner saw, and one for the end."""

from dataclasses import replace
from random import Random

from schafkopf.coach.review import Decision, Review, hindsight
from schafkopf.records.summary import summarise
from schafkopf.rules.actions import Play, cards_of
from schafkopf.rules.deal import Deal
from schafkopf.text.moves import action_label
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis import verdicts
from schafkopf_tutor.games.analysis.phrases import when
from schafkopf_tutor.games.analysis.stored import StoredDeal
from schafkopf_tutor.games.play.commands import Button
from schafkopf_tutor.games.play.scenes import thought
from schafkopf_tutor.games.play.settlement import bill_sheet
from schafkopf_tutor.games.play.story import Beat, story
from schafkopf_tutor.shared.scene import Choice, Command, Message, Scene
from schafkopf_tutor.shared.scene_builder import view_scene
from schafkopf_tutor.store.progress import Progress

_BOOKMARK = "walk"


class Walk:
    def __init__(self, stored: StoredDeal) -> None:
        self.stored = stored
        self.review: Review | None = None
        """None while the search is still getting ready."""
        self.step = 0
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

    def go(self, command: Command | None) -> None:
        if command:
            self.step = self._targets().get(command, self.step)

    @property
    def decision(self) -> Decision | None:
        if self.review is None or self.step == self.end:
            return None
        return self.review.turns.get(self._numbers[self.step])

    def scene(self, words: Wording, is_open: bool) -> Scene:
        if self.step == self.end:
            scene = self._ending(words, is_open)
        elif self._is_own(self.step):
            scene = self._own_move(self._beats[self.step], words, is_open)
        else:
            scene = self._other_move(self._beats[self.step], words, is_open)
        targets = self._targets()
        retry = Choice.of(Button.RETRY, words("replay.retry"), "chosen")
        return replace(
            scene,
            rows=tuple(replace(row, id="") for row in scene.rows if row.cards),
            choices=tuple(
                Choice.of(
                    button, words(f"replay.{button.id}"), "dim" if target == self.step else None
                )
                for button, target in targets.items()
            ),
            tools=(retry,) if self.can_retry else (),
        )

    @property
    def can_retry(self) -> bool:
        deal = self._shown()
        return not deal.is_over and (deal.setup.is_complete or self.decision is not None)

    def position(self, rng: Random) -> Deal:
        """To play on from. Unknown hands are dealt to fit what the learner knew."""
        deal, decision = self._shown(), self.decision
        if deal.setup.is_complete or decision is None:
            return deal
        belief = decision.assessment.belief
        return belief.deal(rng.choices(range(len(belief.weights)), list(belief.weights))[0])

    def _is_own(self, step: int) -> bool:
        return step < self.end and self._beats[step].move.seat == self.stored.seat

    def _shown(self) -> Deal:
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
        decision, view, action = self.decision, beat.before, beat.move.action
        scene = view_scene(
            view,
            words,
            marks=verdicts.marks(decision)
            if decision
            else dict.fromkeys(cards_of(action), "chosen"),
            says=verdicts.table_talk(self._beats[: self.step], words),
            open_hands=self._shown().hands if is_open else (),
        )
        prompt = words("replay.your-move", when=when(view, words), move=action_label(view, action))
        # Only in a watched deal has the learner's own seat a bot's reason.
        messages = tuple(Message(words.say(reason)) for reason in [beat.reason] if reason)
        if decision is None:
            return replace(scene, prompt=prompt, messages=messages)
        messages += verdicts.messages(decision, words)
        number = self._numbers[self.step]
        if is_open and not decision.is_forced and (later := hindsight(self.stored.deal, number)):
            messages += (Message(words.say(later.text), title=words("grade.hindsight")),)
        sheets = verdicts.options(decision, words)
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
