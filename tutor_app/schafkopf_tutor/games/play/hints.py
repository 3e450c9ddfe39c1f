"""The coach at the learner's elbow, for one decision: hint steps, "why not?" and the guard."""

from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property

from schafkopf import maxims
from schafkopf.coach import Assessment, assess, has_failed, is_ready
from schafkopf.coach.explain import Hint, hint, is_as_good, why_not
from schafkopf.coach.explain.phrases import named
from schafkopf.coach.grades import is_blunder, is_plain_gift
from schafkopf.rules.actions import Action, Pass, Phase, Play
from schafkopf.rules.facts import Statement
from schafkopf.rules.view import View
from schafkopf.text.formats import number, percent
from schafkopf.text.moves import action_label
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.commands import Button, WhyNot
from schafkopf_tutor.shared.scene import Choice, Message, Sheet
from schafkopf_tutor.shared.search_pool import POOL


class Step(IntEnum):
    NONE = 0
    THINK = 1
    MOVE = 2
    OPTIONS = 3


@dataclass(frozen=True)
class HintState:
    view: View
    assessment: Assessment | None
    """None for a forced move, and while the search is not ready."""
    step: Step = Step.NONE
    doubted: Action | None = None
    """The move about which the learner has asked "why not?"."""
    is_hurried: bool = False

    @staticmethod
    def of(view: View) -> "HintState":
        if not is_ready() or len(view.legal_actions()) < 2:
            return HintState(view, None)
        with POOL.place() as effort:
            return HintState(view, assess(view, effort=effort), is_hurried=effort < 1)

    def at(self, step: Step) -> "HintState":
        """Without the search there is just one step."""
        return replace(self, step=min(step, Step.OPTIONS) if self.assessment else Step.MOVE)

    def next_step(self) -> "HintState":
        return self.at(Step(min(self.step + 1, Step.OPTIONS)))

    def objects_to(self, action: Action) -> bool:
        found = self.assessment
        return found is not None and (is_blunder(found, action) or is_plain_gift(found, action))

    def warning(self, action: Action) -> Statement:
        """What the guard asks. Only for a gift does it give the better card away."""
        move = action_label(self.view, action)
        if self.assessment and (gift := self.assessment.gifts.get(action)):
            return Statement("coach.stopped-gift", move=move, why=gift.reason)
        return Statement("coach.stopped", move=move)

    @property
    def hinted(self) -> Action | None:
        if self.step < Step.MOVE:
            return None
        return self.assessment.action if self.assessment else maxims.advise(self.view).action

    @cached_property
    def _hint(self) -> Hint:
        assert self.assessment is not None
        return hint(self.view, self.assessment)

    def tools(self, words: Wording) -> tuple[Choice, ...]:
        is_last = self.step is (Step.OPTIONS if self.assessment else Step.MOVE)
        label = words(f"coach.after-{self.step.name.lower()}") if not is_last else ""
        return (Choice.of(Button.HINT, label),) if label else ()

    def messages(self, words: Wording) -> tuple[Message, ...]:
        if self.step is Step.NONE:
            return ()
        title = words("coach.hint")
        if self.assessment is None:
            said = [maxims.advise(self.view).reason]
            if len(self.view.legal_actions()) > 1:
                said.append(Statement("coach.without" if has_failed() else "coach.warming"))
            return (Message(" ".join(map(words.say, said)), "hint", title),)
        if self.step is Step.THINK:
            return (Message(words.say(self._hint.think), "hint", words("coach.think")),)
        if self.doubted is None:
            said = list(self._hint.remarks)
            if self.is_hurried:
                said.append(Statement("coach.hurried"))
            remarks = " ".join(map(words.say, said))
            return (Message(words.say(self._hint.reason), "hint", title, quote=remarks),)
        risk = words.say(why_not(self.view, self.assessment, self.doubted))
        can_fail = isinstance(self.doubted, Play) and not is_as_good(self.assessment, self.doubted)
        tool = Choice.of(Button.EXAMPLE, words("coach.example")) if can_fail else None
        asked = words("hint.and-not", other=named(self.view, self.doubted))
        return (Message(risk, "hint", asked, tool=tool),)

    def sheets(self, words: Wording) -> tuple[Sheet, ...]:
        assessment = self.assessment
        if assessment is None or self.step is not Step.OPTIONS:
            return ()
        options = sorted(assessment.choices, key=lambda each: each.action != assessment.action)
        lines = tuple(
            (
                _sign(assessment, option.action) + self._name(option.action, words),
                "–" if self._plays_no_game(option.action) else percent(option.win, words.language),
                number(option.payout, words.language, 1, signed=True),
            )
            for option in options
        )
        why = words("coach.why-not")
        tools = (Choice.of(WhyNot(each.action), why) for each in options[1:])
        title = "coach.options-exact" if assessment.is_exact else "coach.options"
        head = ("", words("coach.win"), words("coach.average"))
        return (Sheet(words(title), lines, head, tools=(None, *tools)),)

    def _plays_no_game(self, action: Action) -> bool:
        """After a pass the chance is that of someone else's game, and would mislead."""
        return action == Pass() and self.view.phase is Phase.AUCTION

    def _name(self, action: Action, words: Wording) -> str:
        if isinstance(action, Play) and action.card:
            return words.label(action.card)
        return words.say(action_label(self.view, action))


def _sign(assessment: Assessment, action: Action) -> str:
    if action == assessment.action:
        return "★ "
    return "☆ " if is_as_good(assessment, action) else ""
